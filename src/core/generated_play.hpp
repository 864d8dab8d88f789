#pragma once

#include "core/play.hpp"
#include "generator/wish.hpp"

namespace skn {

/// Titled by its number, and with its solution.
inline Play playOf(const MadeLevel& made, int number) {
    const Score score = scoreOf(made.solution);
    const std::string heading =
        "Solution " + std::to_string(score.moves) + '/' + std::to_string(score.pushes) + ' ' + solverCredit;
    return Play(made.sketch.board(), {.title = "Level " + std::to_string(number),
                                      .solutions = {{toLurd(made.solution), heading}}});
}

} // namespace skn
