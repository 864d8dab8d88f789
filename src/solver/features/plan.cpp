#include "solver/features/plan.hpp"

namespace skn::solver {

Plan Plan::inAnyOrder(const Task& task) {
    Plan plan{{{task.layout.none(), task.layout.floor(), task.targets}}};
    plan.finish(task);
    return plan;
}

void Plan::finish(const Task& task) {
    stages.push_back({task.targets, task.layout.floor(), task.layout.none()});
    for (auto index = std::ssize(stages) - 2; index >= 0; --index) {
        stages[index].stepsLeft = stages[index + 1].stepsLeft + std::max(1, stages[index].batch.count());
        stages[index].jobs |= stages[index + 1].jobs;
    }
}

} // namespace skn::solver
