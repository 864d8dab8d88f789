#pragma once

#include "game/progress_writer.hpp"

#include <QHash>

namespace skn {

struct LevelProgress {
    std::optional<Bests> bests;
    std::optional<SavedMoves> position;
    /// Every solution and snapshot, oldest first, as it is played on the board that was asked for.
    std::vector<SavedLine> lines;
};

/// The player's progress as a window needs it: no call waits for another program, or for a long migration.
/// What is added counts at once, and reaches the database as soon as that is free.
class PlayerProgress {
public:
    explicit PlayerProgress(const QString& path);

    /// Why nothing is saved, if the database is damaged, foreign or newer.
    const std::optional<Diagnostic>& refusal() const { return refusal_; }
    const ProgressWriter& writer() const { return writer_; }

    /// These read the database, and say false if it is held or being migrated just now. What was known then
    /// stays known.
    bool readSolved();
    bool readLevel(const Board& board);

    /// Progress belongs to the level, whichever of its boards it was made on.
    bool isSolved(const Board& board) const;
    /// By ProgressStore::keyOf().
    const QSet<QString>& solvedKeys() const { return solved_; }
    LevelProgress of(const Board& board) const;

    /// They are read with the solved marks.
    const Difficulties& difficulties() const { return difficulties_; }
    void keepDifficulty(const QString& key, std::optional<Difficulty> difficulty);

    /// Keeps a solution or a snapshot, and says whether it is a new best.
    bool add(const Level& level, const SavedLine& line);
    bool addSolution(const Level& level, const Moves& moves) {
        return add(level, SavedLine::solution(moves));
    }
    /// `line` is one of of(board).lines.
    void rename(const Board& board, const SavedLine& line, const QString& name);
    void remove(const Board& board, const SavedLine& line);
    /// Keeps the position that the database holds, read or not, as a branch, unless `history` goes on from
    /// it.
    void keepPositionAsBranch(const Level& level, const Moves& history);
    void savePosition(const Board& board, const Moves& history, int played);

private:
    struct Edit {
        enum class Action : std::uint8_t { Add, Rename, Remove };
        Action action;
        Board board;
        SavedLine line;

        void applyTo(LevelProgress& progress, const Board& other) const;
    };

    struct KnownLevel {
        /// The board of this level that was last used, and the progress as it is played there.
        Board board;
        LevelProgress progress;
        /// What the database may not hold yet: these edits, and whether the position is newer.
        std::vector<Edit> edits;
        bool movedOn = false;

        LevelProgress on(const Board& other) const;
    };

    Status openReader();
    bool read(const std::function<Status(const ProgressStore&)>& reading);
    KnownLevel& knownOn(const Board& board);
    void make(Edit edit, ProgressWriter::Write write);
    void markSolved(const QString& key, const LevelProgress& progress);

    QString path_;
    std::unique_ptr<ProgressStore> reader_;
    std::optional<Diagnostic> refusal_;
    /// Valid while the writer's thread migrates the database.
    std::future<Status> migration_;
    /// These two go by ProgressStore::keyOf().
    QSet<QString> solved_;
    QHash<QString, KnownLevel> levels_;
    Difficulties difficulties_;
    ProgressWriter writer_;
};

} // namespace skn
