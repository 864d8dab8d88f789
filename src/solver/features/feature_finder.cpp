#include "solver/features/feature_finder.hpp"

#include <cmath>

namespace skn::solver {
namespace {

// The two kinds of mobility share one sum.
constexpr int newMobilityShift = 16;
constexpr int mostMobility = 255;

int countOf(bool condition) {
    return condition ? 1 : 0;
}

} // namespace

FeatureFinder::FeatureFinder(const Task& task, FeatureSet wanted, Plan plan, Workshop& shop)
    : task_(task), layout_(task.layout), wanted_(wanted), plan_(std::move(plan)),
      obstacles_(wants(Doors) || wants(Conflicts) ? &shop.obstacles(task.way) : nullptr) {
    if (plan_.jobsAt.empty())
        wanted_ &= ~bitOf(Stranded);
    if (wants(Blockers) || wants(RouteLength))
        router_.emplace(task);
}

void FeatureFinder::findStages() {
    wholeStages_.clear();
    nearStages_.clear();
    decisive_ = layout_.none();
    const SquareSet::Word* boxes = position_->boxes.packed();
    for (int index = static_cast<int>(plan_.stages.size()) - 1; index >= 0; --index) {
        const SquareSet::Word* placed = plan_.stages[index].placed.packed();
        int lacking = 0;
        Square lacked = noSquare;
        for (int at = 0; at < layout_.wordCount() && lacking < 2; ++at) {
            if (const SquareSet::Word bits = placed[at] & ~boxes[at]; bits != 0) {
                lacking += (bits & (bits - 1)) == 0 ? 1 : 2;
                lacked = 64 * at + std::countr_zero(bits);
            }
        }
        if (lacking == 0)
            wholeStages_.push_back(index);
        if (lacking == 1) {
            nearStages_.emplace_back(index, lacked);
            decisive_.add(lacked);
        }
    }
}

/// The latest whole stage that does not need the box on `gone`.
int FeatureFinder::stageOf(Square gone, Square man) const {
    for (const int index : wholeStages_)
        if (const Plan::Stage& stage = plan_.stages[index];
            stage.zone.has(man) && (gone == noSquare || !stage.placed.has(gone)))
            return index;
    return 0;
}

int FeatureFinder::stepsLeftAt(int stage, const SquareSet& boxes) const {
    return plan_.stages[stage].stepsLeft - plan_.stages[stage].batch.countShared(boxes);
}

/// Gives each square the number of steps that a man there could make a box take. Returns the sum over his
/// reach.
int FeatureFinder::markSteps(TripFinder& finder) {
    std::vector<int>& values = finder.values();
    std::ranges::fill(values, 0);
    const SquareSet open = layout_.floor() - position_->boxes;
    int mobility = 0;
    for (int side = 0; side < 4; ++side) {
        for (const Square box : movableBoxes(layout_, task_.way, side, position_->boxes, open, task_.live)) {
            const Square man = layout_.next(box, side);
            values[man] += 1 + (countOf(!reach_->has(man)) << newMobilityShift);
            mobility += countOf(reach_->has(man));
        }
    }
    return mobility;
}

void FeatureFinder::findRoute(Workshop& shop) {
    const SquareSet& boxes = position_->boxes;
    const Plan::Stage& stage = plan_.stages[stage_];
    const SquareSet& next = plan_.stages[std::min<std::size_t>(stage_ + 1, plan_.stages.size() - 1)].placed;
    const SquareSet fixed = next & boxes & (stage.placed | stage.batch);
    route_ = router_->find(next - boxes, fixed, boxes - fixed, shop.finder, shop.work);
    // With no route at all, the position is as bad as the worst with one.
    own_[Blockers] = route_.carrier == noSquare ? boxes.count()
                                                : route_.squares.countShared(boxes.without(route_.carrier));
    own_[RouteLength] = route_.track.count();
}

const Features& FeatureFinder::measure(const Position& position, const SquareSet& reach,
                                       Assignment* assignment, Workshop& shop) {
    assignment_ = assignment;
    position_ = &position;
    reach_ = &reach;
    const SquareSet& boxes = position.boxes;
    boxCount_ = boxes.count();
    own_ = {};
    findStages();
    stage_ = stageOf(noSquare, position.man);
    own_[StepsLeft] = stepsLeftAt(stage_, boxes);
    own_[Regions] = 1 + layout_.countRegions(layout_.floor() - boxes - reach);
    own_[Unopened] = 1;
    if (wants(Stranded))
        own_[Stranded] = matching_.match(plan_.jobsAt.data(), plan_.stages[stage_].jobs,
                                         boxes - plan_.stages[stage_].placed);
    if (wants(Doors))
        own_[Doors] = obstacles_->doors().countShared(boxes);
    for (const Square box : boxes) {
        own_[Conflicts] += wants(Conflicts) ? obstacles_->conflictsOf(box, boxes) : 0;
        own_[Distance] += task_.distances[box];
    }
    own_[Conflicts] /= 2;
    own_[RoughConflicts] = static_cast<int>(std::sqrt(own_[Conflicts]));
    own_[Assigned] = assignment_ != nullptr ? assignment_->steps() : own_[Distance];
    if (wants(Loose))
        own_[Loose] = boxCount_ - task_.freezing.frozenOf(boxes).count();
    if (router_)
        findRoute(shop);
    if (wants(Immobility) || wants(Unopened))
        own_[Immobility] = mostMobility - markSteps(shop.finder);
    shop.work += (4 + own_[Regions]) * layout_.floodWork() + 2 * boxCount_ + std::ssize(plan_.stages);
    return own_;
}

void FeatureFinder::lift(const Stop& start, Work& work) {
    const Square box = lifted_ = start.square;
    others_ = position_->boxes;
    others_.remove(box);
    without_ = own_;
    stageWithout_ = stageOf(box, position_->man);
    const Plan::Stage& stage = plan_.stages[stageWithout_];
    without_[StepsLeft] = stageWithout_ == stage_ ? own_[StepsLeft] + countOf(stage.batch.has(box))
                                                  : stepsLeftAt(stageWithout_, others_);
    if (wants(Stranded)) {
        if (stageWithout_ != stage_)
            otherMatching_.match(plan_.jobsAt.data(), stage.jobs, others_ - stage.placed);
        const Matching::Shortage shortage =
            stageWithout_ == stage_ ? matching_.shortage(box) : otherMatching_.shortage();
        without_[Stranded] = shortage.unfilled;
        wantedJobs_ = shortage.wanted;
        work += boxCount_ / 3;
    }
    without_[Regions] -= start.pieces;
    without_[Distance] -= task_.distances[box];
    if (wants(Doors))
        without_[Doors] -= countOf(obstacles_->doors().has(box));
    if (wants(Conflicts))
        without_[Conflicts] -= obstacles_->conflictsOf(box, others_);
    if (router_ && box != route_.carrier)
        without_[Blockers] -= countOf(route_.squares.has(box));
    if (assignment_ != nullptr) {
        assignment_->consider(box);
        work += boxCount_ / 4;
    }
    work += 8;
}

void FeatureFinder::putDown(const Stop& stop, Features& after, Work& work) {
    const Square to = stop.square;
    after[StepsLeft] = without_[StepsLeft] - countOf(plan_.stages[stageWithout_].batch.has(to));
    if (wants(Stranded))
        after[Stranded] = without_[Stranded] - countOf(wantedJobs_.meets(plan_.jobsAt[to]));
    after[Regions] = without_[Regions] + stop.pieces;
    after[Distance] = without_[Distance] + task_.distances[to];
    after[Immobility] = mostMobility - (stop.sum & ((1 << newMobilityShift) - 1));
    after[Unopened] = countOf(stop.sum >> newMobilityShift == 0);
    if (wants(Doors))
        after[Doors] = without_[Doors] + countOf(obstacles_->doors().has(to));
    if (wants(Conflicts))
        after[Conflicts] = without_[Conflicts] + obstacles_->conflictsOf(to, others_);
    // The route is not sought again; the box only steps on or off it, or along it.
    if (router_) {
        const bool carries = lifted_ == route_.carrier;
        after[Blockers] = without_[Blockers] + countOf(!carries && route_.squares.has(to));
        after[RouteLength] = own_[RouteLength] + (!carries               ? 0
                                                  : route_.track.has(to) ? -stop.steps
                                                                         : stop.steps);
    }
    after[Assigned] = assignment_ != nullptr ? own_[Assigned] + assignment_->changeIfMovedTo(to, stop.side)
                                             : after[Distance];
    if (!decisive_.has(to) && to != lifted_)
        return;
    // Only on these squares can the box complete a later stage.
    const Square man = layout_.next(to, stop.side);
    int reached = stageOf(to == lifted_ ? noSquare : lifted_, man);
    for (const auto& [index, lacked] : nearStages_)
        if (index > reached && lacked == to && plan_.stages[index].zone.has(man) &&
            !plan_.stages[index].placed.has(lifted_))
            reached = index;
    if (reached == stageWithout_)
        return;
    const SquareSet boxes = others_.with(to);
    after[StepsLeft] = stepsLeftAt(reached, boxes);
    if (wants(Stranded))
        after[Stranded] = otherMatching_.match(plan_.jobsAt.data(), plan_.stages[reached].jobs,
                                               boxes - plan_.stages[reached].placed);
    work += 8 + boxCount_;
}

} // namespace skn::solver
