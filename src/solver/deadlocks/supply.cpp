#include "solver/deadlocks/supply.hpp"

#include <utility>

namespace skn::solver {

SupplyTest::SupplyTest(const Course& course, Budget& budget)
    : course_(course), budget_(budget), finder_(course.layout), matching_(course.layout),
      known_(course.layout, budget), firstWords_(1, 0, &budget), supplies_(&budget), jobs_(&budget) {}

bool SupplyTest::isShort(const SquareSet& boxes, const SquareSet& frozen) {
    const auto [id, isNew] = known_.insert({frozen});
    if (isNew) {
        const SquareSet open = course_.layout.floor() - frozen;
        for (const Square target : course_.targets - frozen) {
            budget_.check();
            const SquareSet only = course_.layout.none().with(target);
            const SquareSet supply =
                finder_.squaresOf(stopsLeadingTo(only, course_.way, open, finder_)) | only;
            supplies_.insert(supplies_.end(), supply.words().begin(), supply.words().end());
        }
        firstWords_.push_back(supplies_.size());
    }
    if (std::exchange(unpacked_, id) != id) {
        jobs_.clear();
        const std::size_t words = boxes.words().size();
        for (std::size_t at = firstWords_[id]; at < firstWords_[id + 1]; at += words)
            jobs_.emplace_back(std::span(&supplies_[at], words));
    }
    return matching_.match(jobs_, boxes - frozen, 0) > 0;
}

} // namespace skn::solver
