#include "solver/shortest/exact_rules.hpp"

namespace skn::solver {

bool ExactRules::enter(BestFirst::Visit& visit, Workshop& shop) const {
    const bool isStart = visit.push.from == noSquare;
    if (!isStart && shop.pruner(task_.way).isPlainlyLost(visit.position, visit.push.to))
        return false;
    visit.reach = task_.layout.reachOf(visit.position);
    shop.work += task_.layout.floodWork();
    // All ends are one position, with no man. So a level that starts solved may end just where it began.
    // Otherwise the man's very square matters only where moves count.
    if (!isStart && visit.position.boxes == task_.targets)
        visit.position.man = noSquare;
    else if (metric_ == Metric::Pushes)
        visit.position.man = visit.reach.first();
    return true;
}

void ExactRules::expand(BestFirst::Visit& visit, Workshop& shop) const {
    const Position& position = visit.position;
    const BestFirst::Push& last = visit.push;
    const bool isStart = last.from == noSquare;
    visit.isEnd = position.man == noSquare;
    Pruner& pruner = shop.pruner(task_.way);
    if (visit.isEnd || pruner.isLost(position, visit.reach, isStart ? noSquare : last.to))
        return;
    Assignment* assignment = table_ != nullptr ? &shop.assignment(task_.way) : nullptr;
    if (assignment != nullptr) {
        std::ranges::copy(visit.notes, assignment->state().begin());
        if (isStart)
            assignment->assign(position, shop.work);
        else
            assignment->move(last.from, table_->stanceAt(last.to, last.side), shop.work);
        std::ranges::copy(assignment->state(), visit.notes.begin());
    }
    const int left = assignment != nullptr ? assignment->steps() : task_.distanceOf(position.boxes);
    if (left >= StepTable::impossible)
        return;
    const auto owedAt = [&](Square box, int side) {
        return assignment != nullptr ? assignment->owedAt(table_->stanceAt(box, side)) : task_.distances[box];
    };
    // Opening a corral first costs no push, but may cost a walk.
    const SquareSet movable = metric_ == Metric::Pushes
                                  ? boxesToTry(task_, position.boxes, visit.reach, shop.work)
                                  : position.boxes;
    const SquareSet live = pruner.liveSquaresOf(position.boxes);
    task_.forEachStep(position.boxes, visit.reach, movable, [&](Square from, Square to, int side) {
        if (const int then = left + owedAt(to, side) - owedAt(from, side);
            live.has(to) && then < StepTable::impossible / 2)
            visit.onward.push_back(
                {last.cost + 1 + then,
                 {.cost = last.cost + 1, .from = from, .to = to, .side = static_cast<unsigned>(side)}});
        shop.work += 6;
    });
    if (metric_ == Metric::Moves)
        addWalks(visit, shop.work);
    // The newest goes first, and that should be the box that is on its way.
    std::partition(visit.onward.begin(), visit.onward.end(),
                   [&](const auto& each) { return each.second.from != last.to; });
}

// The man's walk spreads in rings, until it has met the square of every push.
void ExactRules::addWalks(BestFirst::Visit& visit, Work& work) const {
    const Layout& layout = task_.layout;
    SquareSet unseen = visit.reach;
    SquareSet ring = layout.only(visit.position.man);
    for (std::size_t steps = 0, left = visit.onward.size(); left > 0; ++steps) {
        for (auto& [estimate, push] : visit.onward) {
            if (ring.has(layout.next(push.from, push.side))) {
                estimate += static_cast<int>(steps);
                push.cost += static_cast<int>(steps);
                --left;
            }
        }
        unseen -= ring;
        ring = layout.around(ring) & unseen;
        work += layout.wordCount() + std::ssize(visit.onward) / 4;
    }
}

} // namespace skn::solver
