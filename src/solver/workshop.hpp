#pragma once

#include "solver/assignment.hpp"
#include "solver/deadlocks/pruner.hpp"
#include "solver/features/obstacles.hpp"

#include <memory>

namespace skn::solver {

/// One worker's tools. A search borrows them for a slice, so it can go on with any worker.
class Workshop {
public:
    struct Knowledge {
        const Task task;
        PatternLog patterns;
        /// The first worker that needs one of these makes it.
        Mutex mutex;
        std::optional<Obstacles> obstacles;
        std::optional<StepTable> steps;
    };

    Workshop(std::span<Knowledge, 2> ways, Memory& memory, std::size_t mostBytes)
        : finder(ways[0].task.layout, work), ways_(ways), memory_(memory), mostBytes_(mostBytes) {}

    Pruner& pruner(Way way) {
        std::optional<Pruner>& pruner = pruners_[static_cast<int>(way)];
        if (Knowledge& known = ways_[static_cast<int>(way)]; !pruner)
            pruner.emplace(known.task, known.patterns, memory_, mostBytes_ / 2, work);
        return *pruner;
    }

    const Obstacles& obstacles(Way way) {
        Knowledge& known = ways_[static_cast<int>(way)];
        const Lock lock(known.mutex);
        return known.obstacles ? *known.obstacles : known.obstacles.emplace(known.task, work);
    }
    /// Null if the level is too large for one.
    const StepTable* stepTable(Way way) {
        Knowledge& known = ways_[static_cast<int>(way)];
        const Lock lock(known.mutex);
        if (!known.steps && StepTable::suits(known.task))
            known.steps.emplace(known.task, memory_, work);
        return known.steps ? &*known.steps : nullptr;
    }

    /// Room to work out an assignment, for a level that has a table.
    Assignment& assignment(Way way) {
        std::optional<Assignment>& assignment = assignments_[static_cast<int>(way)];
        return assignment ? *assignment : assignment.emplace(*stepTable(way));
    }

    /// All that has been done here.
    Work work = 0;
    TripFinder finder;

private:
    std::span<Knowledge, 2> ways_;
    Memory& memory_;
    std::size_t mostBytes_;
    std::array<std::optional<Pruner>, 2> pruners_;
    std::array<std::optional<Assignment>, 2> assignments_;
};

/// What the searches of one level share: its two tasks, what is proved about them, and each worker's tools.
class Workshops {
public:
    /// They keep to about `mostBytes`.
    Workshops(const Layout& layout, int workers, Memory& memory, std::size_t mostBytes)
        : ways_{{{{layout, Way::Forwards}, {layout, memory, mostBytes / 4}},
                 {{layout, Way::Backwards}, {layout, memory, mostBytes / 4}}}},
          memory_(memory), bytesOfEach_(mostBytes / 2 / workers), workshops_(workers) {}

    const Task& task(Way way) const { return ways_[static_cast<int>(way)].task; }
    int size() const { return static_cast<int>(workshops_.size()); }
    /// Only for that worker to call.
    Workshop& of(int worker) {
        if (!workshops_[worker])
            workshops_[worker] = std::make_unique<Workshop>(ways_, memory_, bytesOfEach_);
        return *workshops_[worker];
    }

private:
    std::array<Workshop::Knowledge, 2> ways_;
    Memory& memory_;
    std::size_t bytesOfEach_;
    std::vector<std::unique_ptr<Workshop>> workshops_;
};

} // namespace skn::solver
