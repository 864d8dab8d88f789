#include "sokoban/reverse_game.hpp"

#include "sokoban/same_level.hpp"
#include "sokoban/walks.hpp"

#include <algorithm>
#include <cstdlib>

namespace skn {
namespace {

/// The inner squares that are free once every box is on a goal.
Grid<bool> landingSquares(const Board& start) {
    Grid<bool> squares = floodFill(start.width(), start.height(), {*start.man()},
                                   [&](Cell cell, Direction) { return !start.isWall(cell); });
    for (const Cell goal : start.goals())
        squares[goal] = false;
    return squares;
}

Board solvedBoard(const Board& start, Cell man) {
    // Floor is spelled with a character that is not blank, so that an open board keeps its size.
    std::vector<std::string> rows(start.height(), std::string(start.width(), '~'));
    for (int y = 0; y < start.height(); ++y)
        for (int x = 0; x < start.width(); ++x)
            if (start.isWall({x, y}) || start.isGoal({x, y}))
                rows[y][x] = start.isWall({x, y}) ? '#' : '*';
    rows[man.y][man.x] = '@';
    return Board::fromRows(rows);
}

/// Walks to where the last pull ended, and pushes each pull back. Nothing if the man cannot get there.
std::optional<Moves> pushedBack(Board board, std::span<const Move> pulls, Cell lastPullEnd) {
    std::optional<Route> route = walkTo(board, lastPullEnd);
    if (!route)
        return std::nullopt;
    for (auto move = pulls.rbegin(); move != pulls.rend(); ++move)
        route->push_back(opposite(move->direction));
    Moves moves;
    for (const Direction direction : *route) {
        moves.push_back(board.step(direction).value());
        if (isSolved(board, moves.back().push))
            break;
    }
    return moves;
}

} // namespace

ReverseGame::ReverseGame(Board start) : start_(std::move(start)), board_(start_) {
    if (!start_.problems().empty())
        return;
    const std::vector<Cell> free = landingSquares(start_).cellsWhere([](bool isFree) { return isFree; });
    if (free.empty())
        return;
    landing_ = std::ranges::min(free, {}, [man = *start_.man()](Cell cell) {
        return std::abs(cell.x - man.x) + std::abs(cell.y - man.y);
    });
    board_ = solvedBoard(start_, *landing_);
}

std::optional<ReverseGame> ReverseGame::read(Board start, std::string_view lurd, int played) {
    // Each jump costs a search of the board, and real blocks have one or two.
    constexpr int mostJumps = 100;
    ReverseGame game(std::move(start));
    if (!game.isPlayable() || !lurd.starts_with('[') || std::ranges::count(lurd, '[') > mostJumps)
        return std::nullopt;
    int movesPlayed = 0;
    for (std::size_t at = 0; at < lurd.size(); ++at) {
        if (lurd[at] == '[') {
            const std::size_t end = lurd.find(']', at);
            if (end == std::string_view::npos || !game.readJump(lurd.substr(at + 1, end - at - 1), at == 0))
                return std::nullopt;
            at = end;
        } else if (const auto direction = directionOf(lurd[at]);
                   !direction || !game.step(*direction, lurd[at] < 'a')) {
            return std::nullopt;
        }
        if (static_cast<int>(at) < played)
            movesPlayed = game.played();
    }
    game.seek(movesPlayed);
    return game;
}

bool ReverseGame::readJump(std::string_view letters, bool opens) {
    Cell target = opens ? *start_.man() : *board_.man();
    for (const char letter : letters) {
        const std::optional<Direction> direction = directionOf(letter);
        if (!direction)
            return false;
        target = target + *direction;
    }
    if (canJump())
        return jumpTo(target);
    const std::optional<Route> walk = walkTo(board_, target);
    return walk && std::ranges::all_of(*walk, [this](Direction way) { return step(way, false).has_value(); });
}

bool ReverseGame::jumpTo(Cell cell) {
    if (!canJump() || !landingSquares(start_).valueAt(cell))
        return false;
    landing_ = cell;
    board_ = solvedBoard(start_, cell);
    history_.clear();
    score_ = {};
    return true;
}

bool ReverseGame::canPull(Direction direction) const {
    return isPlayable() && board_.isFree(*board_.man() + direction) &&
           board_.hasBox(*board_.man() - direction);
}

std::optional<Move> ReverseGame::step(Direction direction, bool pull) {
    if (!isPlayable() || !(pull ? canPull(direction) : board_.isFree(*board_.man() + direction)))
        return std::nullopt;
    // A pull is a push the other way, taken back.
    board_.undo({opposite(direction), pull});
    const Move move{direction, pull};
    if (played() == std::ssize(history_) || history_[played()] != move) {
        history_.resize(played());
        history_.push_back(move);
    }
    score_ = {score_.moves + 1, score_.pushes + (pull ? 1 : 0)};
    return move;
}

std::optional<Move> ReverseGame::undo() {
    if (played() == 0)
        return std::nullopt;
    const Move move = history_[played() - 1];
    board_.step(opposite(move.direction));
    score_ = {score_.moves - 1, score_.pushes - (move.push ? 1 : 0)};
    return move;
}

std::optional<Move> ReverseGame::redo() {
    if (played() == std::ssize(history_))
        return std::nullopt;
    return step(history_[played()].direction, history_[played()].push);
}

void ReverseGame::seek(int played) {
    while (this->played() > played && undo()) {
    }
    while (this->played() < played && redo()) {
    }
}

std::string ReverseGame::jumpText() const {
    if (!isPlayable())
        return "[]";
    const int right = landing_->x - start_.man()->x;
    const int down = landing_->y - start_.man()->y;
    return '[' + std::string(std::abs(right), right < 0 ? 'l' : 'r') +
           std::string(std::abs(down), down < 0 ? 'u' : 'd') + ']';
}

std::string ReverseGame::lurd() const {
    return jumpText() + toLurd(history_);
}

int ReverseGame::playedOfLurd() const {
    return static_cast<int>(jumpText().size()) + played();
}

ReverseGame ReverseGame::turnedOnto(Board other, Orientation view, Cell landing) const {
    ReverseGame game(std::move(other));
    game.jumpTo(landing);
    for (const Move move : history_)
        game.history_.push_back(view.apply(move));
    game.seek(played());
    return game;
}

std::optional<ReverseGame> ReverseGame::carriedTo(const Board& other) const {
    const std::optional<Likeness> likeness = likenessOf(start_, other);
    if (!likeness || !isPlayable())
        return std::nullopt;
    return turnedOnto(other, likeness->view, likeness->placeOf(*landing_));
}

ReverseGame ReverseGame::oriented(Orientation orientation) const {
    Board turned = orientation.apply(start_);
    if (!isPlayable())
        return ReverseGame(std::move(turned));
    const Likeness likeness{orientation, *start_.man(), *turned.man()};
    return turnedOnto(std::move(turned), orientation, likeness.placeOf(*landing_));
}

std::optional<Moves> ReverseGame::joinedWith(std::span<const Move> forward) const {
    if (score_.pushes == 0)
        return std::nullopt;
    // The walks on both sides of the meeting are replaced by the shortest one.
    std::span<const Move> pulls = playedMoves();
    Cell lastPullEnd = *board_.man();
    for (; !pulls.back().push; pulls = pulls.first(pulls.size() - 1))
        lastPullEnd = lastPullEnd - pulls.back().direction;

    // Counting the boxes that differ keeps each move of a long line cheap.
    const auto differs = [this](Cell box) { return board_.hasBox(box) ? 0 : 1; };
    Board board = start_;
    auto differing = std::ranges::count_if(board.boxes(), differs);
    Moves solution;
    for (std::size_t next = 0;; ++next) {
        if (differing == 0 && (solution.empty() || solution.back().push))
            if (const std::optional<Moves> rest = pushedBack(board, pulls, lastPullEnd)) {
                solution.insert(solution.end(), rest->begin(), rest->end());
                return solution;
            }
        const auto move = next < forward.size() ? board.step(forward[next].direction) : std::nullopt;
        if (!move || isSolved(board, move->push))
            return std::nullopt;
        solution.push_back(*move);
        if (move->push)
            differing += differs(*board.man() + move->direction) - differs(*board.man());
    }
}

} // namespace skn
