#include "sokoban/same_level.hpp"

#include "sokoban/orientation.hpp"
#include "sokoban/walks.hpp"

#include <algorithm>

namespace skn {
namespace {

constexpr std::array<Orientation, 8> allOrientations{
    {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {1, true}, {2, true}, {3, true}}};

/// The inner squares alone, in the smallest rectangle around them.
struct InnerSquares {
    Cell corner;
    Grid<char> squares;

    explicit InnerSquares(const Board& board) {
        const Grid<bool> walkable = walkableCells(board);
        const Grid<bool> inner = floodFill(board.width(), board.height(),
                                           board.man() ? std::vector{*board.man()} : std::vector<Cell>(),
                                           [&](Cell cell, Direction) { return !board.isWall(cell); });
        // A box on a goal outside the walls is decoration. Without one man, all that is not wall must agree.
        const auto counts = [&](Cell cell) {
            return board.man() ? inner[cell] || board.hasBox(cell) != board.isGoal(cell)
                               : board.isFloor(cell);
        };
        corner = {board.width(), board.height()};
        Cell last{-1, -1};
        for (int y = 0; y < board.height(); ++y)
            for (int x = 0; x < board.width(); ++x)
                if (counts({x, y})) {
                    corner = {std::min(corner.x, x), std::min(corner.y, y)};
                    last = {std::max(last.x, x), y};
                }
        squares = {std::max(0, last.x - corner.x + 1), std::max(0, last.y - corner.y + 1), '#'};
        for (int y = 0; y < squares.height(); ++y)
            for (int x = 0; x < squares.width(); ++x)
                if (const Cell cell{corner.x + x, corner.y + y}; counts(cell))
                    squares[{x, y}] = floorSymbol(board.isGoal(cell), board.hasBox(cell),
                                                  walkable[cell] || board.hasMan(cell));
    }

    Cell sizeIn(Orientation view) const {
        return view.quarterTurns % 2 == 0 ? Cell{squares.width(), squares.height()}
                                          : Cell{squares.height(), squares.width()};
    }

    /// Where a square is seen in that view.
    Cell placeIn(Orientation view, Cell square) const {
        const Cell last{squares.width() - 1, squares.height() - 1};
        const int x = view.mirrored ? last.x - square.x : square.x;
        const std::array<Cell, 4> turned{
            {{x, square.y}, {last.y - square.y, x}, {last.x - x, last.y - square.y}, {square.y, last.x - x}}};
        return turned[view.quarterTurns];
    }

    std::string textIn(Orientation view) const {
        const Cell size = sizeIn(view);
        std::string text(static_cast<std::size_t>(size.x + 1) * size.y, '|');
        for (int y = 0; y < squares.height(); ++y)
            for (int x = 0; x < squares.width(); ++x) {
                const Cell place = placeIn(view, {x, y});
                text[place.y * (size.x + 1) + place.x] = squares[{x, y}];
            }
        return text;
    }
};

} // namespace

std::string levelKeyOf(const Board& board) {
    const InnerSquares inner(board);
    std::string least = inner.textIn({});
    for (const Orientation view : std::span(allOrientations).subspan(1))
        if (std::string text = inner.textIn(view); text < least)
            least = std::move(text);
    return least;
}

Board standardFormOf(const Board& board) {
    const std::string key = levelKeyOf(board);
    const std::size_t width = key.find('|');
    const std::size_t man = key.find_first_of("@+");
    std::vector<std::string> rows(key.size() / (width + 1) + 2, std::string(width + 2, '#'));
    for (std::size_t at = 0; at < key.size(); ++at) {
        // The key shows the man on every square that he can walk to.
        const char square = at != man && key[at] == '@' ? ' ' : at != man && key[at] == '+' ? '.' : key[at];
        if (square != '|')
            rows[at / (width + 1) + 1][at % (width + 1) + 1] = square;
    }
    return Board::fromRows(rows);
}

Cell Likeness::placeOf(Cell cell) const {
    Cell offset{view.mirrored ? square.x - cell.x : cell.x - square.x, cell.y - square.y};
    for (int turn = 0; turn < view.quarterTurns; ++turn)
        offset = {-offset.y, offset.x};
    return {place.x + offset.x, place.y + offset.y};
}

std::optional<Likeness> likenessOf(const Board& from, const Board& to) {
    if (!from.man() || !to.man())
        return std::nullopt;
    const InnerSquares source(from);
    const InnerSquares target(to);
    const std::string wanted = target.textIn({});
    std::optional<Likeness> first;
    for (const Orientation view : allOrientations) {
        if (source.textIn(view) != wanted)
            continue;
        const Cell corner = source.placeIn(view, {});
        const Likeness likeness{
            view, source.corner, {target.corner.x + corner.x, target.corner.y + corner.y}};
        if (likeness.placeOf(*from.man()) == to.man())
            return likeness;
        first = first.value_or(likeness);
    }
    return first;
}

std::optional<Moves> carryMoves(const Board& from, std::span<const Move> moves, const Board& to) {
    const std::optional<Likeness> likeness = likenessOf(from, to);
    if (!likeness)
        return std::nullopt;
    // From the same start the moves stay as they are. From another, the first walk is found anew.
    Board walked = from;
    for (; likeness->placeOf(*from.man()) != to.man() && !moves.empty() && !moves.front().push;
         moves = moves.subspan(1))
        if (walked.step(moves.front().direction) != moves.front())
            return std::nullopt;
    Route route = walkTo(to, likeness->placeOf(*walked.man())).value();
    for (const Move move : moves)
        route.push_back(likeness->view.apply(move.direction));
    Board played = to;
    Moves carried;
    for (const Direction direction : route) {
        const std::optional<Move> move = played.step(direction);
        if (!move)
            return std::nullopt;
        carried.push_back(*move);
    }
    return carried;
}

} // namespace skn
