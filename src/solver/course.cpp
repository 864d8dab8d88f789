#include "solver/course.hpp"

namespace skn::solver {

namespace {

std::vector<Position> afterFirstPushes(const Layout& layout, const SquareSet& live) {
    const Position& start = layout.start();
    std::vector<Position> positions;
    for (int side = 0; side < 4; ++side)
        for (const Square box :
             movableBoxes(layout, Way::Forwards, side, start.boxes, layout.reachOf(start), live))
            positions.push_back({start.boxes.without(box).with(box - layout.offset(side)), box});
    return positions;
}

} // namespace

std::span<const Stop> stopsLeadingTo(const SquareSet& targets, Way way, const SquareSet& open,
                                     TripFinder& finder) {
    finder.clear(open);
    for (const Square target : targets& open)
        finder.startAt(target, open);
    return finder.run(reversed(way), open);
}

Course::Course(const Layout& layout, Way way)
    : layout(layout), way(way), targets(way == Way::Forwards ? layout.goals() : layout.start().boxes),
      live(targets), distances(layout.size()) {
    TripFinder finder(layout);
    for (const Stop stop : stopsLeadingTo(targets, way, layout.floor(), finder)) {
        if (!live.has(stop.square))
            distances[stop.square] = stop.steps;
        live.add(stop.square);
    }
    if (way == Way::Forwards) {
        starts = layout.startsSolved() ? afterFirstPushes(layout, live) : std::vector{layout.start()};
        return;
    }
    for (SquareSet open = layout.floor() - layout.goals(); !open.isEmpty();
         open -= layout.reachOf(starts.back()))
        starts.push_back({layout.goals(), open.first()});
}

} // namespace skn::solver
