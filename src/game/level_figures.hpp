#pragma once

#include "game/difficulty.hpp"
#include "generator/wish.hpp"
#include "levels/level.hpp"
#include "rating/rating.hpp"

/// A level's par and difficulty, as notes and in words.
namespace skn {

/// In the heading of a person's solution that the solver has shortened.
inline constexpr const char* optimizerCredit = "(optimized by SknKit)";

/// The fewest pushes, if the level has a note "Par: N".
std::optional<int> parOf(const Level& level);
/// The fewest pushes, if the verdict proves them. Its `optimal` must be about pushes.
std::optional<int> provedParOf(const Verdict& verdict);
/// Whether such a verdict shows that `par` is not the fewest pushes.
bool refutesPar(const Verdict& verdict, int par);
/// Without a par, the note goes.
QString withPar(QString notes, std::optional<int> par);

/// "3.4".
QString difficultyText(int tenths);
/// The same, or "≥ 3.4".
QString difficultyText(Difficulty difficulty);
/// From a note that withDifficulty() would replace.
std::optional<Difficulty> notedDifficultyOf(const Level& level);
/// "Difficulty 3.4". The rating must have one.
QString difficultyCaption(const Rating& rating);
/// Whether the notes have a line that withDifficulty() would replace. One in the author's own words or scale,
/// such as "Difficulty: 7/10", is never that.
bool statesDifficulty(const QString& notes);
/// For a level that has no difficulty, the note goes.
QString withDifficulty(QString notes, std::optional<int> tenths, bool isLowerBound = false);
/// For sorting: levels without a difficulty come last.
int rankOf(const Rating& rating);
/// A clause, such as "a box must leave its goal".
QString reasonText(Rating::Reason reason);

/// With its solution, and as notes what is known of its par and difficulty.
Level levelOf(const MadeLevel& made, const QString& title);
/// A clause that says how near an attempt came.
QString missText(const Attempt& attempt);

} // namespace skn
