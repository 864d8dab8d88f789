#pragma once

#include "generator/wish.hpp"
#include "sokoban/random.hpp"
#include "solver/work.hpp"

#include <functional>
#include <stop_token>

namespace skn::generator {

/// The work on one level.
struct Commission {
    const Wish& wish;
    Random random;
    solver::Work mostWork = 0;
    /// Whether a level has been made before. It is empty at first, since that is rare, and asking costs time.
    std::function<bool(const Board&)> isTwin;
    std::stop_token stop;

    solver::Work work = 0;
    Attempt attempt;

    bool hasWorkLeft() const { return work < mostWork && !stop.stop_requested(); }
    /// Takes the level in place of the last, or notes why it will not do.
    bool offer(MadeLevel level) {
        if (wish.difficulty && wish.difficulty->distanceTo(*level.tenths) > 0) {
            attempt.noteMiss(Attempt::Miss::Difficulty, *level.tenths, wish);
            return false;
        }
        if (isTwin && isTwin(level.sketch.board())) {
            attempt.noteMiss(Attempt::Miss::OnlyTwins, 0, wish);
            return false;
        }
        attempt.level = std::move(level);
        return true;
    }
};

void makeNewLevel(Commission& commission);
void makeVariation(Commission& commission);

} // namespace skn::generator
