#pragma once

#include "solver/layout.hpp"

namespace skn::solver {

/// Some of the jobs that boxes can do, such as filling a target.
struct Jobs {
    /// Two words keep the matching quick, and few levels have more boxes.
    static constexpr int most = 128;

    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Jobs only(int job) {
        const std::uint64_t bit = std::uint64_t{1} << (job & 63);
        return {job < 64 ? bit : 0, job < 64 ? 0 : bit};
    }
    bool isEmpty() const { return (low | high) == 0; }
    bool meets(Jobs other) const { return !(*this & other).isEmpty(); }
    int count() const { return std::popcount(low) + std::popcount(high); }
    int last() const { return high != 0 ? 127 - std::countl_zero(high) : 63 - std::countl_zero(low); }
    Jobs operator&(Jobs other) const { return {low & other.low, high & other.high}; }
    Jobs operator|(Jobs other) const { return {low | other.low, high | other.high}; }
    Jobs operator-(Jobs other) const { return {low & ~other.low, high & ~other.high}; }
    Jobs& operator|=(Jobs other) { return *this = *this | other; }
    Jobs& operator-=(Jobs other) { return *this = *this - other; }
};

/// Gives as many jobs as possible a box of their own, by augmenting paths.
class Matching {
public:
    struct Shortage {
        int unfilled = 0;
        Jobs wanted; ///< One more box would get one more job done if it could do any of these.
    };

    /// `jobsAt` says for each square what a box can do from there. Returns how many jobs are left unfilled.
    int match(const Jobs* jobsAt, Jobs jobs, const SquareSet& boxes);
    /// After match(), as it is or if one of its boxes were gone.
    Shortage shortage(Square gone = noSquare);
    /// After match(): the boxes without a job.
    SquareSet idleOf(SquareSet boxes) const;

private:
    struct Box {
        Jobs able;
        Jobs own;
        Square square;
    };

    bool augment(int box, Jobs& untried);
    Jobs passedOn(Jobs wanted) const;

    std::vector<Box> boxes_;
    std::array<int, Jobs::most> boxOfJob_{};
    Jobs unfilled_;
    int unfilledCount_ = 0;
    Jobs spared_; ///< Those for which an idle box could step in.
    std::optional<Jobs> wanted_;
};

} // namespace skn::solver
