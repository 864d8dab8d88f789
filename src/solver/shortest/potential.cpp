#include "solver/shortest/potential.hpp"

namespace skn::solver {

Potential::Potential(const Task& task, const StepTable* table, Work& work) : owed_(4 * task.layout.size()) {
    const Layout& layout = task.layout;
    if (table == nullptr) {
        for (const Square square : layout.floor())
            std::fill_n(&owed_[4 * square], 4, task.distances[square]);
        atStart_ = task.distanceOf(layout.start().boxes);
        return;
    }
    Assignment assignment(*table);
    assignment.assign(layout.start(), work);
    atStart_ = assignment.steps();
    for (const Square square : layout.floor())
        for (int side = 0; side < 4; ++side)
            owed_[4 * square + side] = assignment.owedAt(table->stanceAt(square, side));
}

} // namespace skn::solver
