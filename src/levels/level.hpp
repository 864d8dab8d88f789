#pragma once

#include "sokoban/moves.hpp"

#include <QString>

namespace skn {

/// A block of moves saved with a level: a solution or a position.
struct SavedMoves {
    /// Without run lengths. If every move is legal, capitals mark exactly the pushes.
    std::string lurd;
    /// How many of the moves have been played; the rest are for redo.
    int played = 0;
    Score score;
    bool allLegal = false;
    bool solves = false;
};

struct Level {
    int number = 0; ///< From 1.
    int line = 0;
    QString title;
    QString author;
    Board board;
    std::vector<SavedMoves> saves;

    /// The first block that solves the level, if any.
    const SavedMoves* firstSolution() const {
        for (const SavedMoves& save : saves)
            if (save.solves)
                return &save;
        return nullptr;
    }
};

struct Collection {
    QString file;  ///< For messages: a path, or the name of a bundled collection.
    QString title; ///< Empty if the file gives none.
    QString author;
    std::vector<Level> levels;
};

} // namespace skn
