#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"

#include <QSet>
#include <QSqlQuery>

#include <chrono>
#include <functional>
#include <memory>

namespace skn {

/// A player's best solutions of one level. Both are there or neither is; they may be the same.
struct Bests {
    SavedMoves byMoves;
    SavedMoves byPushes;
};

/// Solutions and positions in SQLite, keyed by the board alone. Several programs may have it open at once.
/// A store belongs to the thread that opened it.
class ProgressStore {
public:
    static constexpr int schemaVersion = 1;

    static QString defaultPath();
    /// Makes the file if there is none. One that is damaged, foreign or newer is refused, and left untouched.
    /// While another program holds the file, each call waits up to `patience`, and then fails as
    /// ProgressBusy.
    static Result<std::unique_ptr<ProgressStore>>
    open(const QString& path, std::chrono::milliseconds patience = std::chrono::minutes(2));

    ~ProgressStore();
    Q_DISABLE_COPY_MOVE(ProgressStore)

    /// Keeps a solution if it beats a stored one, and says whether it did. It is on disk when this returns.
    Result<bool> addSolution(const Level& level, std::span<const Move> moves);
    Result<std::optional<Bests>> bestsOf(const Board& board) const;
    /// The keyOf() each solved board.
    Result<QSet<QString>> solvedKeys() const;
    /// Each solved level with its distinct best solutions, oldest first.
    Result<std::vector<Level>> solvedLevels() const;

    Status savePosition(const Board& board, std::span<const Move> history, int played);
    Result<std::optional<SavedMoves>> positionOf(const Board& board) const;

    /// Makes the writes of `work` one transaction: all are kept or none, and the disk is waited for once.
    Status together(const std::function<Status()>& work);

    static QString keyOf(const Board& board);

private:
    ProgressStore(QString path, std::chrono::milliseconds patience);
    Status prepare();
    Status createTables();
    Result<QSqlQuery> run(const QString& sql, const QVariantList& values = {}) const;
    Result<QVariant> valueOf(const QString& sql) const;

    QString path_;
    QString connection_;
};

} // namespace skn
