#pragma once

#include "solver/matching.hpp"
#include "solver/memory.hpp"
#include "solver/task.hpp"

namespace skn::solver {

/// Which of some targets a lone box could get to from each square of the open floor. Each target is a job, in
/// the order of their squares. Where there are too many, they share the numbers.
class SupplyMap {
public:
    explicit SupplyMap(Memory& memory) : jobsAt_(&memory) {}

    void draw(const Layout& layout, Way way, const SquareSet& targets, const SquareSet& open,
              TripFinder& finder, Work& work);

    const Jobs* jobsAt() const { return jobsAt_.data(); }
    /// Empty if they share numbers.
    Jobs jobs() const { return jobs_; }
    /// The squares that supply any target.
    const SquareSet& live() const { return live_; }

private:
    Vector<Jobs> jobsAt_;
    Jobs jobs_;
    SquareSet live_;
};

/// Finds positions in which the targets cannot each get a box of their own.
///
/// Why it is sound: frozen boxes are walls for good, and all others are ignored, which only adds ways.
class SupplyTest {
public:
    SupplyTest(const Task& task, Memory& memory, std::size_t mostBytes, Work& work);

    /// The frozen boxes must all be on targets.
    bool isShort(const SquareSet& boxes, const SquareSet& frozen);
    /// After isShort() has said no: the squares that are still live beside those frozen boxes.
    const SquareSet& live() const { return last_->live(); }
    /// After it has said yes: the boxes for which no target is left.
    SquareSet idleOf(const SquareSet& loose) const;

private:
    struct Known {
        SquareSet frozen;
        SupplyMap map;
    };

    const Task& task_;
    Memory& memory_;
    Work& work_;
    TripFinder finder_;
    Matching matching_;
    /// The maps for recent sets of frozen boxes, and for each hash the one that may fit.
    Vector<Known> known_;
    std::size_t mostKnown_;
    std::size_t drawn_ = 0;
    std::vector<std::uint16_t> placeOfHash_;
    const SupplyMap* last_ = nullptr;
};

} // namespace skn::solver
