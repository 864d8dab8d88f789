#include "solver/lanes/team.hpp"

#include "solver/lanes/breadth_lane.hpp"
#include "solver/lanes/feature_lane.hpp"
#include "solver/lanes/local_lane.hpp"
#include "solver/lanes/relay_lane.hpp"

namespace skn::solver {
namespace {

/// Short at first, so that an easy level ends soon. Later a lane's tables are worth keeping in the cache.
constexpr Work shortestSlice = millisecond / 10;
constexpr Work longestSlice = 3 * millisecond;
/// Each lane joins in this much later than the one before, so that an easy level pays for only one or two.
constexpr Work stagger = millisecond / 4;

} // namespace

Team::Team(const Layout& layout, std::span<const LaneStyle> styles, int workers, Memory& memory,
           std::size_t mostBytes)
    : layout_(layout), memory_(memory), mostBytes_(mostBytes),
      workshops_(layout, workers, memory, mostBytes / 8) {
    for (const LaneStyle& style :
         styles.first(std::min<std::size_t>(styles.size(), MeetingTable::mostLanes))) {
        // Backwards, a level that starts solved would be finished before any move.
        if (layout.startsSolved() && (style.way == Way::Backwards || style.kind == LaneStyle::Relay))
            continue;
        const int number = static_cast<int>(runners_.size());
        runners_.push_back(std::make_unique<Runner>(style, number, memory));
        runners_.back()->work = number * stagger * style.share;
    }
    meetings_.push_back(std::make_unique<MeetingTable>(1 << 11, memory));
}

Work Team::step(int worker) {
    const Turn turn = takeTurn();
    if (turn.runner == nullptr)
        return 0;
    Runner& runner = *turn.runner;
    Workshop& shop = workshops_.of(worker);
    const Work before = shop.work++;
    if (turn.mustForget)
        forget(runner);
    else
        run(turn, shop);
    // Only the relay asks for leads. It starts late, and needs none that is fresh.
    const bool showsLead = runner.lane && turn.work > 4 * shortestSlice && runner.longTurns++ % 4 == 0;
    endTurn(runner, shop.work - before, showsLead ? runner.lane->bestPath() : Path());
    return shop.work - before;
}

Team::Turn Team::takeTurn() {
    const Lock lock(mutex_);
    Runner* const fullest = laneToForget();
    Runner* const runner = fullest != nullptr ? fullest : laneToRun();
    if (runner == nullptr || state_ != State::Running)
        return {};
    runner->isBusy = true;
    // A table that is a third full loses few entries. A larger one is filled anew by each lane.
    constexpr std::size_t growth = 8;
    if (const std::size_t entries = meetings_.back()->size();
        static_cast<std::size_t>(positions_) > entries / 3 &&
        MeetingTable::bytesOf(growth * entries) <= mostBytes_ / 8 && fullest == nullptr)
        meetings_.push_back(std::make_unique<MeetingTable>(growth * entries, memory_));
    return {runner, fullest != nullptr, std::clamp(work_ / 64, shortestSlice, longestSlice),
            meetings_.back().get(), std::exchange(runner->visitors, {})};
}

// The rest of the memory is for a table that doubles within a slice, and for the work of forgetting.
Team::Runner* Team::laneToForget() const {
    if (memory_.used() <= mostBytes_ / 3 * 2)
        return nullptr;
    Runner* fullest = nullptr;
    for (const std::unique_ptr<Runner>& runner : runners_)
        if (!runner->hasEnded && (fullest == nullptr || runner->memory.used() > fullest->memory.used()))
            fullest = runner.get();
    return fullest != nullptr && !fullest->isBusy ? fullest : nullptr;
}

Team::Runner* Team::laneToRun() const {
    const auto turnOf = [](const Runner& runner) {
        return runner.visitors.empty() ? runner.work / runner.style.share : -1;
    };
    Runner* next = nullptr;
    for (const std::unique_ptr<Runner>& runner : runners_)
        if (!runner->isBusy && !runner->hasEnded && (next == nullptr || turnOf(*runner) < turnOf(*next)))
            next = runner.get();
    return next;
}

void Team::endTurn(Runner& runner, Work work, Path lead) {
    work_ += work;
    const Lock lock(mutex_);
    runner.work += work;
    runner.isBusy = false;
    runner.hasEnded = !runner.lane;
    if (lead.size() > 1)
        runner.lead = std::make_shared<const Path>(std::move(lead));
    // A relay has nothing to go on by itself.
    const auto isOut = [](const auto& each) {
        return each->hasEnded || each->style.kind == LaneStyle::Relay;
    };
    if (state_ == State::Running && std::ranges::all_of(runners_, isOut))
        state_ = State::OutOfMemory;
}

std::unique_ptr<Lane> Team::makeLane(Runner& runner, Workshop& shop) {
    const LaneStyle& style = runner.style;
    const Task& task = workshops_.task(style.way);
    switch (style.kind) {
    case LaneStyle::Featured:
        return std::make_unique<FeatureLane>(task, workshops_.task(reversed(style.way)), style.plan,
                                             style.search, runner.memory, shop);
    case LaneStyle::Local:
        return std::make_unique<LocalLane>(task, style.local, runner.memory, mostBytes_ / 64, shop);
    case LaneStyle::Relay:
        return std::make_unique<RelayLane>(layout_, *this, style.search.seed, runner.memory, mostBytes_ / 8);
    default:
        return std::make_unique<BreadthLane>(task, runner.memory);
    }
}

void Team::run(const Turn& turn, Workshop& shop) {
    Runner& runner = *turn.runner;
    const Work end = shop.work + turn.work;
    if (!runner.lane)
        runner.lane = makeLane(runner, shop);
    for (const Path& visitor : turn.visitors)
        meet(runner, visitor);
    shop.pruner(runner.style.way).patterns().catchUp();
    Lane::State state = Lane::State::Running;
    do
        state = runner.lane->step(shop);
    while (state == Lane::State::Running && shop.work < end && state_ == State::Running);
    if (state == Lane::State::Solved)
        finish(State::Solved, runner.style.way, runner.lane->bestPath());
    if (state == Lane::State::Exhausted)
        finish(State::Unsolvable);
    post(runner, *turn.meetings, shop.work);
    if (state == Lane::State::GaveUp)
        runner.lane.reset();
}

void Team::forget(Runner& runner) {
    ++timesForgotten_;
    const std::size_t before = runner.memory.used();
    if (runner.lane)
        runner.lane->forget();
    // A lane that can free so little would do nothing else from now on.
    if (runner.memory.used() >= before - before / 8)
        runner.lane.reset();
    if (const PositionTable* positions = runner.lane ? runner.lane->positions() : nullptr) {
        runner.revision = runner.lane->revision();
        runner.posted = positions->size();
    }
}

void Team::meet(const Runner& runner, const Path& visitor) {
    const PositionTable* positions = runner.lane->positions();
    const PositionTable::Id id = positions == nullptr ? PositionTable::none : positions->find(visitor.back());
    if (id == PositionTable::none)
        return;
    Path path = positions->pathTo(id);
    path.insert(path.end(), visitor.rbegin() + 1, visitor.rend());
    finish(State::Solved, runner.style.way, std::move(path));
}

void Team::post(Runner& runner, MeetingTable& meetings, Work& work) {
    const PositionTable* positions = runner.lane->positions();
    if (positions == nullptr)
        return;
    if (std::exchange(runner.revision, runner.lane->revision()) != runner.lane->revision())
        runner.posted = 0;
    positions_ += positions->size() - runner.posted;
    if (std::exchange(runner.postedTo, &meetings) != &meetings)
        runner.posted = 0;
    work += 2 * (positions->size() - runner.posted);
    for (PositionTable::Id& id = runner.posted; id < positions->size() && state_ == State::Running; ++id) {
        constexpr int fetchedAhead = 8;
        meetings.prefetch(positions->hashAt(std::min(id + fetchedAhead, positions->size() - 1)));
        const int other = meetings.post(positions->hashAt(id), runner.style.way, runner.number);
        if (other == MeetingTable::nobody)
            continue;
        const Lock lock(mutex_);
        // Nearly every hit is true, so a few are enough.
        if (runners_[other]->visitors.size() < 4)
            runners_[other]->visitors.push_back(positions->pathTo(id));
    }
}

std::vector<Team::Lead> Team::leads() {
    const Lock lock(mutex_);
    std::vector<Lead> leads;
    for (const std::unique_ptr<Runner>& runner : runners_)
        if (runner->lead)
            leads.push_back({runner->style.way, runner->lead});
    return leads;
}

void Team::finish(State state, Way way, Path solution) {
    if (way == Way::Backwards)
        std::ranges::reverse(solution);
    const Lock lock(mutex_);
    if (state_ != State::Running)
        return;
    solution_ = std::move(solution);
    state_ = state;
}

} // namespace skn::solver
