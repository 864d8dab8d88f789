#include "solver/lost_position_check.hpp"

#include "solver/deadlocks/pruner.hpp"

namespace skn {

struct LostPositionCheck::State {
    explicit State(solver::Layout layout)
        : layout(std::move(layout)), task(this->layout, solver::Way::Forwards) {}

    solver::Layout layout;
    solver::Task task;
};

LostPositionCheck::LostPositionCheck(const Board& level) {
    if (std::optional<solver::Layout> layout = solver::Layout::of(level))
        state_ = std::make_unique<State>(std::move(*layout));
}

LostPositionCheck::LostPositionCheck(LostPositionCheck&&) noexcept = default;
LostPositionCheck& LostPositionCheck::operator=(LostPositionCheck&&) noexcept = default;
LostPositionCheck::~LostPositionCheck() = default;

std::vector<Cell> LostPositionCheck::lostBoxes(const Board& position) {
    using namespace solver;
    if (!state_)
        return {};
    const Layout& layout = state_->layout;
    // Nothing is kept between positions, or the answer for one would depend on the way there.
    constexpr std::size_t mostBytes = 16 << 20;
    Memory memory;
    Work work = 0;
    PatternLog log(layout, memory, mostBytes);
    Pruner pruner(state_->task, log, memory, mostBytes, work);
    std::vector<Cell> cells;
    // A key press waits for this, so it gets about as much as fits into a frame.
    for (const Square box : pruner.culpritsOf(layout.positionOf(position), 10 * millisecond))
        cells.push_back(layout.cellOf(box));
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

} // namespace skn
