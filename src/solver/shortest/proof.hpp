#pragma once

#include "solver/shortest/conflict_rules.hpp"
#include "solver/shortest/exact_rules.hpp"
#include "solver/solver.hpp"

namespace skn::solver {

/// Finds a shortest solution. The exact search can do so alone. For pushes two more take turns with it: the
/// search of conflicts raises a lower bound, the usual solver lowers an upper one, and when they meet, that
/// is a proof too.
class Proof final : public Search {
public:
    Proof(Layout layout, Metric metric, Room room);

    Slice step(int worker) override;
    Verdict verdict() const override;
    std::int64_t positions() const override { return positions_; }

private:
    enum Part { Exact, Conflicts, Solutions, Tidying, PartCount };
    /// A search for a bound, with all that it needs. The last worker to leave it frees it.
    struct Bounding {
        Bounding(const Task& task, std::unique_ptr<BestFirst::Rules> rules, int workers, Memory& whole)
            : memory(&whole), rules(std::move(rules)), search(task, *this->rules, workers, memory) {}

        Memory memory;
        std::unique_ptr<BestFirst::Rules> rules;
        BestFirst search;
    };

    Work stepPart(Part part, int worker);
    Work stepBounding(Part part, int worker);
    Work stepSolutions(int worker);
    void conclude();

    Layout layout_;
    Metric metric_;
    Room room_;
    Memory memory_;
    Workshops workshops_;
    std::optional<Potential> potential_;
    std::atomic<std::int64_t> positions_ = 0;
    std::atomic<bool> isOver_ = false;

    mutable Mutex mutex_;
    std::array<Work, PartCount> work_{};
    std::array<bool, PartCount> isRunning_{};
    std::array<std::int64_t, PartCount> positionsOf_{};
    std::array<std::shared_ptr<Bounding>, 2> boundings_;
    std::shared_ptr<Solver> solver_;
    std::optional<Shortener> tidier_;
    int lowerBound_ = 0;
    std::optional<Moves> best_;
    Verdict verdict_;
};

} // namespace skn::solver
