#pragma once

#include "app/editor/level_draft.hpp"

#include <map>

/// What becomes of a level's par and difficulty as its board is edited.
namespace skn {

enum class ParState {
    Sound, ///< Or there is none.
    /// The board has changed, and the solver cannot tell.
    Doubtful,
    False,
};

ParState parStateOf(const Level& level, const LevelTrace& trace);

/// The notes that saving should change, by the levels' indices. A level whose board is new gets its proved
/// par, and loses a par or a difficulty that is no longer true. With `storesDifficulties`, each gets its
/// difficulty.
std::map<int, QString> notesToUpdate(const LevelDraft& draft, bool storesDifficulties);

/// Names the levels that are known to be unsolvable; empty if there are none.
QString unsolvableLevelsText(const LevelDraft& draft);
/// Of those, and of pars that are not sound.
void warnOfFigures(const LevelDraft& draft, const QString& path, Diagnostics& diagnostics);

} // namespace skn
