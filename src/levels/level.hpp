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
    QString name;  ///< The heading above the block, if it has one.
    QString notes; ///< The notes below the block.
    int line = 0;  ///< Of its first move; 0 if it is not from a file.

    /// Moves that solve, under a heading with their score and any `credit`.
    static SavedMoves solution(const Moves& moves, const QString& credit = {});

    enum class Purpose { Solution, Position, Unsaid };
    /// What the block was saved as, by its name or else by having moves to redo. Whether it solves is another
    /// matter, since the board may have been changed since.
    Purpose purpose() const;
    /// Whether it is a saved position in which play can go on.
    bool canBeResumed() const;
};

struct Level {
    int number = 0; ///< From 1.
    int line = 0;
    QString title;
    QString author;
    Board board;
    std::vector<SavedMoves> saves;
    QString notes; ///< Its own notes and comments, without its title and author. Lines end in LF.
    /// Why the board could not be read, if so. The board is then empty, so that it cannot be played either.
    std::string fault;
    /// The same in the user's language, if the reader gave it and it differs. `fault` is English, as it may
    /// be stored.
    QString translatedFault;
    /// The `::` lines or XML comments that stand with it, without their marks. Players never see them.
    QString remarks;

    /// Why the level cannot be played; empty if it can. An unread board has no other problems to report.
    std::vector<std::string> problems() const {
        return fault.empty() ? board.problems() : std::vector{fault};
    }

    /// The first block that solves the level, if any.
    const SavedMoves* firstSolution() const {
        for (const SavedMoves& save : saves)
            if (save.solves)
                return &save;
        return nullptr;
    }

    /// The block at which a player should take up the level; null if play begins at its start.
    const SavedMoves* savedGame() const;
    /// Whether its notes give rules of another game, such as numbered boxes.
    bool hasOtherRules() const;
};

/// One of the collections that were merged into another.
struct MergedPart {
    int firstNumber = 0; ///< Of its levels in the whole.
    QString credit;      ///< Its title, author and licence.
};

struct Collection {
    QString file;  ///< For messages: a path, or the name of a bundled collection.
    QString title; ///< Empty if the file gives none.
    QString author;
    std::vector<Level> levels;
    /// What the file says of itself besides its title and author, licence included. Lines end in LF.
    QString notes;
    QString remarks;       ///< As those of a level.
    int levelsLeftOut = 0; ///< Unreadable ones that are too many to list.
    std::vector<MergedPart> parts;
};

/// Without its solutions and saved games.
Collection withoutSaves(Collection collection);

/// Adds lines to notes or remarks.
void appendLines(QString& text, const QString& more);

} // namespace skn
