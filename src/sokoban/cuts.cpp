#include "sokoban/cuts.hpp"

namespace skn {

void Cuts::forget() {
    if (clock_ > 1 << 30) {
        std::ranges::fill(nodes_, Node());
        clock_ = 0;
    }
    forgotten_ = clock_;
}

// Most of the time would go to branches here, so the neighbours are sorted out without any.
SKN_INLINE Cuts::Visit Cuts::enter(const SquareSet::Word* open, Square square, Square root, int order) {
    Visit visit{.square = square, .low = order};
    unsigned openSides = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const Square next = grid_.next(square, side);
        const int visited = nodes_[next].order;
        const bool isNew = visited <= forgotten_;
        visit.low = std::min(visit.low, isNew ? order : visited);
        openSides |= static_cast<unsigned>(SquareSet::has(open, next)) << side;
        visit.sidesLeft |= static_cast<unsigned>(isNew) << side;
    }
    visit.sidesLeft &= openSides;
    nodes_[square] = {.order = order,
                      .sum = values_[square],
                      .root = root,
                      .pieces = 1,
                      .openSides = static_cast<std::uint8_t>(openSides)};
    return visit;
}

// The path is a stack of our own, because a board may be a million squares deep.
int Cuts::search(const SquareSet& open, Square root) {
    Visit* path = path_.data();
    Square* unassigned = unassigned_.data();
    int clock = clock_;
    Visit here = enter(open.packed(), root, root, ++clock);
    while (here.sidesLeft != 0 || here.square != root) {
        if (here.sidesLeft != 0) {
            const Square next = grid_.next(here.square, std::countr_zero(here.sidesLeft));
            if (nodes_[next].order > forgotten_) {
                here.sidesLeft &= here.sidesLeft - 1;
                continue;
            }
            *path++ = here;
            *unassigned++ = next;
            here = enter(open.packed(), next, root, ++clock);
            continue;
        }
        const Visit child = here;
        here = *--path;
        const unsigned side = here.sidesLeft & -here.sidesLeft;
        here.sidesLeft -= side;
        Node& node = nodes_[here.square];
        node.sum += nodes_[child.square].sum;
        here.low = std::min(here.low, child.low);
        if (child.low < node.order)
            continue;
        // No edge leads around this square, so all that was entered since the child is one component.
        ++node.pieces;
        node.cutOff += nodes_[child.square].sum;
        node.cutOffSides |= side;
        nodes_[child.square].lastBelow = clock;
        do
            nodes_[*--unassigned].component = child.square;
        while (*unassigned != child.square);
    }
    // The root has no piece above it.
    --nodes_[root].pieces;
    nodes_[root].component = noSquare;
    const int squares = clock - clock_;
    clock_ = clock;
    return squares;
}

} // namespace skn
