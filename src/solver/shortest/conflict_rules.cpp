#include "solver/shortest/conflict_rules.hpp"

namespace skn::solver {

ConflictRules::ConflictRules(const Task& task, const Potential& potential)
    : task_(task), potential_(potential) {
    const Layout& layout = task.layout;
    for (int side = 0; side < 4; ++side) {
        thrifty_[side] = layout.none();
        for (const Square square : task.live)
            if (const Square to = layout.next(square, oppositeSide(side));
                task.live.has(to) && potential.wasteOf(square, to, side) == 0)
                thrifty_[side].add(square);
    }
}

bool ConflictRules::enter(BestFirst::Visit& visit, Workshop& shop) const {
    Position& position = visit.position;
    Pruner& pruner = shop.pruner(task_.way);
    if (visit.push.from != noSquare &&
        (task_.freezesOffTarget(position.boxes, visit.push.to) ||
         pruner.patterns().matchAt(position, visit.push.to, Patterns::OfBoxesAlone)))
        return false;
    position.boxes = pruner.tangles().tangleOf(position, &thrifty_);
    visit.reach = task_.layout.reachOf(position);
    position.man = visit.reach.first();
    return true;
}

void ConflictRules::expand(BestFirst::Visit& visit, Workshop& shop) const {
    const SquareSet& boxes = visit.position.boxes;
    visit.isEnd = boxes.isEmpty();
    if (visit.isEnd ||
        shop.pruner(task_.way).learnsThatLost(visit.position, visit.reach,
                                              visit.push.from == noSquare ? noSquare : visit.push.to))
        return;
    task_.forEachStep(boxes, visit.reach, boxesToTry(task_, boxes, visit.reach, shop.work),
                      [&](Square from, Square to, int side) {
                          if (const int waste = potential_.wasteOf(from, to, side);
                              waste < StepTable::impossible / 2)
                              visit.onward.push_back({visit.push.cost + waste,
                                                      {.cost = visit.push.cost + waste,
                                                       .from = from,
                                                       .to = to,
                                                       .side = static_cast<unsigned>(side)}});
                          shop.work += 4;
                      });
}

} // namespace skn::solver
