#pragma once

#include "io/message.hpp"
#include "sokoban/moves.hpp"

namespace skn {

inline QString scoreText(Score score) {
    return qformat("{}, {}", counted(score.moves, "move"), counted(score.pushes, "push"));
}

} // namespace skn
