#include "solver/lost_position_check.hpp"

#include "solver/deadlocks/search_pruner.hpp"

namespace skn {

struct LostPositionCheck::State {
    explicit State(const solver::Layout& layout)
        : layout(layout), course(this->layout, solver::Way::Forwards) {}

    solver::Layout layout;
    solver::Course course;
};

LostPositionCheck::LostPositionCheck(const Board& level) {
    if (const std::optional<solver::Layout> layout = solver::Layout::of(level))
        state_ = std::make_unique<State>(*layout);
}

LostPositionCheck::LostPositionCheck(LostPositionCheck&&) noexcept = default;
LostPositionCheck& LostPositionCheck::operator=(LostPositionCheck&&) noexcept = default;
LostPositionCheck::~LostPositionCheck() = default;

std::vector<Cell> LostPositionCheck::lostBoxes(const Board& position) {
    using namespace solver;
    if (!state_)
        return {};
    const Layout& layout = state_->layout;
    Position packed{layout.none(), layout.squareOf(*position.man())};
    for (const Square square : layout.floor())
        if (position.hasBox(layout.cellOf(square)))
            packed.boxes.add(square);
    // A key press waits for this, so a huge level gets only as much as fits into a frame or so. Nothing is
    // kept between positions, or the answer for one would depend on the way there.
    Budget budget({.time = std::chrono::milliseconds(layout.goals().count() > 40 ? 15 : 1000)});
    std::vector<Cell> cells;
    try {
        for (const Square box : SearchPruner(state_->course, budget).culpritsOf(packed))
            cells.push_back(layout.cellOf(box));
    } catch (const Interruption&) {
        return {};
    }
    return cells;
}

} // namespace skn
