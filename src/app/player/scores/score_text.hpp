#pragma once

#include "io/translation.hpp"
#include "sokoban/moves.hpp"

namespace skn {

inline QString scoreText(Score score, bool inReverse = false) {
    //: A score, as in "30 moves, 8 pushes".
    return i18n("{}, {}", i18np("%n move", "%n moves", score.moves),
                inReverse ? i18np("%n pull", "%n pulls", score.pushes)
                          : i18np("%n push", "%n pushes", score.pushes));
}

/// As players write it: moves, then pushes.
inline QString shortScoreText(Score score) {
    return qformat("{}/{}", score.moves, score.pushes);
}

} // namespace skn
