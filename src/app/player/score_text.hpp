#pragma once

#include "io/message.hpp"
#include "sokoban/moves.hpp"

namespace skn {

inline QString scoreText(Score score, bool inReverse = false) {
    return qformat("{}, {}", counted(score.moves, "move"),
                   counted(score.pushes, inReverse ? "pull" : "push"));
}

} // namespace skn
