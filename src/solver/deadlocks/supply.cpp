#include "solver/deadlocks/supply.hpp"

#include <utility>

namespace skn::solver {

// All targets spread at once, against the way. A square is looked at again when one of its sides has gained.
void SupplyMap::draw(const Layout& layout, Way way, const SquareSet& targets, const SquareSet& open,
                     TripFinder& finder, Work& work) {
    finder.survey(open);
    jobsAt_.assign(layout.size(), {});
    jobs_ = {};
    live_ = targets;
    std::vector<std::array<Jobs, 4>> bySide(layout.size());
    std::vector<std::uint8_t> gained(layout.size());
    std::vector<Square> queue;
    for (const Square target : targets) {
        const Jobs job = Jobs::only(static_cast<int>(queue.size()) % Jobs::most);
        jobs_ |= jobsAt_[target] = job;
        bySide[target].fill(job);
        gained[target] = finder.cutsAt(target).openSidesOf(target);
        queue.push_back(target);
    }
    if (queue.size() > Jobs::most)
        jobs_ = {};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Square square = queue[next];
        const Cuts& cuts = finder.cutsAt(square);
        for (unsigned sides = std::exchange(gained[square], 0); sides != 0; sides &= sides - 1) {
            const int side = std::countr_zero(sides);
            const Square from = layout.next(square, sideMovedTo(reversed(way), side));
            const Jobs jobs = bySide[square][side];
            if (!open.has(from) || !open.has(layout.next(from, side)) ||
                (jobs - bySide[from][side]).isEmpty())
                continue;
            const unsigned joined = cuts.sidesJoinedTo(from, side);
            for (unsigned each = joined; each != 0; each &= each - 1)
                bySide[from][std::countr_zero(each)] |= jobs;
            jobsAt_[from] |= jobs;
            live_.add(from);
            if (gained[from] == 0)
                queue.push_back(from);
            gained[from] |= joined;
        }
    }
    work += layout.size() / 2 + 4 * std::ssize(queue);
}

SupplyTest::SupplyTest(const Task& task, Memory& memory, std::size_t mostBytes, Work& work)
    : task_(task), memory_(memory), work_(work), finder_(task.layout, work), known_(&memory),
      mostKnown_(
          std::clamp<std::size_t>(mostBytes / (sizeof(Known) + sizeof(Jobs) * task.layout.size()), 1, 2048)),
      placeOfHash_(4 * mostKnown_) {}

bool SupplyTest::isShort(const SquareSet& boxes, const SquareSet& frozen) {
    const Layout& layout = task_.layout;
    std::uint16_t& place = placeOfHash_[(frozen.hash() >> 32) * placeOfHash_.size() >> 32];
    if (known_.empty() || known_[place].frozen != frozen) {
        place = drawn_++ % mostKnown_;
        if (place == known_.size())
            known_.push_back({frozen, SupplyMap(memory_)});
        known_[place].frozen = frozen;
        known_[place].map.draw(layout, task_.way, task_.targets - frozen, layout.floor() - frozen, finder_,
                               work_);
    }
    last_ = &known_[place].map;
    const SquareSet loose = boxes - frozen;
    work_ += 4 + loose.count();
    return !loose.isWithin(last_->live()) || matching_.match(last_->jobsAt(), last_->jobs(), loose) > 0;
}

SquareSet SupplyTest::idleOf(const SquareSet& loose) const {
    return loose.isWithin(last_->live()) ? matching_.idleOf(loose) : loose - last_->live();
}

} // namespace skn::solver
