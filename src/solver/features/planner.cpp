#include "solver/features/planner.hpp"

#include "solver/features/sort_key.hpp"

#include <tuple>

namespace skn::solver {

Planner::Planner(const Task& task, const Task& other, PlanStyle style, Memory& memory, Workshop& shop)
    : task_(task), other_(other), layout_(task.layout), style_(style), farStarts_(layout_.none()),
      starts_(memory), positions_(layout_, memory), unclaimed_(memory, layout_.wordCount()), nodes_(memory),
      moves_(memory), listed_(&memory), queue_(memory), boxesLeft_(task.targets.count()) {
    starts_.draw(layout_, other.way, other.targets, layout_.floor(), shop.finder, shop.work);
    int farthest = 0;
    for (const Square start : other.targets) {
        startsByPreference_.emplace_back(
            start, Jobs::only(static_cast<int>(startsByPreference_.size()) % Jobs::most));
        farthest = std::max(farthest, task.distances[start]);
    }
    // What is taken first here is packed last, and far boxes are packed last.
    std::ranges::stable_sort(startsByPreference_, std::greater(),
                             [&](const auto& start) { return task.distances[start.first]; });
    for (const Square start : other.targets)
        if (task.distances[start] >= std::min(style.nearDistance, farthest))
            farStarts_.add(start);
    for (auto start = other.starts.rbegin(); start != other.starts.rend(); ++start)
        due_.push_back({*start, other.targets});
}

bool Planner::claimStart(const SquareSet& reached, const SquareSet& others, SquareSet& unclaimed,
                         Work& work) {
    if (style_.endlessSupply)
        return reached.meets(farStarts_);
    const SquareSet open = reached & (unclaimed.meets(farStarts_) ? unclaimed & farStarts_ : unclaimed);
    if (open.isEmpty())
        return false;
    // The other boxes must still be able to serve all the other starts. So this one may take only a start
    // that they can do without.
    Jobs jobs;
    for (const auto& [start, job] : startsByPreference_)
        jobs |= unclaimed.has(start) ? job & starts_.jobs() : Jobs();
    work += 2 * std::ssize(startsByPreference_);
    if (matching_.match(starts_.jobsAt(), jobs, others) > 1)
        return false;
    const Jobs wanted = matching_.shortage().wanted;
    for (const auto& [start, job] : startsByPreference_) {
        if (open.has(start) && (wanted.isEmpty() || wanted.meets(job))) {
            unclaimed.remove(start);
            return true;
        }
    }
    return false;
}

// Each box of a batch can leave while all the others stand, so they can come in any order.
std::optional<Planner::State> Planner::withBatchTaken(const State& state, const SquareSet& reach,
                                                      Workshop& shop) {
    std::vector<Square> boxes;
    for (const Square box : layout_.around(reach) & state.position.boxes)
        boxes.push_back(box);
    std::ranges::stable_sort(boxes, {}, [&](Square box) { return other_.distances[box]; });
    State next = state;
    const Work end = shop.work + mostWorkOfStep;
    for (const Square box : boxes) {
        const SquareSet reached =
            shop.finder.squaresOf(shop.finder.tripsOf(other_.way, box, reach, other_.live));
        if (!reached.meets(state.unclaimed) ||
            !claimStart(reached, next.position.boxes.without(box), next.unclaimed, shop.work))
            continue;
        next.position.boxes.remove(box);
        if (style_.oneByOne || shop.work > end)
            break;
    }
    return next.position.boxes == state.position.boxes ? std::nullopt : std::optional(next);
}

void Planner::add(const State& state, Workshop& shop) {
    const SquareSet& boxes = state.position.boxes;
    const SquareSet reach = layout_.reachOf(state.position);
    shop.work += 3 * layout_.floodWork();
    const auto [id, isNew] = positions_.insert({boxes, reach.first()}, state.parent);
    if (!isNew)
        return;
    queue_.endTurn();
    const std::uint64_t cell = SortKey()
                                   .then(boxes.count(), 12)
                                   .then(boxes.countShared(task_.targets), 12)
                                   .then(layout_.countRegions(layout_.floor() - boxes), 12)
                                   .value();
    nodes_.add({queue_.cellOf(~cell), state.weight, moves_.size(), moves_.size()});
    state.unclaimed.packInto(unclaimed_.addRow());
    if (boxes.count() < boxesLeft_ || best_ == PositionTable::none) {
        best_ = id;
        boxesLeft_ = boxes.count();
    }
    shop.finder.survey(layout_.floor() - boxes);
    if (std::optional<State> next = withBatchTaken(state, reach, shop)) {
        next->parent = id;
        due_.push_back(*next);
        return;
    }
    listMoves(state.position, reach, shop);
    nodes_[id].endOfMoves = moves_.size();
    queueNextMove(id);
}

void Planner::listMoves(const Position& position, const SquareSet& reach, Workshop& shop) {
    const int onTargets = position.boxes.countShared(task_.targets);
    const int regions = layout_.countRegions(layout_.floor() - position.boxes);
    const SquareSet touched = layout_.around(reach) & position.boxes;
    const int enough = enoughStopsFor(touched);
    listed_.clear();
    for (const Square box : touched) {
        const std::span<const Stop> stops = shop.finder.tripsOf(other_.way, box, reach, other_.live, enough);
        for (const Stop& stop : stops.subspan(1)) {
            const int cleared = (task_.targets.has(box) ? 1 : 0) - (task_.targets.has(stop.square) ? 1 : 0);
            const int joined = stops.front().pieces - stop.pieces;
            const int distance =
                style_.parksFar ? 1000 + task_.distances[box] - task_.distances[stop.square] : stop.steps;
            const std::uint64_t score =
                SortKey().then(regions - joined, 9).then(onTargets - cleared, 11).then(distance, 12).value();
            listed_.push_back(
                {static_cast<std::uint32_t>(score), box, stop.square, stop.side,
                 static_cast<std::uint8_t>(joined > 0 || (cleared > 0 && joined == 0) ? 0 : 1)});
        }
    }
    std::ranges::sort(listed_, {}, [](const Move& move) {
        return std::tie(move.weight, move.score, move.from, move.to, move.side);
    });
    shop.work += 6 * std::ssize(listed_);
    for (Move& move : listed_) {
        // Only the best is free, or the free ones would never run out.
        move.weight = &move == listed_.data() ? move.weight : 1;
        moves_.add(move);
    }
}

void Planner::queueNextMove(Id id) {
    if (const Node& node = nodes_[id]; node.nextMove < node.endOfMoves)
        queue_.push(node.cell, {moves_[node.nextMove].score, node.weight + moves_[node.nextMove].weight, id});
}

bool Planner::step(Workshop& shop) {
    if (boxesLeft_ == 0)
        return false;
    if (!due_.empty()) {
        const State state = due_.back();
        due_.pop_back();
        add(state, shop);
        return true;
    }
    const std::optional<CellQueue::Entry> entry = queue_.pop();
    if (!entry)
        return false;
    const Move move = moves_[nodes_[entry->node].nextMove++];
    queueNextMove(entry->node);
    const State next{other_.after(positions_.at(entry->node).boxes, move.from, move.to, move.side),
                     SquareSet(layout_.wordCount(), unclaimed_.row(entry->node)), entry->node, entry->weight};
    shop.work += 2 * layout_.floodWork();
    if (!other_.freezesOffTarget(next.position.boxes, move.to))
        add(next, shop);
    return true;
}

Plan Planner::plan(Workshop& shop) const {
    if (best_ == PositionTable::none)
        return Plan::inAnyOrder(task_);
    Plan plan{.jobsAt = std::vector<Jobs>(layout_.size())};
    // If there are too many jobs, the last ones count, since they are the hardest to do.
    int job = std::min(0, Jobs::most - task_.targets.count());
    Position before{layout_.none(), positions_.at(best_).man};
    for (Id id = best_; id != PositionTable::none; id = positions_.parentOf(id)) {
        const Position after = positions_.at(id);
        if (after.boxes == before.boxes)
            continue;
        Plan::Stage stage{before.boxes, layout_.reachOf(before),
                          before.boxes.isWithin(after.boxes) ? after.boxes - before.boxes : layout_.none()};
        const SquareSet reach = layout_.reachOf(after);
        const bool isLeftOver = id == best_;
        shop.finder.survey(layout_.floor() - after.boxes);
        for (const Square box : stage.batch) {
            if (job++ < 0)
                continue;
            stage.jobs |= Jobs::only(job - 1);
            for (const Square square :
                 isLeftOver
                     ? task_.live
                     : shop.finder.squaresOf(shop.finder.tripsOf(other_.way, box, reach, layout_.floor()))
                           .with(box))
                plan.jobsAt[square] |= Jobs::only(job - 1);
        }
        plan.stages.push_back(stage);
        before = after;
    }
    plan.finish(task_);
    return plan;
}

} // namespace skn::solver
