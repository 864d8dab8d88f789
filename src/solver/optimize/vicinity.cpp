#include "solver/optimize/vicinity.hpp"

#include "solver/spelling_out.hpp"

namespace skn::solver {

VicinitySearch::VicinitySearch(const Task& task, Moves solution, Stretch stretch, Metric metric,
                               Vicinity vicinity, Memory& memory)
    : task_(task), layout_(task.layout), solution_(std::move(solution)), stretch_(stretch), metric_(metric),
      vicinity_(vicinity), neighbourhoods_(layout_, task.live, vicinity.radius, memory),
      anchors_(memory, layout_.wordCount()), anchorValues_(&memory), tracks_(layout_.none()),
      waypoints_(&memory), positions_(layout_, memory), costs_(memory), open_(&memory) {
    followSolution();
    costs_[0] = 0;
    open_.emplace_back(0, 0);
}

void VicinitySearch::followSolution() {
    Position position = layout_.start();
    for (std::size_t index = 0; index < stretch_.first; ++index)
        play(layout_, position, solution_[index]);
    Cost cost = 0;
    const auto addAnchor = [&](std::size_t moves) {
        tracks_ |= position.boxes;
        // All ends are one position, with no man. So a level that starts solved may end just where it began.
        const bool isEnd = cost > 0 && position.boxes == task_.targets && task_.manAtEnd == noSquare;
        // Where the solution comes to a position twice, the later time counts, which cuts the loop out.
        const auto [id, isNew] = positions_.insert({position.boxes, isEnd ? noSquare : position.man});
        if (isNew)
            costs_.add(unreached);
        waypoints_.resize(positions_.size());
        waypoints_[id] = {cost, moves};
        position.boxes.packInto(anchors_.addRow());
        const int left = task_.distanceOf(position.boxes);
        lastEstimate_ = cost + costOf(left, left);
        anchorValues_.push_back(static_cast<int>(lastEstimate_ >> 32));
    };
    addAnchor(stretch_.first);
    for (std::size_t index = stretch_.first; index < stretch_.end; ++index) {
        play(layout_, position, solution_[index]);
        cost += costOf(1, solution_[index].push ? 1 : 0);
        if (solution_[index].push)
            addAnchor(index + 1);
    }
}

bool VicinitySearch::step(Work& work) {
    if (open_.empty())
        return false;
    std::ranges::pop_heap(open_, std::greater());
    const auto [estimate, id] = open_.back();
    open_.pop_back();
    const Position position = positions_.at(id);
    const int left = task_.distanceOf(position.boxes);
    work += 10 + 2 * layout_.wordCount();
    if (estimate > costs_[id] + costOf(left, left))
        return true;
    if (id < std::ssize(waypoints_) && waypoints_[id].cost - costs_[id] > gain_) {
        gain_ = waypoints_[id].cost - costs_[id];
        gainAt_ = id;
    }
    if (position.man == noSquare)
        return false;
    expand(id, position, left, work);
    return true;
}

Moves VicinitySearch::best() const {
    if (gain_ == 0)
        return solution_;
    Moves moves(solution_.begin(), solution_.begin() + static_cast<std::ptrdiff_t>(stretch_.first));
    const Moves shortcut = spellOutPushes(layout_, positions_.pathTo(gainAt_));
    moves.insert(moves.end(), shortcut.begin(), shortcut.end());
    moves.insert(moves.end(), solution_.begin() + static_cast<std::ptrdiff_t>(waypoints_[gainAt_].moves),
                 solution_.end());
    return moves;
}

/// The positions of the solution with a lower estimate than this are too far ahead. What has been gained
/// raises the bar, or the vicinity would grow with every gain.
int VicinitySearch::leastValueFor(Cost estimate) const {
    return static_cast<int>((estimate + gain_) >> 32) - vicinity_.slack;
}

/// Finds the positions of the solution that one more push could leave these boxes near to.
void VicinitySearch::findNearAnchors(const SquareSet& boxes, int leastValue, Work& work) {
    const int count = boxes.count();
    nearAnchors_.clear();
    for (auto index =
             static_cast<int>(std::ranges::lower_bound(anchorValues_, leastValue) - anchorValues_.begin());
         index < anchors_.size(); ++work) {
        const int elsewhere = count - boxes.countShared(anchors_.row(index));
        if (elsewhere <= vicinity_.boxes + 1)
            nearAnchors_.emplace_back(index, elsewhere);
        // Each push mends at most one difference, so the next few positions cannot be near either.
        work += layout_.wordCount() / 8;
        index += std::max(1, elsewhere - vicinity_.boxes - 1);
    }
}

/// Whether the boxes, after this push, are near a position of the solution and not too far behind it.
bool VicinitySearch::isInVicinity(const SquareSet& boxes, Square from, Square to, Cost estimate) {
    const int leastValue = leastValueFor(estimate);
    // An estimate never falls along the solution, so the late positions allow the most.
    for (auto near = nearAnchors_.rbegin();
         near != nearAnchors_.rend() && anchorValues_[near->first] >= leastValue; ++near) {
        const auto hasBox = [&](Square square) {
            return SquareSet::has(anchors_.row(near->first), square) ? 1 : 0;
        };
        if (near->second + hasBox(from) - hasBox(to) > vicinity_.boxes)
            continue;
        const SquareSet anchor(layout_.wordCount(), anchors_.row(near->first));
        SquareSet allowed = anchor;
        for (const Square left : anchor - boxes)
            allowed |= vicinity_.radius == 0 ? tracks_ : neighbourhoods_.of(left);
        if (boxes.isWithin(allowed))
            return true;
    }
    return false;
}

void VicinitySearch::offer(const Position& position, Id parent, Cost cost, int left) {
    const bool isEnd = left == 0 && task_.manAtEnd == noSquare;
    const auto [id, isNew] = positions_.insert({position.boxes, isEnd ? noSquare : position.man}, parent);
    if (isNew)
        costs_.add(cost);
    else if (cost >= costs_[id])
        return;
    costs_[id] = cost;
    positions_.setParent(id, parent);
    open_.emplace_back(cost + costOf(left, left), id);
    std::ranges::push_heap(open_, std::greater());
}

void VicinitySearch::expand(Id id, const Position& position, int left, Work& work) {
    const int leastValue = leastValueFor(costs_[id] + costOf(left, left));
    findNearAnchors(position.boxes, leastValue, work);
    if (nearAnchors_.empty())
        return;
    const int longestWalk =
        metric_ == Metric::Moves ? anchorValues_[nearAnchors_.back().first] - leastValue : layout_.size();
    // With as many boxes elsewhere as may be, only one of those can move, or one that the solution moves
    // next.
    SquareSet movable = layout_.none();
    for (const auto& [index, elsewhere] : nearAnchors_)
        movable |= elsewhere < vicinity_.boxes
                       ? position.boxes
                       : position.boxes - SquareSet(layout_.wordCount(), anchors_.row(index));
    SquareSet unseen = layout_.floor() - position.boxes;
    const SquareSet useful = layout_.around(movable);
    const auto push = [&](Square man, int side, int moves) {
        const Square box = layout_.next(man, side);
        const Square to = layout_.next(box, side);
        if (!movable.has(box) || !task_.live.has(to) || position.boxes.has(to))
            return;
        const Cost cost = costs_[id] + costOf(moves, 1);
        const int leftThen = left - task_.distances[box] + task_.distances[to];
        const Cost estimate = cost + costOf(leftThen, leftThen);
        const Position next = task_.after(position.boxes, box, to, oppositeSide(side));
        work += 4 + layout_.wordCount() / 2;
        if (estimate <= lastEstimate_ - gain_ && isInVicinity(next.boxes, box, to, estimate) &&
            !task_.freezesOffTarget(next.boxes, to)) {
            offer(next, id, cost, leftThen);
            work += 10 + layout_.wordCount();
        }
    };
    // The man's walk spreads in rings, until it has met every square from which he can push.
    SquareSet ring = layout_.only(position.man);
    for (int moves = 1; moves <= longestWalk + 1 && !ring.isEmpty() && useful.meets(unseen); ++moves) {
        for (const Square man : ring& useful)
            for (int side = 0; side < 4; ++side)
                push(man, side, moves);
        unseen -= ring;
        ring = layout_.around(ring) & unseen;
        work += layout_.wordCount() + layout_.wordCount() / 2;
    }
}

} // namespace skn::solver
