#pragma once

#include "game/game.hpp"
#include "game/progress.hpp"

namespace skn {

/// A game as it is kept, and back. The line remembers from where on the solver helped.
SavedLine snapshotOf(const Game& game, const QString& name = {});
SavedLine solutionOf(const Game& won, const QString& name = {});
Game gameOfLine(const Board& board, const SavedLine& line);

bool isBranch(const SavedLine& line);
/// A snapshot that the game replaces as play goes on.
bool isLastPosition(const SavedLine& line);
/// A snapshot that the game did not make by itself.
bool isNamedSnapshot(const SavedLine& line);

/// The names that the game gives are stored in English, and only shown in the player's language.
namespace line_names {
inline constexpr const char* foundBySolver = QT_TR_NOOP("Found by the solver");
inline constexpr const char* finishedBySolver = QT_TR_NOOP("Finished by the solver");
inline constexpr const char* optimizedForMoves = QT_TR_NOOP("Optimized for moves");
inline constexpr const char* optimizedForPushes = QT_TR_NOOP("Optimized for pushes");
inline constexpr const char* snapshotAtMove = QT_TR_NOOP("Move {}");
} // namespace line_names

/// A line's name as it is shown. One that the player chose stays as it is.
QString shownLineName(const QString& name);

QString originText(SavedLine::Origin origin);

struct ListedLine {
    SavedLine line;
    /// It is only in the level's file, so it cannot be renamed or deleted.
    bool inFile = false;
};

/// A level's solutions, snapshots and branches. Every game here is in the level's own orientation.
class LevelLines {
public:
    LevelLines(PlayerProgress& progress, const Level& level) : progress_(progress), level_(level) {}

    /// Solutions, the shortest first; then snapshots and branches, the newest first.
    std::vector<ListedLine> all() const;
    /// Solutions to watch, each named for where it is from: the player's bests, the file's, all others.
    std::vector<SavedLine> solutions() const;

    /// Keeps a line that play has left after `fork` moves, unless it is kept already.
    void keepBranch(Game old, int fork);
    void savePosition(const Game& game);
    /// Where play stands: as the player left it, or else at a saved game in the level's file.
    Game position() const;
    Game reversePosition() const;

    /// The solution, if a game in reverse has met the start, `forward`, or a snapshot.
    std::optional<Game> meeting(const ReverseGame& reverse, const Game& forward) const;

private:
    std::vector<SavedLine> stored() const { return progress_.of(level_.board).lines; }
    std::optional<SavedLine> named(const QString& name) const;
    void replaceNamed(const QString& name, const std::optional<SavedLine>& line);

    PlayerProgress& progress_;
    const Level& level_;
};

} // namespace skn
