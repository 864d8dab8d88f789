#include "solver/lanes/lane_styles.hpp"

namespace skn::solver {
namespace {

/// Starts within this many steps of the targets are in the way of those behind them, and are packed early.
constexpr int nearby = 3;
constexpr int furtherOut = 6;
/// Treats each target alike: it asks only whether a box could come from far away to it.
constexpr PlanStyle strictOrder{
    .nearDistance = furtherOut, .endlessSupply = true, .oneByOne = true, .parksFar = true};

LaneStyle backwards(LaneStyle style, std::string_view name) {
    style.way = Way::Backwards;
    style.name = name;
    return style;
}

/// For the classic kind: a room of goals, and boxes that must be sorted out on their way there.
LaneStyle packer() {
    return {
        .name = "packer",
        .share = 3,
        .plan = PlanStyle{.nearDistance = nearby},
        .search = {.cells = {StepsLeft, Stranded, Regions},
                   .order = {Stranded, StepsLeft, Regions, Blockers, Doors, Conflicts, Immobility, Distance},
                   .advisors = {StepsLeft, Stranded, Regions, Doors, Conflicts, Unopened, Immobility,
                                Blockers, RouteLength},
                   .prefersFewTrips = true}};
}

/// For goals that can be filled in one order only, from the corners outwards.
LaneStyle stacker() {
    return {.name = "stacker",
            .share = 4,
            .plan = strictOrder,
            .search = {.cells = {StepsLeft, Loose},
                       .order = {StepsLeft, Stranded, Regions, Conflicts, Distance},
                       .advisors = {StepsLeft, Stranded, Regions, Unopened},
                       .watchesBoxes = true}};
}

/// For a cramped start, which is easier to pull the boxes into than to push them out of.
LaneStyle unpacker() {
    return {
        .name = "unpacker",
        .way = Way::Backwards,
        .share = 3,
        .plan = strictOrder,
        .search = {.cells = {StepsLeft, Stranded, Regions},
                   .order = {Stranded, StepsLeft, Regions, Blockers, Doors, Conflicts, Distance, Immobility},
                   .advisors = {StepsLeft, Stranded, Regions},
                   .keepsBestCell = true,
                   .watchesBoxes = true}};
}

/// For mazes in which the boxes block each other long before any can be packed.
LaneStyle untangler() {
    return {.name = "untangler",
            .plan = PlanStyle{.nearDistance = furtherOut, .parksFar = true},
            .search = {.cells = {StepsLeft, Stranded, Regions, Tangled, RoughConflicts},
                       .order = {Tangled, StepsLeft, Stranded, Regions, Blockers, Doors, Conflicts, Distance},
                       .advisors = packer().search.advisors,
                       .keepsBestCell = true}};
}

/// For levels in which it matters which box goes to which goal.
LaneStyle courier() {
    LaneStyle style = packer();
    style.name = "courier";
    style.share = 2;
    style.plan = PlanStyle{.oneByOne = true};
    style.search.prefersFewTrips = false;
    style.search.keepsBestCell = true;
    return style;
}

/// For starts spread over several rooms, whose doors must stay open.
LaneStyle scatterer() {
    return {.name = "scatterer",
            .way = Way::Backwards,
            .plan = PlanStyle{.nearDistance = furtherOut, .parksFar = true},
            .search = {.cells = {StepsLeft, Loose},
                       .order = {StepsLeft, Stranded, Regions, Conflicts, Distance},
                       .advisors = {StepsLeft, Stranded, Regions, Doors, Conflicts},
                       .watchesBoxes = true}};
}

/// For goals that lie among the boxes, where no order of filling is better than another.
LaneStyle matcher() {
    return {.name = "matcher",
            .search = {.cells = {StepsLeft, Regions},
                       .order = {Assigned, Regions, Immobility},
                       .advisors = {Assigned, Regions, StepsLeft, Unopened},
                       .watchesBoxes = true}};
}

/// For dense levels, in which a box must often go the wrong way first.
LaneStyle wanderer() {
    return {.name = "wanderer",
            .kind = LaneStyle::Local,
            .share = 3,
            .local = {.perStep = 2, .radius = 2, .goesDeep = true}};
}

/// For levels that need both: short ways, and boxes that stay on their goals.
LaneStyle climber() {
    return {.name = "climber",
            .kind = LaneStyle::Local,
            .share = 3,
            .local = {.perStep = 4, .perBoxOffTarget = 4}};
}

/// For levels that start with most boxes on goals, through which a small disturbance must travel.
LaneStyle mender() {
    return {.name = "mender", .kind = LaneStyle::Local, .local = {.perBoxOffTarget = 8}};
}

/// For small levels, for proofs that there is no solution, and as a wide target for the lanes of the other
/// way.
LaneStyle sweeper() {
    return {.name = "sweeper", .kind = LaneStyle::Breadth, .share = 1};
}

} // namespace

std::vector<LaneStyle> lanesFor(int workers) {
    const std::vector<LaneStyle> usual{
        packer(),
        backwards(wanderer(), "wanderer back"),
        sweeper(),
        backwards(sweeper(), "sweeper back"),
        climber(),
        stacker(),
        backwards(mender(), "mender back"),
        unpacker(),
        backwards(climber(), "climber back"),
        wanderer(),
        mender(),
        untangler(),
        courier(),
        scatterer(),
        matcher(),
        // For large levels, in which the other lanes get most of the way and then drown in their choices.
        {.name = "relay", .kind = LaneStyle::Relay, .share = 4},
    };
    std::vector<LaneStyle> lanes = usual;
    // A lane can use only one worker at a time, and the shares need some lanes to be waiting.
    for (int seed = 1; std::ssize(lanes) < 2 * workers; ++seed) {
        for (LaneStyle style : usual) {
            style.search.seed = style.local.seed = seed;
            if (style.kind != LaneStyle::Breadth)
                lanes.push_back(style);
        }
    }
    return lanes;
}

std::span<const LaneStyle> relayLanes() {
    static const std::vector<LaneStyle> lanes{wanderer(), backwards(wanderer(), "wanderer back"), climber(),
                                              backwards(matcher(), "matcher back")};
    return lanes;
}

} // namespace skn::solver
