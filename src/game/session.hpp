#pragma once

#include "game/progress.hpp"
#include "game/replayer.hpp"
#include "sokoban/orientation.hpp"

namespace skn {

struct NamedSolution {
    QString name;
    SavedMoves moves;
};

/// A collection in play, with the player's progress. Its playfield holds the level as it is seen, turned or
/// mirrored; all that is stored, copied or pasted is in the level's own orientation.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const QString& progressPath = ProgressStore::defaultPath());
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// There is no level() before this. `index` counts from 0, and is held to the collection.
    void open(Collection collection, int index);
    bool isOpen() const { return !collection_.levels.empty(); }
    void goTo(int index);
    /// The nearest unsolved level after (+1) or before (-1) this one, going round the ends.
    std::optional<int> unsolvedLevel(int direction) const;

    const Collection& collection() const { return collection_; }
    int index() const { return index_; }
    const Level& level() const { return collection_.levels[index_]; }
    Playfield& field() { return field_; }
    Replayer& replayer() { return replayer_; }
    const PlayerProgress& progress() const { return progress_; }
    bool isSolved(const Level& level) const { return progress_.isSolved(level.board); }
    std::optional<Bests> bests() const { return progress_.of(level().board).bests; }
    /// Whether the board shows a saved position, in which nothing has been moved yet.
    bool isResumed() const { return resumed_; }

    Orientation orientation() const { return orientation_; }
    void setOrientation(Orientation orientation);
    /// Moves on the playfield as they are in the level's own orientation.
    Moves unturned(std::span<const Move> moves) const;

    /// The player's best ones, then those of the level's file.
    std::vector<NamedSolution> solutions() const;
    /// Replays it, starting after `from` moves.
    void watch(const SavedMoves& solution, int from = 0);
    /// Keeps a solution that is not the player's own.
    void keepFromSolver(const Moves& moves, const QString& name);

    /// Plays the moves from here or from the start, whichever solves the level or else is legal.
    Status pasteMoves(const QString& text);
    /// Takes the place of the game so far. A solution is only laid out to redo.
    void takeUp(const SavedMoves& moves);
    QString movesAsText() const;
    /// In SOK form, with the moves so far.
    QString levelAsText() const;

    void savePosition();

Q_SIGNALS:
    void collectionChanged();
    void levelChanged();
    /// Solved marks or best solutions may have changed.
    void progressChanged();
    void solved(skn::Score score, bool isRecord);

private:
    Game gameOf(const SavedMoves& moves) const;
    void loadLevel();
    void readProgress();
    void resumePosition();
    void recordWin();

    PlayerProgress progress_;
    Collection collection_;
    int index_ = 0;
    std::vector<NamedSolution> fromSolver_;
    Orientation orientation_;
    Playfield field_;
    Replayer replayer_{field_};
    bool solvedMarksRead_ = false;
    /// Runs while another program keeps the progress from being read.
    QTimer readTimer_;
    bool resumed_ = false;
    /// Whether the player has done anything in this level since it was loaded.
    bool touched_ = false;
    bool unsaved_ = false;
    /// The position is stored in a pause, so that the disk is not written at every key.
    QTimer saveTimer_;
};

} // namespace skn
