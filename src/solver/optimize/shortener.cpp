#include "solver/optimize/shortener.hpp"

#include "solver/optimize/reordering.hpp"
#include "solver/spelling_out.hpp"

namespace skn::solver {
namespace {

constexpr int anywhere = 60;
constexpr int onTracks = 0;
/// Cheapest first.
constexpr std::array<Vicinity, 18> vicinities{{{1, 3, 4},
                                               {1, 3, 12},
                                               {1, onTracks, 12},
                                               {2, 1, 12},
                                               {1, anywhere, 24},
                                               {2, 3, 12},
                                               {2, onTracks, 6},
                                               {3, 1, 12},
                                               {1, anywhere, 100},
                                               {2, onTracks, 20},
                                               {3, onTracks, 8},
                                               {3, 3, 16},
                                               {2, anywhere, 40},
                                               {4, onTracks, 12},
                                               {3, anywhere, 24},
                                               {4, anywhere, 30},
                                               {6, anywhere, 40},
                                               {100, anywhere, 200}}};

/// The first place from this one on that comes right after a push.
std::size_t afterPush(const Moves& moves, std::size_t place) {
    while (place > 0 && place < moves.size() && !moves[place - 1].push)
        ++place;
    return std::min(place, moves.size());
}

/// Between each two positions that both solutions pass, takes the shorter of their ways.
Moves bestOfBoth(const Layout& layout, const Moves& one, const Moves& other, Metric metric) {
    Memory memory;
    PositionTable passed(layout, memory);
    std::vector<std::size_t> places;
    Position position = layout.start();
    for (std::size_t index = 0; index < one.size(); ++index) {
        play(layout, position, one[index]);
        if (one[index].push && passed.insert(position).second)
            places.push_back(index + 1);
    }
    Moves best;
    std::array<std::size_t, 2> joined{};
    const auto join = [&](std::size_t placeInOne, std::size_t placeInOther) {
        const std::span<const Move> first(one.data() + joined[0], placeInOne - joined[0]);
        const std::span<const Move> second(other.data() + joined[1], placeInOther - joined[1]);
        const auto shorter =
            lengthBy(metric, scoreOf(second)) < lengthBy(metric, scoreOf(first)) ? second : first;
        best.insert(best.end(), shorter.begin(), shorter.end());
        joined = {placeInOne, placeInOther};
    };
    position = layout.start();
    for (std::size_t index = 0; index < other.size(); ++index) {
        play(layout, position, other[index]);
        if (const PositionTable::Id id = other[index].push ? passed.find(position) : PositionTable::none;
            id != PositionTable::none && places[id] > joined[0])
            join(places[id], index + 1);
    }
    join(one.size(), other.size());
    return best;
}

bool leavesManAtEnd(const Task& task, const Moves& moves) {
    Position position = task.layout.start();
    for (const Move move : moves)
        play(task.layout, position, move);
    return task.manAtEnd == noSquare || position.man == task.manAtEnd;
}

} // namespace

Work tidyingWork(const Moves& solution, Work spent) {
    // This much brings the classic levels to within a tenth of their best solutions, and is next to nothing
    // for a small level. Nobody should wait long for it.
    const Work moves = std::ssize(solution);
    return std::min(spent / 20 + 12 * moves * moves, 250 * millisecond);
}

Shortener::Shortener(const Task& task, Moves solution, Metric metric, int workers, std::size_t mostBytes,
                     Work mostWork)
    // A table may double just before the count is looked at.
    : task_(task), metric_(metric), bytesOfEach_(mostBytes / 2 / workers), desks_(workers),
      // More than a few vicinities at once would mostly find the same gains.
      stretches_((workers + 3) / 4), workLeft_(mostWork), best_(std::move(solution)) {}

Moves Shortener::best() const {
    const Lock lock(mutex_);
    return best_;
}

bool Shortener::startSearch(Desk& desk) {
    const Lock lock(mutex_);
    if (nextSearch_ == vicinities.size() * stretches_ || workLeft_ <= 0) {
        isOver_ = searching_ == 0;
        return false;
    }
    // The stretches overlap by half, so that no gain is always cut in two.
    const std::size_t half = best_.size() / (stretches_ + 1) + 1;
    const std::size_t first = nextSearch_ % stretches_ * half;
    const Stretch stretch{afterPush(best_, first), afterPush(best_, first + 2 * half)};
    desk.search.emplace(task_, best_, stretch, metric_, vicinities[nextSearch_++ / stretches_], desk.memory);
    ++searching_;
    return true;
}

Work Shortener::step(int worker) {
    Desk& desk = desks_[worker];
    if (!desk.search && needsRearranging_.exchange(false))
        return rearrange();
    if (!desk.search && !startSearch(desk))
        return 0;
    VicinitySearch& search = *desk.search;
    const int known = search.positions();
    Work work = 100;
    bool goesOn = true;
    for (const Work slice = std::min<Work>(millisecond, workLeft_); goesOn && work < slice;)
        goesOn = search.step(work);
    positions_ += search.positions() - known;
    const bool isFull = desk.memory.used() > bytesOfEach_;
    wasShortOfMemory_ = wasShortOfMemory_ || isFull;
    const bool ends = (workLeft_ -= work) <= 0 || isFull || !goesOn;
    // A long search hands in its gains on the way, since it may never be given the time to end.
    if (search.takeNews())
        take(search.best());
    if (ends) {
        const Lock lock(mutex_);
        // A better solution has new neighbours, so the cheap searches are worth another try.
        if (search.hasGained()) {
            needsRearranging_ = true;
            nextSearch_ = 0;
        }
        --searching_;
    }
    if (ends)
        desk.search.reset();
    return work;
}

Work Shortener::rearrange() {
    Work work = 1;
    const Moves before = best();
    const Moves found =
        rerouted(task_.layout, reordered(task_.layout, before, work), metric_ == Metric::Pushes, work);
    workLeft_ -= work;
    if (lengthBy(metric_, scoreOf(found)) < lengthBy(metric_, scoreOf(before)) &&
        leavesManAtEnd(task_, found)) {
        take(found);
        needsRearranging_ = true;
    }
    return work;
}

void Shortener::take(const Moves& found) {
    const Lock lock(mutex_);
    best_ = bestOfBoth(task_.layout, best_, found, metric_);
}

} // namespace skn::solver
