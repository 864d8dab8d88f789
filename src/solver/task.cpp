#include "solver/task.hpp"

namespace skn::solver {
namespace {

/// Returns the live squares.
SquareSet measureDistances(const Layout& layout, Way way, const SquareSet& targets,
                           std::vector<int>& distances) {
    Work work = 0;
    TripFinder finder(layout, work);
    finder.survey(layout.floor());
    SquareSet live = targets;
    for (const Stop& stop : finder.stopsLeadingTo(way, targets)) {
        if (!live.has(stop.square))
            distances[stop.square] = stop.steps;
        live.add(stop.square);
    }
    return live;
}

} // namespace

Task::Task(const Layout& layout, Way way)
    : layout(layout), way(way), targets((way == Way::Forwards ? layout.end() : layout.start()).boxes),
      manAtEnd((way == Way::Forwards ? layout.end() : layout.start()).man), distances(layout.size()),
      live(measureDistances(layout, way, targets, distances)),
      freezing(layout, layout.floor(), live, way == Way::Backwards) {
    const Position& start = way == Way::Forwards ? layout.start() : layout.end();
    if (way == Way::Forwards && layout.startsSolved() && manAtEnd == noSquare) {
        forEachStep(start.boxes, layout.reachOf(start), start.boxes, [&](Square from, Square to, int side) {
            starts.push_back(after(start.boxes, from, to, side));
        });
    } else if (start.man != noSquare) {
        starts.push_back(start);
    } else {
        for (SquareSet open = layout.floor() - start.boxes; !open.isEmpty();
             open -= layout.reachOf(starts.back()))
            starts.push_back({start.boxes, open.first()});
    }
}

} // namespace skn::solver
