#include "app/editor/corrections.hpp"

#include <algorithm>

namespace skn {

Sketch corrected(const Sketch& sketch, const Scan& scan, Cell cell, Brush brush) {
    std::vector<Cell> alike = scan.kinds.cellsWhere([&](int kind) { return kind == scan.kinds[cell]; });
    // The outside may look like the floor.
    std::erase_if(alike, [&](Cell each) { return scan.board.isOutside(each) != scan.board.isOutside(cell); });
    const auto doubt = std::ranges::find(scan.doubts, cell, &Scan::Doubt::cell);
    if (doubt == scan.doubts.end()) {
        // What a look stands for is replaced, and not added to, but a box may be told that it is on a goal.
        const bool replaces = brush == Brush::Box && sketch.at(cell) == '.';
        return painted(replaces ? painted(sketch, alike, Brush::Floor) : sketch,
                       brush == Brush::Man ? std::vector{cell} : alike, brush);
    }
    const char next = doubt->couldBe[(doubt->couldBe.find(sketch.at(cell)) + 1) % doubt->couldBe.size()];
    // Cells that look alike but were read as different things differ only by the rules, and so change alone.
    const Sketch read(scan.board.rows());
    if (next == '@' || next == '+' ||
        std::ranges::any_of(alike, [&](Cell each) { return read.at(each) != read.at(cell); }))
        alike = {cell};
    std::vector<PlacedSquare> squares;
    squares.reserve(alike.size());
    for (const Cell each : alike)
        squares.push_back({each, next});
    return sketch.with(squares);
}

} // namespace skn
