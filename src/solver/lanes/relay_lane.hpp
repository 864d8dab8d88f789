#pragma once

#include "solver/lanes/team.hpp"

#include <random>

namespace skn::solver {

/// Takes over from another lane. Each leg starts a small team afresh at or near that lane's best position,
/// with the finished boxes as walls unless they are near unfinished work. That is a guess, so a leg proves
/// nothing and shares nothing. It can only solve, or make way for the next.
class RelayLane : public Lane {
public:
    RelayLane(const Layout& layout, Team& team, int seed, Memory& memory, std::size_t mostBytes)
        : layout_(layout), team_(team), memory_(memory), mostBytes_(mostBytes), random_(seed + 1) {}

    State step(Workshop& shop) override;
    void forget() override { leg_.reset(); }
    const PositionTable* positions() const override { return nullptr; }
    Path bestPath() const override { return solution_; }

private:
    struct Leg {
        Leg(const Layout& whole, Path before, Path after, const SquareSet& fixed, Memory& memory,
            std::size_t mostBytes);

        Path before; ///< From the level's start to that of the leg.
        Path after;  ///< From the goals back to the end of the leg.
        SquareSet fixed;
        Layout layout;
        Team team;
    };

    void startLeg(Work& work);
    /// The same on every system, as a distribution of the standard library is not.
    std::size_t below(std::size_t count) { return random_() % count; }

    const Layout& layout_;
    Team& team_;
    Memory& memory_;
    std::size_t mostBytes_;
    std::minstd_rand random_;
    std::unique_ptr<Leg> leg_;
    Work spent_ = 0;
    Work endOfLeg_ = 0;
    Path solution_;
};

} // namespace skn::solver
