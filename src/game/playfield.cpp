#include "game/playfield.hpp"

#include "sokoban/deadlocks.hpp"

#include <algorithm>
#include <functional>

namespace skn {
namespace {

Grid<bool> deadAmong(Grid<bool> targets, const Board& board) {
    for (const Cell cell : liveCellsOf(board).cellsWhere(std::identity()))
        targets[cell] = false;
    return targets;
}

} // namespace

std::vector<Cell> Selection::trackTo(Cell target) const {
    if (pulls)
        return pulls->trackTo(target);
    return plan ? plan->trackTo(target) : std::vector<Cell>();
}

void Playfield::load(Game game, Mode mode) {
    game_ = std::move(game);
    mode_ = mode;
    // With more boxes than goals, a stuck box may be one that is not needed.
    deadlocks_ =
        game_.isPlayable() && !game_.reverse() ? std::optional(StuckBoxFinder(game_.start())) : std::nullopt;
    isLostFromTheStart_ = deadlocks_ && !deadlocks_->stuckBoxes(game_.start()).empty();
    showChange({}, true);
    Q_EMIT loaded();
}

// Every way of moving ends here, so that none can pass over a win.
void Playfield::finishChange(const std::vector<Step>& steps, int pushesBefore) {
    showChange(steps, game_.score().pushes != pushesBefore);
    if (mode_ == Mode::Play && game_.isWon())
        Q_EMIT won();
    else if (mode_ == Mode::Play && game_.reverse() && game_.score().pushes > pushesBefore)
        Q_EMIT pulled();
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
    isLostFromTheStart_ = isLostFromTheStart_ || (game_.score().pushes == 0 && !stuckBoxes_.empty());
    Q_EMIT blamed();
}

// A pull looks like a push the other way that is taken back.
Step Playfield::stepOf(Move move, bool backwards) const {
    return game_.reverse() && move.push ? Step{{opposite(move.direction), true}, !backwards}
                                        : Step{move, backwards};
}

void Playfield::follow(const Route& route, Undo undo, Mover mover) {
    Moves moves;
    for (const Direction direction : route)
        moves.push_back({direction});
    make(moves, undo, mover);
}

void Playfield::step(Direction direction, bool mayPull) {
    make({{direction, mayPull && game_.reverse() && game_.reverse()->canPull(direction)}}, Undo::ByMove);
}

void Playfield::make(const Moves& moves, Undo undo, Mover mover) {
    if (mode_ != Mode::Play)
        return;
    const Score before = game_.score();
    const std::optional<Game> old =
        before.moves < std::ssize(game_.history()) ? std::optional(game_) : std::nullopt;
    std::vector<Step> steps;
    for (const Move wanted : moves) {
        const std::optional<Move> move = game_.step(wanted.direction, wanted.push);
        if (!move)
            break;
        game_.markLastMove(mover, undo == Undo::AsOne && !steps.empty());
        steps.push_back(stepOf(*move, false));
    }
    if (steps.empty())
        return;
    if (old) {
        const Moves& line = old->history();
        if (const auto fork = std::ranges::mismatch(line, game_.history()).in1; fork != line.end())
            Q_EMIT branched(*old, static_cast<int>(fork - line.begin()));
    }
    finishChange(steps, before.pushes);
}

bool Playfield::jumpTo(Cell cell) {
    if (!game_.reverse() || !game_.reverse()->canJump() || game_.board().hasMan(cell))
        return false;
    const Game old = game_;
    if (!game_.jumpTo(cell))
        return false;
    if (scoreOf(old.history()).pushes > 0)
        Q_EMIT branched(old, 0);
    showChange({}, false);
    return true;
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
            stepOf(game_.history()[backwards ? before.moves - 1 - index : before.moves + index], backwards));
    finishChange(steps, before.pushes);
}

void Playfield::click(Cell cell) {
    const Board& board = game_.board();
    if (mode_ == Mode::Watch || game_.isWon() || !board.man())
        return;
    const bool boxSelected = selection_ && board.hasBox(selection_->cell);
    if (boxSelected && selection_->reachable.valueAt(cell)) {
        moveSelectedBox(cell);
    } else if (destination_ && std::ranges::count(destination_->boxes, cell) > 0) {
        selection_ = selectionAt(cell);
        moveSelectedBox(destination_->cell);
    } else if ((board.hasBox(cell) || board.hasMan(cell)) && !(selection_ && selection_->cell == cell)) {
        select(cell);
    } else if (boxSelected || !jumpTo(cell)) {
        const std::optional<Route> walk = boxSelected ? Route() : walkTo(board, cell);
        follow(walk.value_or(Route()), Undo::AsOne);
        clearSelection();
        if (!walk)
            setDestination(cell);
    }
}

void Playfield::setDestination(Cell cell) {
    // Each box takes a search of the whole board. This many squares take a few tenths of a second.
    constexpr int mostSquares = 2'000'000;
    const Board& board = game_.board();
    const bool isRepeated = destination_ && destination_->cell == cell;
    clearSelection();
    if (isRepeated || mode_ == Mode::Watch || game_.isWon() || !board.man() || !board.isFree(cell))
        return;
    std::vector<Cell> boxes = board.boxes();
    std::ranges::stable_sort(
        boxes, {}, [cell](Cell box) { return std::abs(box.x - cell.x) + std::abs(box.y - cell.y); });
    const std::size_t mostBoxes = std::max(1, mostSquares / (board.width() * board.height()));
    const bool isComplete = boxes.size() <= mostBoxes;
    boxes.resize(std::min(boxes.size(), mostBoxes));
    std::erase_if(boxes, [&](Cell box) { return !selectionAt(box).reachable.valueAt(cell); });
    destination_ = {cell, std::move(boxes), isComplete};
    Q_EMIT selectionChanged();
}

void Playfield::moveSelectedBox(Cell target) {
    if (selection_->plan) {
        follow(selection_->plan->routeTo(target), Undo::AsOne);
        return;
    }
    const PullPlan::Way way = selection_->pulls->wayTo(target);
    if (way.jump)
        jumpTo(*way.jump);
    make(way.moves, Undo::AsOne);
}

Selection Playfield::selectionAt(Cell cell) {
    const Board& board = game_.board();
    if (!board.hasBox(cell))
        return {cell, walkableCells(board)};
    if (game_.reverse()) {
        PullPlan pulls(*game_.reverse(), cell);
        Selection selection{cell, pulls.targets()};
        selection.pulls = std::move(pulls);
        return selection;
    }
    PushPlan plan(board, cell);
    Selection selection{cell, plan.targets()};
    selection.plan = std::move(plan);
    if (deadlocks_)
        selection.dead = deadAmong(selection.reachable, board);
    return selection;
}

void Playfield::select(Cell cell) {
    destination_.reset();
    selection_ = selectionAt(cell);
    Q_EMIT selectionChanged();
}

void Playfield::clearSelection() {
    const bool hadAny = selection_ || destination_;
    selection_.reset();
    destination_.reset();
    if (hadAny)
        Q_EMIT selectionChanged();
}

} // namespace skn
