#pragma once

#include "game/game.hpp"
#include "game/pull_plan.hpp"
#include "sokoban/deadlocks.hpp"
#include "sokoban/push_plan.hpp"

#include <QObject>

namespace skn {

/// A move as it is seen: made, or taken back.
struct Step {
    Move move;
    bool backwards = false;
};

/// The man or a box, picked up by the player.
struct Selection {
    Cell cell;
    Grid<bool> reachable;
    std::optional<PushPlan> plan; ///< For a box.
    /// The cells that the box can reach, but from which it could never get to a goal.
    Grid<bool> dead;
    std::optional<PullPlan> pulls; ///< For a box in reverse play.

    /// The cells that a box enters on its way there; none for the man.
    std::vector<Cell> trackTo(Cell target) const;
};

/// A square that the player has asked about.
struct Destination {
    Cell cell;
    /// Those that can be brought there while the others stay.
    std::vector<Cell> boxes;
    /// False on a board so large that only the nearest boxes were tried.
    bool isComplete = true;
};

/// A game and what the player is doing with it. Every call takes effect at once; views catch up through the
/// signals.
class Playfield : public QObject {
    Q_OBJECT

public:
    /// While only watching, the history can be browsed but no move can be made.
    enum class Mode { Play, Watch };

    /// Whether undo takes the moves of a route back one by one, or all at once.
    enum class Undo { ByMove, AsOne };

    void load(Game game, Mode mode = Mode::Play);
    const Game& game() const { return game_; }
    Mode mode() const { return mode_; }
    const std::optional<Selection>& selection() const { return selection_; }
    const std::optional<Destination>& destination() const { return destination_; }
    const std::vector<Cell>& stuckBoxes() const { return stuckBoxes_; }
    /// Whether boxes are known to be stuck before any push, so that no undo helps.
    bool isLostFromTheStart() const { return isLostFromTheStart_; }
    /// Takes the verdict of a deeper test than the playfield's own. It stands until a box moves.
    void blame(std::vector<Cell> boxes);

    /// Makes the moves until one is illegal or wins.
    void follow(const Route& route, Undo undo = Undo::ByMove, Mover mover = Mover::Player);
    /// In reverse, it pulls a box that is behind the man, if it may.
    void step(Direction direction, bool mayPull = true);
    /// Undoes or redoes to a place in the history.
    void seek(int played);

    /// Pushes the selected box there if it can, or that box to the destination; else selects or deselects a
    /// piece; else walks there; else makes it the destination. In reverse it pulls, and until the first pull
    /// the man jumps.
    void click(Cell cell);
    /// Finds the boxes that can reach a free square.
    void setDestination(Cell cell);
    void clearSelection();

Q_SIGNALS:
    /// The position changed by steps that can be shown one by one.
    void moved(const std::vector<skn::Step>& steps);
    /// The position changed too much for that.
    void jumped();
    /// After either of the two.
    void changed();
    /// Another game has taken the place of the last.
    void loaded();
    /// Before changed(), if more than the man may have moved: once for a whole route or seek.
    void boxesMoved();
    void blamed();
    void selectionChanged();
    /// After changed(), by a move or by redo, but never while only watching.
    void won();
    /// The same for a pull in reverse play.
    void pulled();
    /// A move has dropped what was left to redo of `old`, which parts from the game after `fork` moves.
    void branched(const skn::Game& old, int fork);

private:
    void make(const Moves& moves, Undo undo, Mover mover = Mover::Player);
    bool jumpTo(Cell cell);
    void moveSelectedBox(Cell target);
    Step stepOf(Move move, bool backwards) const;
    Selection selectionAt(Cell cell);
    void select(Cell cell);
    void showChange(const std::vector<Step>& steps, bool pushed);
    void finishChange(const std::vector<Step>& steps, int pushesBefore);

    Game game_;
    Mode mode_ = Mode::Play;
    std::optional<StuckBoxFinder> deadlocks_;
    std::vector<Cell> stuckBoxes_;
    bool isLostFromTheStart_ = false;
    std::optional<Selection> selection_;
    std::optional<Destination> destination_;
};

} // namespace skn
