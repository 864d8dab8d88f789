#include "solver/walker.hpp"

namespace skn::solver {

void Walker::spread(Square origin, Square wanted, const SquareSet& boxes, int most) {
    for (const Square square : met_)
        steps_[square] = tooFar;
    met_.assign(1, origin);
    steps_[origin] = 0;
    for (std::size_t next = 0; next < met_.size() && steps_[met_[next]] < most; ++next) {
        if (wanted != noSquare && steps_[wanted] != tooFar)
            break;
        for (int side = 0; side < 4; ++side) {
            const Square square = layout_.next(met_[next], side);
            if (steps_[square] == tooFar && layout_.floor().has(square) && !boxes.has(square)) {
                steps_[square] = steps_[met_[next]] + 1;
                met_.push_back(square);
            }
        }
    }
    work_ += 2 + std::ssize(met_);
}

int Walker::stepsBetween(Square from, Square to, const SquareSet& boxes, int most) {
    if (most < 0 || !layout_.floor().has(to) || boxes.has(to))
        return tooFar;
    spread(to, from, boxes, most);
    return steps_[from];
}

int Walker::sideOnwardFrom(Square square) const {
    int side = 0;
    while (steps_[layout_.next(square, side)] != steps_[square] - 1)
        ++side;
    return side;
}

std::vector<int> Walker::distancesFrom(Square square, const SquareSet& boxes) {
    spread(square, noSquare, boxes, tooFar);
    return steps_;
}

} // namespace skn::solver
