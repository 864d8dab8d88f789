#pragma once

#include "solver/verdict.hpp"
#include "solver/work.hpp"

#include <stop_token>

namespace skn {

/// How hard a level is for a person. docs/making-levels.md explains the formula.
struct Rating {
    /// In tenths.
    static constexpr int hardest = 100;

    /// Each is a number of doublings, in 256ths.
    struct Terms {
        int careless = 0; ///< The pushes that a careless player needs.
        int patient = 0;  ///< The positions that a patient player tries.
        int walking = 0;  ///< The moves for each push of the solution.
        int tangle = 0;   ///< The returns to a box, past those of an ordinary small level.
    };
    enum class Reason { LeavingGoal, Detours, Interleaving, Traps, FalseTrails, Walking, Length };

    /// `optimal` is about pushes.
    Verdict verdict;
    /// Nothing for a level that is unplayable or unsolvable, or if the rating was stopped. If the solver gave
    /// up, it is a lower bound.
    std::optional<int> tenths;
    std::vector<Reason> reasons;
    Terms terms;
    solver::Work work = 0;

    bool isSolved() const { return verdict.result == Verdict::Result::Solved; }
    int pushes() const { return scoreOf(verdict.moves).pushes; }
};

/// How long the solver may search. A level that is solved either way gets the same rating.
enum class Patience { Brief, Full };

/// Its effort is counted, so the same level always gets the same rating, however it is turned or decorated.
Rating rate(const Board& board, const std::stop_token& stop = {}, Patience patience = Patience::Full);

} // namespace skn
