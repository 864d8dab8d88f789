#include "solver/search/planner.hpp"

#include "solver/deadlocks/freezing.hpp"
#include "solver/search/sort_key.hpp"

#include <utility>

namespace skn::solver {

Planner::Planner(const Course& course, const Course& other, PlanStyle style, Budget& budget)
    : course_(course), other_(other), layout_(course.layout), style_(style), budget_(budget),
      finder_(layout_), matching_(layout_), farStarts_(layout_.none()), supplies_(&budget), jobs_(&budget),
      positions_(layout_, budget), unclaimedSets_(layout_, budget), unclaimedOf_(&budget), nodes_(&budget),
      moves_(&budget), queue_(budget) {
    int farthest = 0;
    for (const Square start : other.targets) {
        startsByPreference_.push_back(start);
        farthest = std::max(farthest, course.distances[start]);
    }
    // What is taken first here is packed last, and far boxes are packed last.
    std::ranges::stable_sort(startsByPreference_, std::greater(),
                             [&](Square start) { return course.distances[start]; });
    for (const Square start : startsByPreference_) {
        const SquareSet only = layout_.none().with(start);
        supplies_.push_back(finder_.squaresOf(stopsLeadingTo(only, other.way, layout_.floor(), finder_)) |
                            only);
        if (course.distances[start] >= std::min(style.nearDistance, farthest))
            farStarts_.add(start);
    }
    for (const Position& start : other.starts)
        add({start, other.targets}, PositionTable::none, 0);
}

bool Planner::claimStart(const SquareSet& reached, const SquareSet& others, SquareSet& unclaimed) {
    if (style_.endlessSupply)
        return reached.meets(farStarts_);
    const SquareSet open = reached & (unclaimed.meets(farStarts_) ? unclaimed & farStarts_ : unclaimed);
    if (open.isEmpty())
        return false;
    // The other boxes must still be able to serve all the other starts. So this one may take only a start
    // that they can do without.
    jobs_.clear();
    for (std::size_t index = 0; index < supplies_.size(); ++index)
        if (const Square start = startsByPreference_[index]; unclaimed.has(start))
            jobs_.push_back(supplies_[index]);
    std::size_t job = 0;
    for (const Square start : startsByPreference_) {
        if (!unclaimed.has(start))
            continue;
        if (open.has(start)) {
            budget_.check();
            work_ += std::ssize(jobs_) / 4;
            std::swap(jobs_[job], jobs_.front());
            if (matching_.match(std::span(jobs_).subspan(1), others, 0) == 0) {
                unclaimed.remove(start);
                return true;
            }
            std::swap(jobs_[job], jobs_.front());
        }
        ++job;
    }
    return false;
}

// Each box of a batch can leave while all the others stand, so they can come in any order.
std::optional<Planner::State> Planner::withBatchTaken(const State& state) {
    const SquareSet& boxes = state.position.boxes;
    const SquareSet reach = layout_.reachOf(state.position);
    budget_.check();
    std::vector<std::pair<int, Square>> leaving;
    std::vector<SquareSet> reached;
    for (const Square box : layout_.around(reach) & boxes) {
        const std::span<const Stop> stops = finder_.tripsOf(other_.way, box, boxes, reach, other_.live);
        work_ += 4 + std::ssize(stops) / 6;
        if (finder_.squaresOf(stops).meets(state.unclaimed)) {
            leaving.emplace_back(static_cast<int>(reached.size()), box);
            reached.push_back(finder_.squaresOf(stops));
        }
    }
    std::ranges::stable_sort(leaving, {}, [&](const auto& each) { return other_.distances[each.second]; });
    State next = state;
    for (const auto& [index, box] : leaving) {
        if (!claimStart(reached[index], next.position.boxes.without(box), next.unclaimed))
            continue;
        next.position.boxes.remove(box);
        if (style_.oneByOne)
            break;
    }
    return next.position.boxes == boxes ? std::nullopt : std::optional(next);
}

void Planner::add(const State& state, PositionTable::Id parent, int weight) {
    const SquareSet& boxes = state.position.boxes;
    const SquareSet reach = layout_.reachOf(state.position);
    const auto [id, isNew] = positions_.insert({boxes, reach.first()}, parent);
    if (!isNew)
        return;
    queue_.endTurn();
    const auto firstMove = static_cast<std::uint32_t>(moves_.size());
    const std::uint64_t cell = SortKey()
                                   .then(boxes.count(), 12)
                                   .then(boxes.countShared(course_.targets), 12)
                                   .then(layout_.countRegions(layout_.floor() - boxes), 12)
                                   .value();
    nodes_.push_back({cell, weight, firstMove, firstMove});
    unclaimedOf_.push_back(unclaimedSets_.insert({state.unclaimed}).first);
    if (boxes.count() < positions_.at(best_).boxes.count())
        best_ = id;
    if (const std::optional<State> next = withBatchTaken(state))
        return add(*next, id, weight);
    listMoves(state.position, reach);
    nodes_[id].endOfMoves = static_cast<std::uint32_t>(moves_.size());
    queueNextMove(id);
}

void Planner::listMoves(const Position& position, const SquareSet& reach) {
    const auto first = std::ssize(moves_);
    const int onTargets = position.boxes.countShared(course_.targets);
    const int regions = layout_.countRegions(layout_.floor() - position.boxes);
    for (const Square box : layout_.around(reach) & position.boxes) {
        const std::span<const Stop> stops =
            finder_.tripsOf(other_.way, box, position.boxes, reach, other_.live);
        work_ += 4 + std::ssize(stops) / 4;
        for (const Stop stop : stops) {
            if (stop.steps == 0)
                continue;
            const int cleared =
                (course_.targets.has(box) ? 1 : 0) - (course_.targets.has(stop.square) ? 1 : 0);
            const int joined = finder_.cuts().countPieces(box) - finder_.cuts().countPieces(stop.square);
            const int distance =
                style_.parksFar ? 1000 + course_.distances[box] - course_.distances[stop.square] : stop.steps;
            moves_.push_back({SortKey()
                                  .then(regions - joined, 12)
                                  .then(onTargets - cleared, 12)
                                  .then(distance, 12)
                                  .value(),
                              static_cast<std::int16_t>(box), stop,
                              static_cast<std::int16_t>(joined > 0 || (cleared > 0 && joined == 0) ? 0 : 1)});
        }
    }
    const auto listed = std::span(moves_).subspan(first);
    std::ranges::sort(listed, {}, [](const Move& move) {
        return std::tuple(move.weight, move.score, move.from, move.to.square, move.to.side);
    });
    // Only the best is free, or the free ones would never run out.
    for (std::size_t index = 1; index < listed.size(); ++index)
        listed[index].weight = 1;
}

void Planner::queueNextMove(PositionTable::Id id) {
    if (const Node& node = nodes_[id]; node.nextMove < node.endOfMoves)
        queue_.push(node.cell, {moves_[node.nextMove].score, node.weight + moves_[node.nextMove].weight, id});
}

bool Planner::step(std::int64_t& work) {
    work += 2 + std::exchange(work_, 0);
    const std::optional<CellQueue::Entry> entry =
        positions_.size() == 0 || positions_.at(best_).boxes.isEmpty() ? std::nullopt : queue_.pop();
    if (!entry)
        return false;
    const Move move = moves_[nodes_[entry->node].nextMove++];
    queueNextMove(entry->node);
    State next{positions_.at(entry->node), unclaimedSets_.at(unclaimedOf_[entry->node]).boxes};
    next.position.boxes.move(move.from, move.to.square);
    next.position.man = move.to.square + layout_.offset(move.to.side);
    if (!freezesOffTarget(other_, next.position.boxes, move.to.square))
        add(next, entry->node, entry->weight);
    return true;
}

Plan Planner::plan() {
    if (positions_.size() == 0)
        return Plan::inAnyOrder(course_);
    Plan plan;
    Position before{layout_.none(), positions_.at(best_).man};
    for (const Position& after : positions_.pathFrom(best_)) {
        if (after.boxes == before.boxes)
            continue;
        const SquareSet batch =
            before.boxes.isWithin(after.boxes) ? after.boxes - before.boxes : layout_.none();
        plan.stages.push_back(
            {before.boxes, layout_.reachOf(before), batch, 0, static_cast<int>(plan.jobs.size())});
        const SquareSet reach = layout_.reachOf(after);
        const bool isLeftOver = before.boxes.isEmpty() && !positions_.at(best_).boxes.isEmpty();
        for (const Square box : batch)
            plan.jobs.push_back(
                isLeftOver
                    ? course_.live
                    : finder_.squaresOf(finder_.tripsOf(other_.way, box, after.boxes, reach, layout_.floor()))
                          .with(box));
        before = after;
    }
    plan.finish(course_);
    return plan;
}

} // namespace skn::solver
