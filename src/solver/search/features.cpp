#include "solver/search/features.hpp"

namespace skn::solver {
namespace {

// The two kinds of mobility share one sum.
constexpr int newMobilityShift = 16;

} // namespace

FeatureFinder::FeatureFinder(const Course& course, const Obstacles& obstacles, Plan plan,
                             const Budget& budget)
    : course_(course), layout_(course.layout), obstacles_(obstacles), budget_(budget), plan_(std::move(plan)),
      finder_(layout_), matching_(layout_), router_(course) {}

FeatureFinder::Progress FeatureFinder::progressOf(const SquareSet& boxes, Square man) const {
    int index = static_cast<int>(plan_.stages.size()) - 1;
    while (index > 0 && !(plan_.stages[index].placed.isWithin(boxes) && plan_.stages[index].zone.has(man)))
        --index;
    return {index, plan_.stages[index].stepsLeft - plan_.stages[index].batch.countShared(boxes)};
}

int FeatureFinder::straysOf(const SquareSet& boxes, int stage) {
    return matching_.match(
        std::span(plan_.jobs).subspan(std::min<std::size_t>(plan_.stages[stage].firstJob, plan_.jobs.size())),
        boxes - plan_.stages[stage].placed);
}

/// Gives each square the number of steps that a man there could make a box take. Returns the sum over his
/// reach.
int FeatureFinder::markSteps(const SquareSet& boxes, const SquareSet& reach) {
    std::vector<int>& values = finder_.cuts().values();
    std::ranges::fill(values, 0);
    const SquareSet open = layout_.floor() - boxes;
    int mobility = 0;
    for (int side = 0; side < 4; ++side) {
        for (const Square box : movableBoxes(layout_, course_.way, side, boxes, open, course_.live)) {
            const Square man = box + layout_.offset(side);
            values[man] += reach.has(man) ? 1 : 1 + (1 << newMobilityShift);
            mobility += reach.has(man) ? 1 : 0;
        }
    }
    return mobility;
}

void FeatureFinder::findRoute(const SquareSet& boxes, int stageIndex) {
    const Plan::Stage& stage = plan_.stages[stageIndex];
    const SquareSet& next =
        plan_.stages[std::min<std::size_t>(stageIndex + 1, plan_.stages.size() - 1)].placed;
    const SquareSet fixed = next & boxes & (stage.placed | stage.batch);
    route_ = router_.find(next - boxes, fixed, boxes - fixed);
}

Features FeatureFinder::listTrips(const Position& position, const SquareSet& reach, const SquareSet& movable,
                                  Vector<Trip>& trips) {
    const SquareSet& boxes = position.boxes;
    const Progress progress = progressOf(boxes, position.man);
    Features own{.stepsLeft = progress.stepsLeft,
                 .strays = straysOf(boxes, progress.stage),
                 .regions = layout_.countRegions(layout_.floor() - boxes),
                 .doors = obstacles_.doors().countShared(boxes),
                 .mobility = markSteps(boxes, reach)};
    for (const Square box : boxes) {
        own.conflicts += obstacles_.conflictsOf(box, boxes);
        own.distance += course_.distances[box];
    }
    own.conflicts /= 2;
    findRoute(boxes, progress.stage);
    // With no route at all, the position is as bad as the worst with one.
    own.blockers = route_.carrier == noSquare ? boxes.count()
                                              : route_.squares.countShared(boxes.without(route_.carrier));
    own.routeLength = route_.track.count();
    SquareSet able = layout_.none();
    for (int side = 0; side < 4; ++side)
        able |= movableBoxes(layout_, course_.way, side, boxes, reach, course_.live);
    trips.clear();
    for (const Square box : able& movable)
        addTripsOf(box, position, reach, own, trips);
    return own;
}

void FeatureFinder::addTripsOf(Square box, const Position& position, const SquareSet& reach,
                               const Features& before, Vector<Trip>& trips) {
    budget_.check();
    // First the position without the box.
    const SquareSet others = position.boxes.without(box);
    const std::span<const Stop> stops =
        finder_.tripsOf(course_.way, box, position.boxes, reach, course_.live);
    const Cuts& cuts = finder_.cuts();
    const Progress progress = progressOf(others, position.man);
    const int strays = straysOf(others, progress.stage);
    const SquareSet wanted = matching_.wantedSquares();
    const int conflicts = before.conflicts - obstacles_.conflictsOf(box, others);
    // On these squares the box may change the stage, and only there is the plan looked at again.
    SquareSet decisive = plan_.stages[progress.stage].batch;
    for (std::size_t stage = progress.stage + 1; stage < plan_.stages.size(); ++stage)
        if (const SquareSet missing = plan_.stages[stage].placed - others; missing.count() == 1)
            decisive |= missing;

    for (const Stop stop : stops) {
        if (stop.steps == 0)
            continue;
        const Square to = stop.square;
        const Square man = to + layout_.offset(stop.side);
        const int sum = cuts.sumOn(to, stop.side);
        Features after{.stepsLeft = progress.stepsLeft,
                       .strays = strays - (wanted.has(to) ? 1 : 0),
                       .regions = before.regions - cuts.countPieces(box) + cuts.countPieces(to),
                       .doors =
                           before.doors - (obstacles_.isDoor(box) ? 1 : 0) + (obstacles_.isDoor(to) ? 1 : 0),
                       .conflicts = conflicts + obstacles_.conflictsOf(to, others),
                       .distance = before.distance - course_.distances[box] + course_.distances[to],
                       .mobility = sum & ((1 << newMobilityShift) - 1),
                       .newMobility = sum >> newMobilityShift};
        // The route is not sought again; the box only steps on or off it, or along it.
        after.blockers = before.blockers;
        after.routeLength = before.routeLength;
        if (box != route_.carrier)
            after.blockers += (route_.squares.has(to) ? 1 : 0) - (route_.squares.has(box) ? 1 : 0);
        else
            after.routeLength += route_.track.has(to) ? -stop.steps : stop.steps;
        if (decisive.has(to)) {
            const Progress made = progressOf(others.with(to), man);
            after.stepsLeft = made.stepsLeft;
            if (made.stage != progress.stage)
                after.strays = straysOf(others.with(to), made.stage);
        }
        trips.push_back({box, stop, after});
    }
}

} // namespace skn::solver
