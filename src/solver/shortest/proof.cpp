#include "solver/shortest/proof.hpp"

#include "solver/spelling_out.hpp"

#include <numeric>

namespace skn::solver {

Proof::Proof(Layout layout, Metric metric, Room room)
    : layout_(std::move(layout)), metric_(metric), room_(room),
      workshops_(layout_, room.workers, memory_, room.memoryBytes / 8) {
    const Task& task = workshops_.task(Way::Forwards);
    Workshop& shop = workshops_.of(0);
    const StepTable* table = shop.stepTable(Way::Forwards);
    boundings_[Exact] = std::make_shared<Bounding>(task, std::make_unique<ExactRules>(task, metric, table),
                                                   room.workers, memory_);
    isRunning_[Exact] = true;
    if (metric == Metric::Moves)
        return;
    potential_.emplace(task, table, shop.work);
    boundings_[Conflicts] = std::make_shared<Bounding>(
        task, std::make_unique<ConflictRules>(task, *potential_), room.workers, memory_);
    // They start late, so that a small level is proved without them.
    for (const Part part : {Conflicts, Solutions}) {
        isRunning_[part] = true;
        work_[part] = 5 * millisecond;
    }
}

Search::Slice Proof::step(int worker) {
    std::array parts{Exact, Conflicts, Solutions, Tidying};
    std::array<bool, PartCount> isRunning{};
    {
        const Lock lock(mutex_);
        std::ranges::sort(parts, {}, [&](Part part) { return std::pair(work_[part], part); });
        isRunning = isRunning_;
    }
    for (const Part part : parts) {
        const Work work = isRunning[part] ? stepPart(part, worker) : 0;
        const Lock lock(mutex_);
        work_[part] += work;
        conclude();
        if (work > 0)
            return sliceOf(work, isOver_);
    }
    return sliceOf(0, isOver_);
}

Work Proof::stepPart(Part part, int worker) {
    if (part == Tidying)
        return tidier_->step(worker);
    return part == Solutions ? stepSolutions(worker) : stepBounding(part, worker);
}

Work Proof::stepBounding(Part part, int worker) {
    std::shared_ptr<Bounding> bounding;
    {
        const Lock lock(mutex_);
        bounding = boundings_[part];
    }
    if (!bounding)
        return 0;
    BestFirst& search = bounding->search;
    Workshop& shop = workshops_.of(worker);
    shop.pruner(Way::Forwards).patterns().catchUp();
    const Work before = shop.work;
    while (shop.work - before < millisecond && search.step(worker, shop)) {
    }
    const bool isOver = search.isOver();
    const int bound = search.lowerBound();
    const Lock lock(mutex_);
    positionsOf_[part] = search.positions();
    lowerBound_ = std::max(
        lowerBound_, part == Exact || bound == BestFirst::endless ? bound : potential_->atStart() + bound);
    if (part == Exact && isOver && bound != BestFirst::endless && isRunning_[part]) {
        Path path = search.path();
        path.front() = layout_.start();
        best_ = spellOutPushes(layout_, path);
    }
    // A proof can forget nothing. A table may double just before the count is looked at.
    const bool isFull =
        memory_.used() > room_.memoryBytes / 2 && bounding->memory.used() > memory_.used() / 3;
    if (isOver || isFull) {
        boundings_[part].reset();
        isRunning_[part] = false;
    }
    return shop.work - before;
}

Work Proof::stepSolutions(int worker) {
    std::shared_ptr<Solver> solver;
    {
        const Lock lock(mutex_);
        if (!solver_ && isRunning_[Solutions])
            solver_ = std::make_shared<Solver>(layout_, Room{room_.memoryBytes / 4, room_.workers},
                                               Solver::ToFewestPushes);
        solver = solver_;
    }
    if (!solver)
        return 0;
    const Work work = solver->step(worker);
    const bool isOver = solver->isOver();
    Verdict found = solver->verdict();
    const Lock lock(mutex_);
    positionsOf_[Solutions] = found.positions;
    if (found.result == Verdict::Result::Unsolvable)
        lowerBound_ = BestFirst::endless;
    if (found.result == Verdict::Result::Solved &&
        (!best_ || scoreOf(found.moves).pushes < scoreOf(*best_).pushes))
        best_ = std::move(found.moves);
    if (isOver) {
        solver_.reset();
        isRunning_[Solutions] = false;
    }
    return work;
}

void Proof::conclude() {
    positions_ = std::accumulate(positionsOf_.begin(), positionsOf_.end(), std::int64_t{0});
    if (isOver_ || tidier_) {
        isOver_ = isOver_ || tidier_->isOver();
        return;
    }
    // A push takes a box to the other colour of a chequered floor, so all solutions have pushes of one
    // parity.
    const bool isProved = best_ && (metric_ == Metric::Moves || scoreOf(*best_).pushes - 1 <= lowerBound_);
    if (isProved)
        verdict_ = {.result = Verdict::Result::Solved, .moves = *best_, .optimal = true};
    else if (lowerBound_ == BestFirst::endless)
        verdict_ = {.result = Verdict::Result::Unsolvable};
    else if (std::ranges::count(isRunning_, true) == 0)
        verdict_ = {.reason = Verdict::Reason::Memory};
    else
        return;
    isRunning_ = {};
    boundings_ = {};
    solver_.reset();
    // Of the many solutions with the fewest pushes, people want one with few moves. They have asked for care,
    // so even a short one gets a few milliseconds.
    if (isProved && metric_ == Metric::Pushes) {
        const Work spent = std::accumulate(work_.begin(), work_.end(), Work{0});
        tidier_.emplace(workshops_.task(Way::Forwards), *best_, metric_, room_.workers, room_.memoryBytes / 2,
                        5 * millisecond + tidyingWork(*best_, spent));
    }
    isRunning_[Tidying] = tidier_.has_value();
    isOver_ = !tidier_;
}

Verdict Proof::verdict() const {
    const Lock lock(mutex_);
    Verdict verdict = verdict_;
    if (tidier_)
        verdict.moves = tidier_->best();
    verdict.positions = positions_;
    return verdict;
}

} // namespace skn::solver
