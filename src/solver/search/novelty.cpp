#include "solver/search/novelty.hpp"

namespace skn::solver {

bool Novelty::isNew(std::uint64_t cell, const SquareSet& boxes, const SquareSet& reach) {
    constexpr std::size_t kinds = 6;
    Vector<SquareSet::Word>& seen = seen_[cell];
    seen.resize(kinds * boxes.words().size());
    auto word = seen.begin();
    SquareSet::Word fresh = 0;
    const auto see = [&](const SquareSet& set) {
        for (const SquareSet::Word bits : set.words()) {
            fresh |= bits & ~*word;
            *word++ |= bits;
        }
    };
    see(reach);
    for (int side = 0; side < 4; ++side)
        see(movableBoxes(course_.layout, course_.way, side, boxes, reach, course_.live));
    if (ofBoxes_)
        see(boxes);
    return fresh != 0;
}

} // namespace skn::solver
