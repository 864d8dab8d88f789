#include "solver/features/feature_search.hpp"

#include "solver/features/sort_key.hpp"

namespace skn::solver {
namespace {

/// Nine positions in ten never get past this many of their usual trips. So only these are stored, and the
/// others are listed again when they are due.
constexpr int tripsStoredAtFirst = 10;

std::uint64_t keyOf(const FeatureList& list, const Features& features) {
    SortKey key;
    for (const Feature feature : list)
        key.then(features[feature], 12);
    return key.value();
}

} // namespace

FeatureSearch::FeatureSearch(const Task& task, const SearchStyle& style, Plan plan, Memory& memory,
                             Workshop& shop)
    : task_(task), style_(style), lister_(task, style, std::move(plan), shop), novelty_(task, memory),
      positions_(task.layout, memory), nodes_(memory), trips_(memory), queue_(memory) {
    if (const StepTable* table = lister_.features().wants(Assigned) ? shop.stepTable(task.way) : nullptr)
        assignments_.emplace(*table, memory);
}

FeatureSearch::State FeatureSearch::step(Workshop& shop) {
    if (startsAdded_ < task_.starts.size())
        return add(task_.starts[startsAdded_++], nullptr, PositionTable::none, shop);
    // 1. Take the lightest trip of the cell whose turn it is.
    shop.work += 20;
    const std::optional<CellQueue::Entry> entry = queue_.pop();
    if (!entry)
        return State::RunDry;
    // 2. Its position may have been shown to be lost since, and then so are all its trips.
    Node& node = nodes_[entry->node];
    const Position position = positions_.at(entry->node);
    Pruner& pruner = shop.pruner(task_.way);
    if (pruner.patterns().matchSince(position, node.patternsKnown))
        return State::Running;
    node.patternsKnown = pruner.patterns().count();
    // 3. The position's next trip takes this one's place in the queue.
    const Trip trip = trips_[node.nextTrip++];
    if (node.nextTrip == node.endOfTrips && node.tripsListed > 0) {
        listTrips(entry->node, position, task_.layout.reachOf(position), shop);
        node.nextTrip = trips_.size();
        storeUsualTrips(node, 8 * node.tripsListed, shop.work);
    }
    queueNextTrip(entry->node);
    // 4. Make the trip.
    const Position next = task_.after(position.boxes, trip.from, trip.to, trip.side);
    return pruner.isPlainlyLost(next, trip.to) ? State::Running : add(next, &trip, entry->node, shop);
}

/// A start has no trip.
FeatureSearch::State FeatureSearch::add(const Position& position, const Trip* trip, Id parent,
                                        Workshop& shop) {
    // 5. A position is known by its boxes and the man's region.
    const SquareSet reach = task_.layout.reachOf(position);
    shop.work += 10 + task_.layout.floodWork();
    const auto [id, isNew] = positions_.insert({position.boxes, reach.first()}, parent);
    if (!isNew)
        return State::Running;
    nodes_.add(trip == nullptr
                   ? Node()
                   : Node{nodes_[parent].record, nodes_[parent].weight + static_cast<int>(trip->weight)});
    nodes_[id].patternsKnown = shop.pruner(task_.way).patterns().count();
    if (task_.isFinished(position.boxes, reach)) {
        best_ = id;
        return State::Finished;
    }
    // 6. The costly tests are made only now, for the few trips that are ever tried.
    if (!isLost(id, position, reach, trip, shop))
        expand(id, position, reach, trip == nullptr ? position.man : trip->to, shop);
    return State::Running;
}

bool FeatureSearch::isLost(Id id, const Position& position, const SquareSet& reach, const Trip* trip,
                           Workshop& shop) {
    Pruner& pruner = shop.pruner(task_.way);
    if (pruner.isLost(position, reach, trip == nullptr ? noSquare : trip->to))
        return true;
    if (assignments_ && !(trip == nullptr ? assignments_->addStart(id, position, shop.work)
                                          : assignments_->addAfter(id, positions_.parentOf(id), trip->from,
                                                                   trip->to, trip->side, shop.work)))
        return true;
    if (!lister_.features().wants(Tangled))
        return false;
    const SquareSet tangle = pruner.tangles().tangleOf(position);
    nodes_[id].tangled = tangle.count();
    return pruner.tangles().isLost({tangle, position.man});
}

void FeatureSearch::expand(Id id, const Position& position, const SquareSet& reach, Square moved,
                           Workshop& shop) {
    // 7. Measure it, and choose its cell.
    const Features own = listTrips(id, position, reach, shop);
    Node& node = nodes_[id];
    const std::uint64_t score = lister_.scoreOf(own);
    const std::uint64_t key = keyOf(style_.cells, own);
    if (!style_.keepsBestCell || score <= node.record.score || key < node.record.key)
        node.record = {score, key, queue_.cellOf(key)};
    if (score < bestScore_) {
        bestScore_ = score;
        best_ = id;
    }
    // 8. If it shows something new, its weight starts afresh.
    if (style_.watchesBoxes && novelty_.isNewPair(key, moved, position.boxes))
        node.weight = std::min(node.weight, 1);
    if (novelty_.isNew(key, position.boxes, reach, style_.watchesBoxes))
        node.weight = 0;
    // 9. Store its best trips, and queue the lightest.
    node.nextTrip = trips_.size();
    lister_.addAdvice(position, trips_, shop);
    storeUsualTrips(node, tripsStoredAtFirst, shop.work);
    queueNextTrip(id);
    queue_.endTurn();
    shop.work += 60;
}

Features FeatureSearch::listTrips(Id id, const Position& position, const SquareSet& reach, Workshop& shop) {
    if (assignments_)
        assignments_->recall(id);
    Features own =
        lister_.features().measure(position, reach, assignments_ ? &assignments_->current() : nullptr, shop);
    own[Tangled] = nodes_[id].tangled;
    lister_.list(position, reach, own, shop);
    return own;
}

void FeatureSearch::storeUsualTrips(Node& node, int end, Work& work) {
    node.tripsListed = lister_.addUsual(node.tripsListed, end, trips_, work) ? end : 0;
    node.endOfTrips = trips_.size();
}

void FeatureSearch::queueNextTrip(Id id) {
    if (const Node& node = nodes_[id]; node.nextTrip < node.endOfTrips)
        queue_.push(node.record.cell, {trips_[node.nextTrip].score,
                                       node.weight + static_cast<int>(trips_[node.nextTrip].weight), id});
}

// What waits deep in a full cell would come last, so that goes, with every position that leads only to such.
void FeatureSearch::forget() {
    Vector<Id> waiting = queue_.thinOut(3);
    // A node that has been listed again has its trips after those of later nodes.
    std::ranges::sort(waiting, {}, [&](Id id) { return nodes_[id].nextTrip; });
    int tripsKept = 0;
    for (const Id id : waiting) {
        Node& node = nodes_[id];
        const int first = tripsKept;
        for (int trip = node.nextTrip; trip < node.endOfTrips; ++trip)
            trips_[tripsKept++] = trips_[trip];
        node.nextTrip = first;
        node.endOfTrips = tripsKept;
    }
    trips_.shrinkTo(tripsKept);
    waiting.push_back(best_);
    const Vector<Id> kept = positions_.keepOnly(waiting);
    nodes_.keepOnly(kept);
    if (assignments_)
        assignments_->keepOnly(kept);
    queue_.renumber(kept);
    best_ = best_ == PositionTable::none ? best_ : newNumberOf(best_, kept);
    novelty_.clear();
}

} // namespace skn::solver
