#include "generator/designer.hpp"

#include <algorithm>
#include <cstdlib>

namespace skn::generator {
namespace {

/// Enough to search a good room to its end, and few enough to leave time for a thousand rooms. With ten boxes
/// no search gets to the end, and more rooms gain more. The most take about 200 MiB.
int mostPositionsFor(solver::Work work, int boxes) {
    return static_cast<int>(std::clamp<solver::Work>(work / (boxes < 10 ? 8000 : 30'000), 1200, 500'000));
}

} // namespace

Designer::Designer(const Frame<Squares>& frame, int boxes, Random random, solver::Work& work,
                   solver::Work lastWork)
    : frame_(frame), random_(random), work_(work), firstWork_(work), lastWork_(lastWork),
      finder_(StartFinder::make(frame, mostPositionsFor(lastWork - work, boxes), work)),
      gathersGoals_(random_.oneIn(3)), design_(judged(firstRoom(boxes))) {}

Squares Designer::anyOf(Squares squares) {
    for (int skipped = random_.below(countOf(squares)); skipped > 0; --skipped)
        squares &= squares - 1;
    return firstOf(squares);
}

// It is crowded, because a room in which little can move is quick to search.
Room Designer::firstRoom(int boxes) {
    Room room{.floor = frame_.squareAt({frame_.width() / 2, frame_.height() / 2})};
    while (countOf(room.floor) < std::min(6 + 3 * boxes, countOf(frame_.all())))
        room.floor |= anyOf(frame_.around(room.floor) & frame_.all() & ~room.floor);
    while (countOf(room.goals) < boxes)
        room.goals |= anyOf(room.floor & ~room.goals);
    return room;
}

Room Designer::changed(Room room) {
    do {
        const Squares free = room.floor & ~room.goals;
        const Squares idle = room.goals & design_.start.idleBoxes;
        const Squares goal = anyOf(idle != 0 && random_.oneIn(2) ? idle : room.goals);
        if (random_.oneIn(3)) {
            const Squares place =
                anyOf(random_.oneIn(2) ? free : frame_.around(goal) & frame_.all() & ~room.goals);
            room.goals ^= place == 0 ? 0 : goal | place;
            room.floor |= place;
        } else {
            room.floor ^=
                anyOf(random_.oneIn(2) ? free : frame_.around(room.floor) & frame_.all() & ~room.floor);
        }
    } while (random_.oneIn(2));
    room.floor = frame_.regionOf(firstOf(room.goals), room.floor);
    return room;
}

Design Designer::judged(const Room& room) {
    Design design{room, finder_->bestStartIn(room)};
    // Floor costs a little, or it would spread and slow every search.
    design.score = design.start.score - 3 * countOf(room.floor);
    if (gathersGoals_) {
        const Squares apart = room.goals & ~frame_.regionOf(firstOf(room.goals), room.goals);
        design.score -= apart == 0 ? 0 : std::abs(design.score) / 3;
    }
    return design;
}

bool Designer::step() {
    work_ += 30;
    const Room room = changed(design_.room);
    if ((room.goals & ~room.floor) != 0 || room.floor == room.goals ||
        (room.floor == design_.room.floor && room.goals == design_.room.goals))
        return false;
    // At first a quarter of the score may be given up, and at the end about two box changes.
    const solver::Work planned = std::max<solver::Work>(lastWork_ - firstWork_, 1);
    const auto percentLeft = static_cast<int>(100 * std::max<solver::Work>(lastWork_ - work_, 0) / planned);
    const int mostLoss = 60 + std::max(design_.score, 0) * percentLeft / 400;
    // A draw below a draw is mostly small.
    const int allowedLoss = random_.below(random_.below(mostLoss) + 1);
    Design design = judged(room);
    if (design.score < design_.score - allowedLoss)
        return false;
    design_ = std::move(design);
    return true;
}

} // namespace skn::generator
