#pragma once

#include "solver/workshop.hpp"

namespace skn::solver {

/// One way of looking for a solution. It keeps its state between steps, so that lanes can take turns.
class Lane {
public:
    enum class State {
        Running,
        Solved,
        Exhausted, ///< A proof that there is no solution.
        GaveUp,    ///< It has nothing left to try, but has left something out.
    };

    virtual ~Lane() = default;

    /// Does a small piece of work, and counts it in the workshop.
    virtual State step(Workshop& shop) = 0;
    /// Frees much of its memory, if it can, by dropping what it would try last. After that it proves nothing.
    virtual void forget() {}

    /// Its positions, for other lanes to meet; null if it has none yet.
    virtual const PositionTable* positions() const = 0;
    /// The way to the one that looks nearest to the end, if it has a view on that. Once solved, to the end.
    virtual Path bestPath() const = 0;
    /// Changes whenever the positions get other numbers.
    int revision() const { return revision_; }

protected:
    void revise() { ++revision_; }

private:
    int revision_ = 0;
};

} // namespace skn::solver
