#include "solver/features/move_lister.hpp"

#include <tuple>

namespace skn::solver {
namespace {

/// What each feature gets of a score's 64 bits. Larger values than fit count as equal.
constexpr std::array<int, FeatureCount> bitsOfFeature{10, 6, 6, 4, 10, 3, 6, 12, 12, 8, 1, 7, 8, 6};

/// An advisor that only clears the way must not undo any packing, and some must not shut the man out either.
constexpr FeatureSet keepRegions = bitOf(Doors) | bitOf(Conflicts) | bitOf(Immobility);
constexpr FeatureSet keepPacking = keepRegions | bitOf(Unopened) | bitOf(Blockers) | bitOf(RouteLength);

} // namespace

MoveLister::MoveLister(const Task& task, const SearchStyle& style, Plan plan, Workshop& shop)
    : task_(task), style_(style), features_(task, style.features(), std::move(plan), shop) {
    int shift = 64;
    for (const Feature feature : style.order) {
        shift -= bitsOfFeature[feature];
        if (shift >= 0)
            fields_.push_back({feature, (1 << bitsOfFeature[feature]) - 1, shift});
    }
}

std::uint64_t MoveLister::scoreOf(const Features& features) const {
    std::uint64_t score = 0;
    for (const Field& field : fields_)
        score |= static_cast<std::uint64_t>(std::clamp(features[field.feature], 0, field.most))
                 << field.shift;
    return score;
}

FeatureSet MoveLister::advisorsOf(const Features& own, const Features& after) const {
    FeatureSet improved = 0;
    for (const Feature feature : style_.advisors)
        improved |= static_cast<FeatureSet>(after[feature] < own[feature]) << feature;
    return improved & ~((after[StepsLeft] > own[StepsLeft] ? keepPacking : 0) |
                        (after[Regions] > own[Regions] ? keepRegions : 0));
}

void MoveLister::list(const Position& position, const SquareSet& reach, const Features& own, Workshop& shop) {
    const Layout& layout = task_.layout;
    const SquareSet live = shop.pruner(task_.way).liveSquaresOf(position.boxes);
    SquareSet able = layout.none();
    for (int side = 0; side < 4; ++side)
        able |= movableBoxes(layout, task_.way, side, position.boxes, reach, live);
    able &= boxesToTry(task_, position.boxes, reach, shop.work);
    shop.finder.survey(layout.floor() - position.boxes);
    const int enough = enoughStopsFor(able);
    const std::uint64_t salt = style_.seed == 0 ? 0 : position.boxes.hash(style_.seed);
    Features after = own;
    listed_.clear();
    for (const Square box : able) {
        const std::span<const Stop> stops =
            shop.finder.tripsOf(task_.way, box, reach, live, enough, &task_.targets);
        features_.lift(stops.front(), shop.work);
        std::size_t best = listed_.size();
        for (const Stop& stop : stops.subspan(1)) {
            features_.putDown(stop, after, shop.work);
            // The noise is three bits of the last feature.
            const std::uint64_t noise =
                salt * (box * layout.size() + stop.square + 1ULL) >> 61 << fields_.back().shift;
            const Trip::Weight weight = style_.prefersFewTrips && stop.steps > 1 ? Trip::Remote : Trip::Usual;
            listed_.push_back({{scoreOf(after) ^ noise, box, stop.square, stop.side, weight},
                               advisorsOf(own, after),
                               false});
            best = listed_.back().trip.score < listed_[best].trip.score ? listed_.size() - 1 : best;
        }
        listed_[best].trip.weight = Trip::Usual;
    }
    shop.work += 2 * layout.floodWork() + 4 * std::ssize(listed_);
}

// Advice that is plainly lost would be wasted, so the next best is asked for, a few times at most.
void MoveLister::addAdvice(const Position& position, Rows<Trip>& trips, Workshop& shop) {
    constexpr int mostTries = 6;
    const std::span<Candidate> improving(
        std::partition(listed_.begin(), listed_.end(),
                       [](const Candidate& each) { return each.improves == 0; }),
        listed_.end());
    const int first = trips.size();
    for (const Feature advisor : style_.advisors) {
        for (int tries = 0; tries < mostTries; ++tries) {
            Candidate* best = nullptr;
            for (Candidate& each : improving)
                if ((each.improves & bitOf(advisor)) != 0 &&
                    (best == nullptr || each.trip.score < best->trip.score))
                    best = &each;
            if (best == nullptr || best->isTaken)
                break;
            best->isTaken = true;
            Trip trip = best->trip;
            if (shop.pruner(task_.way).isPlainlyLost(
                    task_.after(position.boxes, trip.from, trip.to, trip.side), trip.to)) {
                best->improves = 0;
                continue;
            }
            trip.weight = Trip::Advised;
            trips.add(trip);
            for (int at = trips.size() - 1; at > first && trips[at].score < trips[at - 1].score; --at)
                std::swap(trips[at], trips[at - 1]);
            break;
        }
    }
}

bool MoveLister::addUsual(int first, int end, Rows<Trip>& trips, Work& work) {
    const auto comesFirst = [](const Candidate& one, const Candidate& other) {
        const auto rankOf = [](const Trip& trip) {
            return std::tuple(unsigned{trip.weight}, trip.score, trip.from, Square{trip.to},
                              unsigned{trip.side});
        };
        return rankOf(one.trip) < rankOf(other.trip);
    };
    const bool hasMore = end < std::ssize(listed_);
    end = std::min(end, static_cast<int>(listed_.size()));
    std::nth_element(listed_.begin(), listed_.begin() + end, listed_.end(), comesFirst);
    std::sort(listed_.begin(), listed_.begin() + end, comesFirst);
    // If there are more, the last is added in any case, since taking it is what lists them.
    for (int rank = first; rank < end; ++rank)
        if (!listed_[rank].isTaken || (hasMore && rank + 1 == end))
            trips.add(listed_[rank].trip);
    work += std::ssize(listed_) + 3 * end;
    return hasMore;
}

} // namespace skn::solver
