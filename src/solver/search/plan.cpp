#include "solver/search/plan.hpp"

namespace skn::solver {

Plan Plan::inAnyOrder(const Course& course) {
    Plan plan{{{course.layout.none(), course.layout.floor(), course.targets}}};
    plan.finish(course);
    return plan;
}

void Plan::finish(const Course& course) {
    stages.push_back(
        {course.targets, course.layout.floor(), course.layout.none(), 0, static_cast<int>(jobs.size())});
    for (auto index = std::ssize(stages) - 2; index >= 0; --index)
        stages[index].stepsLeft = stages[index + 1].stepsLeft + std::max(1, stages[index].batch.count());
}

} // namespace skn::solver
