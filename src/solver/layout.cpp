#include "solver/layout.hpp"

namespace skn::solver {

std::optional<Layout> Layout::of(const Board& board) {
    const Grid<bool> inside = floodFill(board.width(), board.height(), {*board.man()},
                                        [&](Cell cell, Direction) { return !board.isWall(cell); });
    const std::vector<Cell> cells = inside.cellsWhere([](bool isInside) { return isInside; });
    if (cells.size() > mostFloor)
        return std::nullopt;
    Layout layout(cells);
    layout.start_ = layout.positionOf(board);
    layout.end_.boxes = layout.none();
    for (const Cell cell : cells)
        if (board.isGoal(cell))
            layout.end_.boxes.add(layout.squareOf(cell));
    const auto isLeftOut = [&](Cell cell) {
        return !inside[cell] && board.hasBox(cell) != board.isGoal(cell);
    };
    layout.hasWorkOutOfReach_ =
        std::ranges::any_of(board.boxes(), isLeftOut) || std::ranges::any_of(board.goals(), isLeftOut);
    return layout;
}

Layout Layout::between(const Position& start, const Position& end, const SquareSet& fixed) const {
    Layout part = *this;
    part.floor_ -= fixed;
    part.start_ = {start.boxes - fixed, start.man};
    part.end_ = {end.boxes - fixed, end.man};
    return part;
}

Position Layout::positionOf(const Board& board) const {
    Position position{none(), squareOf(*board.man())};
    for (const Square square : floor_)
        if (board.hasBox(cellOf(square)))
            position.boxes.add(square);
    return position;
}

} // namespace skn::solver
