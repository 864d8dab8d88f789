#include "solver/search/feature_search.hpp"

#include "solver/search/advisors.hpp"
#include "solver/search/sort_key.hpp"

#include <cmath>
#include <utility>

namespace skn::solver {
namespace {

/// The last bits of a score only break ties.
constexpr int distanceBits = 13;
constexpr int mobilityBits = 8;

/// Cells take their turns from the worst to the best, so that a gain is followed up in the same round.
std::uint64_t cellOf(const Features& features, int tangled = 0, int conflicts = 0) {
    return ~SortKey()
                .then(features.stepsLeft, 12)
                .then(features.strays, 12)
                .then(features.regions, 12)
                .then(tangled, 12)
                .then(conflicts, 6)
                .then(1, 1)
                .value();
}

} // namespace

FeatureSearch::FeatureSearch(SearchPruner& pruner, const Obstacles& obstacles, Plan plan, SearchStyle style,
                             Budget& budget)
    : pruner_(pruner), course_(pruner.course()), style_(style),
      features_(course_, obstacles, std::move(plan), budget),
      novelty_(course_, style.novelty == SearchStyle::NewSquares, budget), positions_(course_.layout, budget),
      nodes_(&budget), moves_(&budget), queue_(budget), trips_(&budget), listed_(&budget) {}

Search::State FeatureSearch::step(std::int64_t& work) {
    work += 3 + std::exchange(work_, 0);
    if (startsAdded_ < course_.starts.size())
        return add(course_.starts[startsAdded_++], noSquare, PositionTable::none, 0);
    // 1. Take the lightest move of the cell whose turn it is.
    const std::optional<CellQueue::Entry> entry = queue_.pop();
    if (!entry)
        return State::Exhausted;
    // 2. Its position may have been shown to be lost since, and then so are all its moves.
    Position position = positions_.at(entry->node);
    if (pruner_.isKnownLost(position))
        return State::Running;
    // 3. Make the move. The position's next one takes its place in the queue.
    const Move move = moves_[nodes_[entry->node].nextMove++];
    queueNextMove(entry->node);
    position.boxes.move(move.from, move.to);
    position.man = move.man;
    if (pruner_.isPlainlyLost(position, move.to))
        return State::Running;
    return add(position, move.to, entry->node, entry->weight);
}

Search::State FeatureSearch::add(const Position& position, Square moved, Id parent, int weight) {
    // 4. A position is known by its boxes and the man's region.
    const SquareSet reach = course_.layout.reachOf(position);
    const auto [id, isNew] = positions_.insert({position.boxes, reach.first()}, parent);
    if (!isNew)
        return State::Running;
    nodes_.push_back({parent == PositionTable::none ? Record() : nodes_[parent].record, weight});
    if (course_.isFinished(position.boxes, reach)) {
        std::vector<Position> path = positions_.pathFrom(id);
        if (course_.way == Way::Forwards)
            std::ranges::reverse(path);
        return solvedBy(std::move(path));
    }
    // 5. The costly tests are made only now, for the few moves that are ever tried.
    const std::int64_t testedBefore = pruner_.work();
    if (!pruner_.isLost(position, reach, moved))
        expand(id, position, reach);
    work_ += 10 + pruner_.work() - testedBefore;
    return State::Running;
}

void FeatureSearch::expand(Id id, const Position& position, const SquareSet& reach) {
    const SquareSet tangle = style_.tangles == SearchStyle::NoTangles ? course_.layout.none()
                                                                      : pruner_.tangles().tangleOf(position);
    if (!tangle.isEmpty() && pruner_.tangles().isLost({tangle, position.man}))
        return;
    // 6. List its trips with their features, and put it into its cell.
    const Features own =
        features_.listTrips(position, reach, boxesToTry(course_, position.boxes, reach), trips_);
    work_ += 40 + 2 * std::ssize(trips_);
    Node& node = nodes_[id];
    chooseCell(node, own, tangle.count());
    if (style_.novelty != SearchStyle::NothingIsNew && novelty_.isNew(cellOf(own), position.boxes, reach))
        node.weight = 0;
    // 7. Rank the moves, and queue the lightest.
    listed_.clear();
    for (const Trip& trip : trips_)
        listed_.push_back({scoreOf(trip.features), static_cast<std::int16_t>(trip.from), trip.to.square,
                           static_cast<std::int16_t>(trip.to.square + course_.layout.offset(trip.to.side)),
                           Rank::Usual});
    rankAdvisedMoves(position, own);
    if (style_.prefersFewTrips)
        rankRemoteMoves();
    std::erase_if(listed_, [](const Move& move) { return move.rank == Rank::Lost; });
    std::ranges::sort(listed_, {}, [](const Move& move) {
        return std::tuple(move.rank, move.score, move.from, move.to, move.man);
    });
    node.nextMove = static_cast<std::uint32_t>(moves_.size());
    moves_.insert(moves_.end(), listed_.begin(), listed_.end());
    node.endOfMoves = static_cast<std::uint32_t>(moves_.size());
    queueNextMove(id);
    queue_.endTurn();
}

std::uint64_t FeatureSearch::scoreOf(const Features& features) const {
    SortKey key;
    if (style_.straysFirst)
        key.then(features.strays, 6).then(features.stepsLeft, 10);
    else
        key.then(features.stepsLeft, 10).then(features.strays, 6);
    key.then(features.regions, 7)
        .then(features.blockers, 3)
        .then(features.doors, 5)
        .then(features.conflicts, 11);
    const int immobility = (1 << mobilityBits) - 1 - features.mobility;
    if (style_.draws)
        return key.then(features.distance, distanceBits).then(immobility, mobilityBits).value();
    return key.then(immobility, mobilityBits).then(features.distance, distanceBits).value();
}

void FeatureSearch::chooseCell(Node& node, const Features& own, int tangled) const {
    // Features of a wide range go in by their rough size, or there would be a cell for nearly every position.
    Record mine{.score = scoreOf(own),
                .tangled = tangled,
                .conflicts = style_.cellsByConflicts ? static_cast<int>(std::sqrt(own.conflicts)) : 0};
    if (style_.tangles != SearchStyle::TanglesFirst)
        mine.tangled = static_cast<int>(std::bit_width(static_cast<unsigned>(tangled)));
    mine.cell = cellOf(own, mine.tangled, mine.conflicts);
    const Record& best = node.record;
    const bool isRecord =
        style_.tangles == SearchStyle::TanglesFirst
            ? std::tie(mine.tangled, mine.score) <= std::tie(best.tangled, best.score)
            : mine.score <= best.score || mine.tangled < best.tangled || mine.conflicts < best.conflicts;
    if (isRecord || !style_.keepsBestCell)
        node.record = mine;
}

// Advice that leads to a lost position would be wasted, so it is tested at once, and the next best is asked
// for.
void FeatureSearch::rankAdvisedMoves(const Position& position, const Features& own) {
    constexpr int mostTries = 6;
    for (const Advisor advisor :
         std::span(advisors).first(style_.mainAdvisorsOnly ? mainAdvisors : advisors.size())) {
        for (int tries = 0; tries < mostTries; ++tries) {
            Move* best = nullptr;
            for (std::size_t index = 0; index < listed_.size(); ++index)
                if (Move& move = listed_[index]; (best == nullptr || move.score < best->score) &&
                                                 move.rank != Rank::Lost &&
                                                 advisor(own, trips_[index].features))
                    best = &move;
            if (best == nullptr || best->rank == Rank::Advised)
                break;
            Position next{position.boxes, best->man};
            next.boxes.move(best->from, best->to);
            work_ += 10;
            best->rank = pruner_.isPlainlyLost(next, best->to) ||
                                 pruner_.isLost(next, course_.layout.reachOf(next), best->to)
                             ? Rank::Lost
                             : Rank::Advised;
            if (best->rank == Rank::Advised)
                break;
        }
    }
}

void FeatureSearch::rankRemoteMoves() {
    for (auto first = listed_.begin(); first != listed_.end();) {
        const auto end =
            std::find_if(first, listed_.end(), [&](const Move& move) { return move.from != first->from; });
        const auto best = std::ranges::min_element(
            first, end, {}, [](const Move& move) { return std::pair(move.rank == Rank::Lost, move.score); });
        for (; first != end; ++first)
            if (first != best && first->rank == Rank::Usual && trips_[first - listed_.begin()].to.steps > 1)
                first->rank = Rank::Remote;
    }
}

void FeatureSearch::queueNextMove(Id id) {
    const Node& node = nodes_[id];
    if (node.nextMove == node.endOfMoves)
        return;
    const Move& move = moves_[node.nextMove];
    constexpr int tieBits = distanceBits + mobilityBits;
    const bool isDoubted = style_.doubtsAdvice && move.score >> tieBits >= node.record.score >> tieBits;
    const int weight = move.rank == Rank::Advised ? (isDoubted ? 1 : 0) : (move.rank == Rank::Usual ? 2 : 6);
    queue_.push(node.record.cell, {move.score, node.weight + weight, id});
}

} // namespace skn::solver
