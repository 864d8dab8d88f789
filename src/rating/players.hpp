#pragma once

#include "rating/eye.hpp"

#include <stop_token>

namespace skn::rating {

/// What a model of a player needs to win once, on average over several games, in 256ths. If he never wins, it
/// is twice the most that he may spend.
struct Toil {
    std::int64_t steps = 0;
    std::int64_t restarts = 0;
    bool wins = false;
};

/// Two models of a player. Neither pushes a box where it is plainly stuck, and neither sees further than
/// that.
class Players {
public:
    /// Of each player, over all his games.
    static constexpr int mostSteps = 1 << 16;

    Players(const solver::Task& task, Eye& eye, solver::Work& work, std::stop_token stop)
        : task_(task), eye_(eye), work_(work), stop_(std::move(stop)) {}

    /// The careless player likes pushes towards the goals, and learns nothing. He never takes a push back,
    /// but starts again when he is stuck or has made `patience` pushes. His steps are pushes.
    Toil playCarelessly(int patience);
    /// The patient player can return to any position, and goes on from the one that looks nearest to the end.
    /// His steps are the positions that he tries.
    Toil playPatiently();

private:
    class Games;
    struct Push {
        Square from = noSquare;
        Square to = noSquare;
        int side = 0;
    };

    template <class Visit>
    void forEachPush(const solver::Position& position, Visit visit);
    void playCarelessGame(Games& games, int patience);
    void playPatientGame(Games& games);

    const solver::Task& task_;
    Eye& eye_;
    solver::Work& work_;
    std::stop_token stop_;
};

} // namespace skn::rating
