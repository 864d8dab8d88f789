#include "solver/lanes/local_lane.hpp"

namespace skn::solver {
namespace {

/// What each doubling of a scene's count adds to a step's height. A style's weights are set against this.
constexpr int perDoubling = 4;

} // namespace

LocalLane::LocalLane(const Task& task, LocalStyle style, Memory& memory, std::size_t mostBytes,
                     Workshop& shop)
    : task_(task), style_(style), memory_(memory),
      table_(style.perStep > 0 ? shop.stepTable(task.way) : nullptr), positions_(task.layout, memory),
      neighbourhoods_(task.layout, task.layout.floor(), style.radius, memory), scenes_(memory, mostBytes),
      waiting_(&memory), reachedAtHeight_(&memory) {
    if (table_ != nullptr)
        assignments_.emplace(*table_, memory);
}

std::optional<LocalLane::Step> LocalLane::takeStep() {
    auto& [steps, taken] = waiting_.begin()->second;
    // A queue that has just been emptied is often filled again at once, so it is dropped only now.
    if (taken == steps.size()) {
        waiting_.erase(waiting_.begin());
        return std::nullopt;
    }
    if (!style_.goesDeep)
        return steps[taken++];
    steps.dropLast(1);
    return steps[steps.size()];
}

std::uint64_t LocalLane::sceneOf(const SquareSet& boxes, Square box, int side) {
    return (boxes & neighbourhoods_.of(box)).hash(4 * box + side);
}

Lane::State LocalLane::step(Workshop& shop) {
    if (startsAdded_ < task_.starts.size())
        return add(task_.starts[startsAdded_++], nullptr, noSquare, shop);
    if (waiting_.empty())
        return hasForgotten_ ? State::GaveUp : State::Exhausted;
    // 1. Take a step of the lowest rank.
    shop.work += 10 + task_.layout.wordCount();
    const int rank = waiting_.begin()->first;
    const std::optional<Step> step = takeStep();
    if (!step)
        return State::Running;
    const Square to = task_.layout.next(step->from, sideMovedTo(task_.way, step->side));
    const Position next = task_.after(positions_.at(step->parent).boxes, step->from, to, step->side);
    // 2. If its scene has been seen too often for this rank, it goes back. That costs a tenth of trying it.
    const std::uint64_t scene = sceneOf(next.boxes, to, step->side);
    const auto doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(scenes_.countOf(scene))));
    const int handicap =
        style_.seed == 0
            ? 0
            : static_cast<int>(SquareSet::hashOf(nullptr, 0, (4ULL * to + step->side) * style_.seed) %
                               (2 * perDoubling));
    if (const int due = step->height + handicap + (step->isExcused ? 0 : perDoubling * doublings);
        due > rank) {
        queue(due, *step);
        return State::Running;
    }
    // 3. Make it. Only a new position counts for the scene.
    if (shop.pruner(task_.way).isPlainlyLost(next, to))
        return State::Running;
    const Id known = positions_.size();
    const State state = add(next, &*step, to, shop);
    if (positions_.size() > known)
        scenes_.add(scene);
    return state;
}

/// A start has no step.
Lane::State LocalLane::add(const Position& position, const Step* step, Square moved, Workshop& shop) {
    const SquareSet reach = task_.layout.reachOf(position);
    shop.work += 10 + task_.layout.floodWork();
    const auto [id, isNew] = positions_.insert({position.boxes, reach.first()},
                                               step == nullptr ? PositionTable::none : step->parent);
    if (!isNew)
        return State::Running;
    if (task_.isFinished(position.boxes, reach)) {
        best_ = id;
        return State::Solved;
    }
    if (shop.pruner(task_.way).isLost(position, reach, moved))
        return State::Running;
    if (!assignments_ || (step == nullptr ? assignments_->addStart(id, position, shop.work)
                                          : assignments_->addAfter(id, step->parent, step->from, moved,
                                                                   step->side, shop.work)))
        expand(id, position, reach, shop);
    return State::Running;
}

void LocalLane::expand(Id id, const Position& position, const SquareSet& reach, Workshop& shop) {
    const Layout& layout = task_.layout;
    // On a level too large for assignments, each box counts the steps to its nearest target.
    const auto owedAt = [&](Square box, int side) {
        return assignments_ ? assignments_->current().owedAt(table_->stanceAt(box, side))
                            : task_.distances[box];
    };
    const auto heightAt = [&](Square box, int side) {
        return style_.perStep * std::min(owedAt(box, side), Layout::mostFloor) +
               (task_.targets.has(box) ? 0 : style_.perBoxOffTarget);
    };
    const int steps = assignments_         ? assignments_->current().steps()
                      : style_.perStep > 0 ? task_.distanceOf(position.boxes)
                                           : 0;
    const int height =
        style_.perStep * steps + style_.perBoxOffTarget * (position.boxes - task_.targets).count();
    if (height < lowest_) {
        lowest_ = height;
        best_ = id;
    }
    SquareSet& reached = reachedAtHeight_.try_emplace(height, layout.wordCount()).first->second;
    const bool isExcused = !reach.isWithin(reached);
    reached |= reach;
    const SquareSet live = shop.pruner(task_.way).liveSquaresOf(position.boxes);
    shop.work += 4 * layout.floodWork();
    task_.forEachStep(position.boxes, reach, boxesToTry(task_, position.boxes, reach, shop.work),
                      [&](Square from, Square to, int side) {
                          if (!live.has(to))
                              return;
                          const int then = height + heightAt(to, side) - heightAt(from, side);
                          queue(then, {id, from, static_cast<unsigned>(side), isExcused, then});
                          shop.work += 5;
                      });
}

// Nearly every position has some step that waits, so only a small share of the steps can be kept.
void LocalLane::forget() {
    std::size_t count = 0;
    for (const auto& [rank, queue] : waiting_)
        count += queue.steps.size() - queue.taken;
    Vector<Id> parents(&memory_);
    const std::size_t wanted = std::min<std::size_t>(count / 3, positions_.size() / 2) + 1;
    for (auto& [rank, queue] : waiting_) {
        const int size =
            std::min<int>(queue.steps.size() - queue.taken, static_cast<int>(wanted - parents.size()));
        const int first = style_.goesDeep ? queue.steps.size() - size : queue.taken;
        for (int index = 0; index < size; ++index)
            parents.push_back((queue.steps[index] = queue.steps[first + index]).parent);
        queue.steps.shrinkTo(size);
        queue.taken = 0;
    }
    parents.push_back(best_);
    const Vector<Id> kept = positions_.keepOnly(parents);
    if (assignments_)
        assignments_->keepOnly(kept);
    for (auto& [rank, queue] : waiting_)
        for (int index = 0; index < queue.steps.size(); ++index)
            queue.steps[index].parent = newNumberOf(queue.steps[index].parent, kept);
    best_ = best_ == PositionTable::none ? best_ : newNumberOf(best_, kept);
    hasForgotten_ = true;
    revise();
}

} // namespace skn::solver
