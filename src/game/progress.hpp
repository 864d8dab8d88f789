#pragma once

#include "game/progress_writer.hpp"

#include <QHash>

namespace skn {

struct LevelProgress {
    std::optional<Bests> bests;
    std::optional<SavedMoves> position;
};

/// The player's progress as a window needs it: no call waits for another program. What is added counts at
/// once, and reaches the database as soon as that is free.
class PlayerProgress {
public:
    explicit PlayerProgress(const QString& path);

    /// Why nothing is saved, if the database is damaged, foreign or newer.
    const std::optional<Diagnostic>& refusal() const { return refusal_; }
    const ProgressWriter& writer() const { return writer_; }

    /// These read the database, and say false if it is held just now. What was known then stays known.
    bool readSolved();
    bool readLevel(const Board& board);

    bool isSolved(const Board& board) const { return solved_.contains(ProgressStore::keyOf(board)); }
    LevelProgress of(const Board& board) const { return levels_.value(ProgressStore::keyOf(board)); }

    /// Says whether the solution beats a known one, or is the first.
    bool addSolution(const Level& level, const Moves& moves);
    void savePosition(const Board& board, const Moves& history, int played);

private:
    bool read(const std::function<Status(const ProgressStore&)>& reading);
    bool keepIfBetter(const QString& key, const SavedMoves& solution);

    QString path_;
    std::unique_ptr<ProgressStore> reader_;
    std::optional<Diagnostic> refusal_;
    QSet<QString> solved_;
    QHash<QString, LevelProgress> levels_;
    /// Boards whose position here may be newer than the database's.
    QSet<QString> movedOn_;
    ProgressWriter writer_;
};

} // namespace skn
