#pragma once

#include "levels/budget.hpp"
#include "levels/passage.hpp"
#include "levels/text_layout.hpp"

#include <deque>

namespace skn {

/// Ends the heading of a block that stays with the board above it, though it would solve the one below.
inline constexpr QStringView doesNotSolveMark = u" (does not solve)";

/// Whether a block, as replayed on the board above it, goes to the board below if it solves that.
bool mayStandAbove(const SavedMoves& save);

/// What the passages of a file have shown of its habits so far.
class HabitEvidence {
public:
    void add(const Passage& passage, bool isLast);
    TextHabits habits() const;
    /// Whether only the last board has no `Title:` below it, as if they all stood above.
    bool titlesAreInDoubt() const { return titlesInDoubt_; }

private:
    struct Leaning {
        bool atTop = false;   ///< A value stands above the first board.
        bool between = false; ///< One between two boards leans towards the lower.
        bool clings = false;  ///< One can only be about the board above it.

        bool leansDown() const { return between && !clings; }
    };

    int count_ = 0;
    Leaning title_;
    Leaning author_;
    bool allNumbered_ = true;
    bool allTitled_ = true;
    bool afterTitleLine_ = false;
    bool titlesInDoubt_ = false;
    bool sharesTitle_ = false;
    bool movesAbove_ = false;
};

/// Gives each level its title, author, notes and moves, and the collection what the first passage says of it.
///
/// Which board a line is about depends on the habits of the whole file. Holding every passage until the end
/// would take more memory than the levels do, so the habits are taken from the first passages, and the rare
/// file that breaks with them later is read again.
class Attribution {
public:
    /// `habits` are those that an earlier reading found.
    Attribution(Collection& collection, TextLayout& layout, ExpansionBudget& budget,
                std::optional<TextHabits> habits)
        : collection_(collection), layout_(layout), budget_(budget), habits_(habits) {}

    /// Passage N lies below level N. The collection must already hold the board below it, if there is one.
    Status add(Passage passage, bool isLast);
    const HabitEvidence& evidence() const { return evidence_; }

private:
    Status attributeFirst();
    LevelSource describe(Level& level, Passage& above, Passage& below) const;
    void attributeNotes(Passage& passage, Level* above, Level* below, const LevelSource& source);
    Status attributeMoves(Passage& passage, Level* above, Level* below);

    Collection& collection_;
    TextLayout& layout_;
    ExpansionBudget& budget_;
    std::optional<TextHabits> habits_;
    HabitEvidence evidence_;
    std::deque<Passage> waiting_;
    std::size_t done_ = 0; ///< The number of the first waiting passage.
    bool allMovesAbove_ = false;
};

} // namespace skn
