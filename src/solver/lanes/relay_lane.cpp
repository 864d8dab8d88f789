#include "solver/lanes/relay_lane.hpp"

namespace skn::solver {
namespace {

// A leg draws one of each. The best position is often lost already, so most legs go back some eighths of its
// path.
constexpr std::array eighthsBack{0, 0, 1, 2, 2, 4};
/// Finished boxes within this many squares of unfinished work may move.
constexpr std::array freeRadii{1, 2, 2, 3, 3, 6};

/// Legs grow with the whole, so that there are always a few dozen to each doubling of the time.
Work workOfLeg(Work spent) {
    return std::max(10 * millisecond, spent / 24);
}

} // namespace

RelayLane::Leg::Leg(const Layout& whole, Path before, Path after, const SquareSet& fixed, Memory& memory,
                    std::size_t mostBytes)
    : before(std::move(before)), after(std::move(after)), fixed(fixed),
      layout(whole.between(this->before.back(), this->after.back(), fixed)),
      team(layout, relayLanes(), 1, memory, mostBytes) {}

void RelayLane::startLeg(Work& work) {
    work += millisecond / 10 + 20 * layout_.size();
    const std::vector<Team::Lead> leads = team_.leads();
    if (leads.empty())
        return;
    // The better of two, so that the good ones get most of the legs.
    const auto boxesLeft = [&](const Team::Lead* lead) {
        return (lead->path->back().boxes -
                (lead->way == Way::Forwards ? layout_.end() : layout_.start()).boxes)
            .count();
    };
    const Team::Lead* drawn = &leads[below(leads.size())];
    const Team::Lead* lead = std::ranges::min(drawn, &leads[below(leads.size())], {}, boxesLeft);
    Path before{layout_.start()};
    Path after{layout_.end()};
    Path& taken = lead->way == Way::Forwards ? before : after;
    taken = *lead->path;
    taken.resize(taken.size() - taken.size() * eighthsBack[below(eighthsBack.size())] / 8);
    const Position& start = before.back();
    const Position& end = after.back();
    if (start.boxes == end.boxes)
        return;
    SquareSet near = ((start.boxes - end.boxes) | (end.boxes - start.boxes)).with(start.man);
    if (end.man != noSquare)
        near.add(end.man);
    for (int radius = freeRadii[below(freeRadii.size())]; radius > 0; --radius)
        near |= layout_.around(near) & layout_.floor();
    const SquareSet fixed = (start.boxes & end.boxes) - near;
    leg_ = std::make_unique<Leg>(layout_, std::move(before), std::move(after), fixed, memory_, mostBytes_);
    endOfLeg_ = spent_ + workOfLeg(spent_);
}

Lane::State RelayLane::step(Workshop& shop) {
    if (!leg_) {
        startLeg(shop.work);
        return State::Running;
    }
    const Work work = leg_->team.step(0);
    shop.work += work;
    spent_ += work;
    if (leg_->team.state() == Team::State::Solved) {
        solution_ = leg_->before;
        for (const Position& position : std::span(leg_->team.solution()).subspan(1))
            solution_.push_back({position.boxes | leg_->fixed, position.man});
        solution_.insert(solution_.end(), leg_->after.rbegin() + 1, leg_->after.rend());
        return State::Solved;
    }
    if (leg_->team.state() != Team::State::Running || spent_ >= endOfLeg_)
        leg_.reset();
    return State::Running;
}

} // namespace skn::solver
