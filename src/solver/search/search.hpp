#pragma once

#include "solver/layout.hpp"

#include <vector>

namespace skn::solver {

/// One way of looking for a solution. Several take turns, so each works in slices and keeps its state between
/// them.
class Search {
public:
    enum class State {
        Running,
        Solved,
        Exhausted, ///< A proof that there is no solution.

    };

    virtual ~Search() = default;

    /// Does a small piece of work, and adds what it cost to `work`. Work is counted, not timed, so that a
    /// search can be repeated. One unit is about one flood fill.
    virtual State step(std::int64_t& work) = 0;
    /// Once solved: the positions from the start to the goals. One box moves between each two.
    const std::vector<Position>& solution() const { return solution_; }
    virtual std::int64_t positions() const = 0;

protected:
    State solvedBy(std::vector<Position> path) {
        solution_ = std::move(path);
        return State::Solved;
    }

private:
    std::vector<Position> solution_;
};

} // namespace skn::solver
