#pragma once

#include "game/difficulty.hpp"
#include "game/level_scores.hpp"
#include "game/progress_database.hpp"

#include <QSet>

#include <memory>
#include <unordered_map>

namespace skn {

/// A board under which lines are stored. Its `level` has a title and an author, and no saves.
struct StoredLevel {
    Level level;
    std::vector<SavedLine> lines;
};

enum class Whose : std::uint8_t { Mine, Reference };

/// All that was brought in from one file.
struct Import {
    qint64 number = 0;
    /// Empty for the imports of earlier releases, which are one together.
    QString file;
    QDateTime date;
    Whose whose = Whose::Mine;
    int solutions = 0;
    int snapshots = 0;
};

/// Solutions, snapshots and positions in SQLite. Each is stored with the board that it was played on, and is
/// found, turned to fit, from any board of the same level. Several programs may have the file open at once.
/// A store belongs to the thread that opened it.
class ProgressStore {
public:
    static QString defaultPath();
    /// Makes or migrates the file. One that is damaged, foreign or newer is refused, and left untouched.
    /// While another program holds the file, each call waits up to `patience`, and then fails as
    /// ProgressBusy.
    static Result<std::unique_ptr<ProgressStore>>
    open(const QString& path, std::chrono::milliseconds patience = std::chrono::minutes(2));
    /// Whether open() would have to migrate so much that a window should not wait for it.
    static Result<bool> takesLongToOpen(const QString& path, std::chrono::milliseconds patience);

    /// Keeps a line, and says whether it is new to the level. One that is not is absorbed.
    Result<bool> add(const Level& level, const SavedLine& line);
    /// The same for many lines, in a time that grows only with their number and that of the level's own.
    Result<std::vector<bool>> addAll(const Level& level, std::span<const SavedLine> lines,
                                     const Import* import = nullptr);
    /// Keeps a solution of the player's, and says whether it is a new best.
    Result<bool> addSolution(const Level& level, std::span<const Move> moves);
    /// `line` is one of linesOf(board). If it is gone, these do nothing.
    Status rename(const Board& board, const SavedLine& line, const QString& name);
    Status remove(const Board& board, const SavedLine& line);

    /// Oldest first.
    Result<std::vector<SavedLine>> linesOf(const Board& board) const;
    Result<std::optional<Bests>> bestsOf(const Board& board) const;
    /// For each level in turn, until it is stopped.
    Result<std::vector<LevelScores>> scoresOf(const Collection& collection,
                                              const std::stop_token& stop = {}) const;
    /// The keyOf() each solved level.
    Result<QSet<QString>> solvedKeys() const;
    /// Each board with the lines that were played on it, oldest first.
    Result<std::vector<StoredLevel>> storedLevels() const;
    /// Each board that was solved, oldest first, with the distinct best solutions of its level and what the
    /// optimizer has made of them. Only the latter have a name, which says so.
    Result<std::vector<Level>> solvedLevels() const;

    /// A level has one position, so this replaces that of any of its boards.
    Status savePosition(const Board& board, std::span<const Move> history, int played);
    Result<std::optional<SavedMoves>> positionOf(const Board& board) const;

    /// Importing a file again for the same owner adds to its first import.
    Result<Import> beginImport(const QString& file, Whose whose);
    /// Those that hold anything, oldest first.
    Result<std::vector<Import>> imports() const;
    Result<Import> importNumbered(qint64 number) const;
    Status setWhose(const Import& import, Whose whose);
    /// What the player has also played, or has from another import, stays.
    Status takeBack(const Import& import);

    Result<Difficulties> difficulties() const;
    Status keepDifficulty(const QString& key, std::optional<Difficulty> difficulty);

    /// Makes the writes of `work` one transaction: all are kept or none, and the disk is waited for once.
    /// Where other programs may write too, every change belongs in one.
    Status together(const std::function<Status()>& work) { return database_.together(work); }

    /// Equal for the boards of the same level.
    static QString keyOf(const Board& board);

private:
    struct Row {
        qint64 id = 0;
        SavedLine line;
        qint64 import = 0;
    };
    using RowsByKey = std::unordered_map<std::string, std::vector<Row>>;

    ProgressStore(QString path, std::chrono::milliseconds patience) : database_(std::move(path), patience) {}
    Result<RowsByKey> rowsLike(const Board& board, const QString& key,
                               std::span<const SavedLine> lines) const;

    Status absorbInto(Row& row, const SavedLine& line);

    ProgressDatabase database_;
};

} // namespace skn
