#pragma once

#include "game/level_lines.hpp"
#include "game/level_scores.hpp"
#include "game/replayer.hpp"
#include "sokoban/orientation.hpp"
#include "solver/verdict.hpp"

#include <memory>

namespace skn {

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
    bool isOpen() const { return !collection_->levels.empty(); }
    void goTo(int index);
    /// The nearest unsolved level after (+1) or before (-1) this one, going round the ends.
    std::optional<int> unsolvedLevel(int direction) const;

    const Collection& collection() const { return *collection_; }
    /// For another thread, which may outlast it here.
    std::shared_ptr<const Collection> sharedCollection() const { return collection_; }
    int index() const { return index_; }
    const Level& level() const { return collection_->levels[index_]; }
    Playfield& field() { return field_; }
    Replayer& replayer() { return replayer_; }
    const PlayerProgress& progress() const { return progress_; }
    bool isSolved(const Level& level) const { return progress_.isSolved(level.board); }
    std::optional<Bests> bests() const { return progress_.of(level().board).bests; }
    LevelScores scores() const { return LevelScores::of(level(), progress_.of(level().board).lines); }
    void keepDifficulty(const QString& key, std::optional<Difficulty> difficulty) {
        progress_.keepDifficulty(key, difficulty);
    }
    /// The level's par by its notes, unless that is known to be false.
    std::optional<int> par() const;
    /// Takes what the solver has found out about the level's fewest pushes.
    void checkPar(const Verdict& verdict);
    /// Whether the board shows a saved position, in which nothing has been moved yet.
    bool isResumed() const { return resumed_; }
    /// After the database was written to from elsewhere, as by an import.
    void rereadProgress();

    Orientation orientation() const { return orientation_; }
    void setOrientation(Orientation orientation);
    /// The game on the playfield, in the level's own orientation.
    Game unturnedGame() const { return field_.game().oriented(orientation_.inverse()); }

    std::vector<ListedLine> allLines() { return lines().all(); }
    std::vector<SavedLine> solutions() { return lines().solutions(); }
    void keep(const SavedLine& line) { keep(level(), line); }
    void keep(const Level& anyLevel, const SavedLine& line);
    void rename(const SavedLine& line, const QString& name);
    void remove(const SavedLine& line);

    /// Replays a line, starting after `from` moves.
    void watch(const SavedLine& line, int from = 0);
    /// Makes the replay the player's game, where it stands.
    void takeOver();
    /// Takes the place of the game so far, which is kept as a branch. A solution is only laid out to redo.
    void takeUp(const SavedLine& line);
    /// Changes between the forward game and the one in reverse. Each waits where it was left.
    void setReverse(bool reverse);

    /// Plays the moves from here or from the start, whichever solves the level or else is legal. A reverse
    /// block is taken up.
    Status pasteMoves(const QString& text);
    QString movesAsText() const;
    /// In SOK form, with the moves so far.
    QString levelAsText() const;

    void savePosition();

Q_SIGNALS:
    void collectionChanged();
    void levelChanged();
    /// Solved marks or best solutions may have changed.
    void progressChanged();
    /// The level's solutions, snapshots or branches may have changed.
    void linesChanged();
    void solved(skn::Score score, bool isRecord);
    /// After solved(), if that came of reverse play meeting forward play.
    void met();

private:
    LevelLines lines() { return {progress_, level()}; }
    void leaveLevel();
    void loadLevel();
    void readProgress();
    void resumePosition();
    void replaceGame(const Game& game);
    void keepBranch(const Game& old, int fork);
    void lookForMeeting();
    void recordWin();

    PlayerProgress progress_;
    std::shared_ptr<const Collection> collection_ = std::make_shared<Collection>();
    int index_ = 0;
    Orientation orientation_;
    Playfield field_;
    Replayer replayer_{field_};
    /// The forward game during reverse play, and the other way round. It is not turned.
    std::optional<Game> otherWay_;
    Verdict parVerdict_;
    bool solvedMarksRead_ = false;
    /// Runs while another program keeps the progress from being read.
    QTimer readTimer_;
    bool resumed_ = false;
    /// Whether the level was laid out before its stored position could be read.
    bool begunUnread_ = false;
    /// Whether the player has done anything in this level since it was loaded.
    bool touched_ = false;
    bool unsaved_ = false;
    /// The position is stored in a pause, so that the disk is not written at every key.
    QTimer saveTimer_;
};

} // namespace skn
