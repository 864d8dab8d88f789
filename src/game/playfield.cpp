#include "game/playfield.hpp"

#include <algorithm>
#include <functional>

namespace skn {
namespace {

Grid<bool> deadAmong(Grid<bool> targets, const Board& board) {
    // A box is pulled away from the goals, which needs floor for it and for the man beyond it.
    const Grid<bool> alive =
        floodFill(board.width(), board.height(), board.goals(), [&](Cell cell, Direction pull) {
            return board.isFloor(cell) && board.isFloor(cell + pull);
        });
    for (const Cell cell : alive.cellsWhere(std::identity()))
        targets[cell] = false;
    return targets;
}

} // namespace

void Playfield::load(Game game, Mode mode) {
    game_ = std::move(game);
    mode_ = mode;
    // With more boxes than goals, a stuck box may be one that is not needed.
    deadlocks_ = game_.isPlayable() ? std::optional(DeadlockFinder(game_.start())) : std::nullopt;
    showChange({}, true);
    Q_EMIT loaded();
}

// Every way of moving ends here, so that none can pass over a win.
void Playfield::finishChange(const std::vector<Step>& steps, bool pushed) {
    showChange(steps, pushed);
    if (mode_ == Mode::Play && game_.isWon())
        Q_EMIT won();
}

void Playfield::showChange(const std::vector<Step>& steps, bool pushed) {
    clearSelection();
    if (pushed)
        stuckBoxes_ = deadlocks_ ? deadlocks_->stuckBoxes(game_.board()) : std::vector<Cell>();
    if (steps.empty())
        Q_EMIT jumped();
    else
        Q_EMIT moved(steps);
    if (pushed)
        Q_EMIT boxesMoved();
    Q_EMIT changed();
}

void Playfield::blame(std::vector<Cell> boxes) {
    stuckBoxes_ = std::move(boxes);
    Q_EMIT blamed();
}

void Playfield::follow(const Route& route, Undo undo, Mover mover) {
    const int pushesBefore = game_.score().pushes;
    std::vector<Step> steps;
    for (const Direction direction : route) {
        const std::optional<Move> move = mode_ == Mode::Play ? game_.step(direction) : std::nullopt;
        if (!move)
            break;
        game_.markLastMove(mover, undo == Undo::AsOne && !steps.empty());
        steps.push_back({*move});
    }
    if (steps.empty())
        return;
    finishChange(steps, game_.score().pushes != pushesBefore);
}

void Playfield::seek(int played) {
    constexpr int mostStepsShown = 24;
    const Score before = game_.score();
    game_.seek(played);
    const int distance = std::abs(game_.played() - before.moves);
    if (distance == 0)
        return;
    const bool backwards = game_.played() < before.moves;
    const bool restart = game_.played() == 0 && distance > 1;
    std::vector<Step> steps;
    for (int index = 0; index < distance && distance <= mostStepsShown && !restart; ++index)
        steps.push_back(
            {game_.history()[backwards ? before.moves - 1 - index : before.moves + index], backwards});
    finishChange(steps, game_.score().pushes != before.pushes);
}

void Playfield::click(Cell cell) {
    const Board& board = game_.board();
    if (mode_ == Mode::Watch || game_.isWon() || !board.man())
        return;
    const bool boxSelected = selection_ && selection_->plan;
    if (boxSelected && selection_->reachable.valueAt(cell))
        follow(selection_->plan->routeTo(cell), Undo::AsOne);
    else if ((board.hasBox(cell) || board.hasMan(cell)) && !(selection_ && selection_->cell == cell))
        select(cell);
    else if (const std::optional<Route> walk = walkTo(board, cell); walk && !walk->empty() && !boxSelected)
        follow(*walk, Undo::AsOne);
    else
        clearSelection();
}

void Playfield::select(Cell cell) {
    const Board& board = game_.board();
    if (board.hasBox(cell)) {
        PushPlan plan(board, cell);
        selection_ = {cell, plan.targets(), std::move(plan)};
        if (deadlocks_)
            selection_->dead = deadAmong(selection_->reachable, board);
    } else {
        selection_ = {cell, walkableCells(board)};
    }
    Q_EMIT selectionChanged();
}

void Playfield::clearSelection() {
    if (std::exchange(selection_, std::nullopt))
        Q_EMIT selectionChanged();
}

} // namespace skn
