#include "sokoban/sketch.hpp"

#include <algorithm>

namespace skn {

Area Area::between(Cell one, Cell other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

bool Area::contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
}

Area Area::including(Cell cell) const {
    return isEmpty() ? Area{cell, cell} : Area{between(first, cell).first, between(last, cell).last};
}

Area Area::grownBy(int margin) const {
    return {{first.x - margin, first.y - margin}, {last.x + margin, last.y + margin}};
}

Area Area::movedTo(Cell corner) const {
    return {corner, {corner.x + width() - 1, corner.y + height() - 1}};
}

std::vector<Cell> Area::cells() const {
    std::vector<Cell> all;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            all.push_back({x, y});
    return all;
}

Sketch::Sketch(std::span<const std::string> rows, Cell corner) : board_(Board::fromRows(rows)) {
    // The board has dropped the blank margins, so its corner is that far in.
    Area used;
    for (int y = 0; y < std::ssize(rows); ++y)
        if (const std::size_t x = rows[y].find_first_not_of(" -_"); x != std::string::npos)
            used = used.including({corner.x + static_cast<int>(x), corner.y + y});
    corner_ = used.first;
}

Area Sketch::bounds() const {
    return {corner_, fromBoard({board_.width() - 1, board_.height() - 1})};
}

char Sketch::at(Cell cell) const {
    const Cell own = toBoard(cell);
    if (board_.isWall(own))
        return '#';
    return floorSymbol(board_.isGoal(own), board_.hasBox(own), board_.hasMan(own));
}

std::vector<std::string> Sketch::rowsIn(Area area) const {
    std::vector<std::string> rows(area.height(), std::string(area.width(), ' '));
    for (int y = 0; y < area.height(); ++y)
        for (int x = 0; x < area.width(); ++x)
            rows[y][x] = at({area.first.x + x, area.first.y + y});
    return rows;
}

Sketch Sketch::with(std::span<const PlacedSquare> squares) const {
    Area area = bounds();
    for (const PlacedSquare& each : squares)
        if (each.square != ' ')
            area = area.including(each.cell);
    std::vector<std::string> rows = rowsIn(area);
    for (const PlacedSquare& each : squares)
        if (area.contains(each.cell))
            rows[each.cell.y - area.first.y][each.cell.x - area.first.x] = each.square;
    return Sketch(rows, area.first);
}

} // namespace skn
