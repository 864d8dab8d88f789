#include "solver/matching.hpp"

namespace skn::solver {

int Matching::match(const Jobs* jobsAt, Jobs jobs, const SquareSet& boxes) {
    boxes_.clear();
    unfilled_ = jobs;
    spared_ = {};
    wanted_.reset();
    for (const Square square : boxes) {
        boxes_.push_back({jobsAt[square] & jobs, {}, square});
        // Where a search has failed, every later one would.
        if (Jobs untried = jobs - spared_; !augment(static_cast<int>(boxes_.size()) - 1, untried))
            spared_ = jobs - untried;
    }
    return unfilledCount_ = unfilled_.isEmpty() ? 0 : unfilled_.count();
}

bool Matching::augment(int box, Jobs& untried) {
    const auto give = [&](int job) {
        boxes_[box].own = Jobs::only(job);
        boxOfJob_[job] = box;
        return true;
    };
    if (const Jobs free = boxes_[box].able & unfilled_; !free.isEmpty()) {
        unfilled_ -= Jobs::only(free.last());
        return give(free.last());
    }
    Jobs taken = boxes_[box].able & untried;
    untried -= taken;
    for (; !taken.isEmpty(); taken -= Jobs::only(taken.last()))
        if (augment(boxOfJob_[taken.last()], untried))
            return give(taken.last());
    return false;
}

// A box also helps with a job whose own box could then be passed on to a wanted one.
Jobs Matching::passedOn(Jobs wanted) const {
    for (Jobs before; !(wanted - before).isEmpty();) {
        before = wanted;
        for (const Box& box : boxes_) {
            const std::uint64_t helps = box.able.meets(wanted) ? ~std::uint64_t{0} : 0;
            wanted |= box.own & Jobs{helps, helps};
        }
    }
    return wanted;
}

Matching::Shortage Matching::shortage(Square gone) {
    if (!wanted_)
        wanted_ = passedOn(unfilled_);
    const auto box = std::ranges::lower_bound(boxes_, gone, {}, &Box::square);
    if (box == boxes_.end() || box->square != gone || (box->own - spared_).isEmpty())
        return {unfilledCount_, *wanted_};
    return {unfilledCount_ + 1, box->own.meets(*wanted_) ? *wanted_ : passedOn(*wanted_ | box->own)};
}

SquareSet Matching::idleOf(SquareSet boxes) const {
    for (const Box& box : boxes_)
        if (!box.own.isEmpty())
            boxes.remove(box.square);
    return boxes;
}

} // namespace skn::solver
