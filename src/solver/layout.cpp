#include "solver/layout.hpp"

namespace skn::solver {

std::optional<Layout> Layout::of(const Board& board) {
    const Grid<bool> inside = floodFill(board.width(), board.height(), {*board.man()},
                                        [&](Cell cell, Direction) { return !board.isWall(cell); });
    const std::vector<Cell> cells = inside.cellsWhere([](bool isInside) { return isInside; });
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const int width = right.x - left.x + 1;
    const int height = cells.back().y - cells.front().y + 1;

    Layout layout;
    layout.corner_ = {left.x, cells.front().y};
    layout.transposed_ = width > height;
    // One column of wall serves as both the right rim of a row and the left rim of the next.
    layout.stride_ = std::min(width, height) + 1;
    layout.size_ = layout.stride_ * (std::max(width, height) + 2);
    if (layout.stride_ >= 64 || layout.size_ > SquareSet::mostSquares)
        return std::nullopt;
    for (const Direction direction : allDirections)
        layout.offsets_[static_cast<int>(direction)] =
            layout.squareOf(Cell() + direction) - layout.squareOf(Cell());

    layout.floor_ = layout.goals_ = layout.start_.boxes = layout.none();
    layout.start_.man = layout.squareOf(*board.man());
    for (const Cell cell : cells) {
        layout.floor_.add(layout.squareOf(cell));
        if (board.isGoal(cell))
            layout.goals_.add(layout.squareOf(cell));
        if (board.hasBox(cell))
            layout.start_.boxes.add(layout.squareOf(cell));
    }
    const auto isStray = [&](Cell cell) { return !inside[cell] && board.hasBox(cell) != board.isGoal(cell); };
    layout.hasStrays_ =
        std::ranges::any_of(board.boxes(), isStray) || std::ranges::any_of(board.goals(), isStray);
    return layout;
}

Square Layout::squareOf(Cell cell) const {
    const int x = cell.x - corner_.x;
    const int y = cell.y - corner_.y;
    return transposed_ ? (x + 1) * stride_ + y : (y + 1) * stride_ + x;
}

Cell Layout::cellOf(Square square) const {
    const int along = square % stride_;
    const int row = square / stride_ - 1;
    return {corner_.x + (transposed_ ? row : along), corner_.y + (transposed_ ? along : row)};
}

int Layout::countRegions(SquareSet open) const {
    int count = 0;
    for (; !open.isEmpty(); ++count)
        open -= regionOf(open.first(), open);
    return count;
}

} // namespace skn::solver
