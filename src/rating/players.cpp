#include "rating/players.hpp"

#include "sokoban/random.hpp"
#include "solver/position_table.hpp"

#include <queue>

namespace skn::rating {

using namespace solver;

/// Keeps the count of one player's games, and ends them.
class Players::Games {
public:
    Games(const Players& players, int wanted)
        : players_(players), wanted_(wanted), lastWork_(players.work_ + mostWork) {}

    bool goOn() const {
        return wins_ < wanted_ && steps_ < mostSteps && players_.work_ < lastWork_ &&
               !players_.stop_.stop_requested();
    }
    void countStep() { ++steps_; }
    void countRestart() { ++restarts_; }
    void countWin() { ++wins_; }
    const Position& anyStart() {
        return players_.task_.starts[random.below(std::ssize(players_.task_.starts))];
    }

    /// A game that was cut off counts as half a win.
    Toil toil() const {
        const std::int64_t halves = 2 * wins_ + (wins_ < wanted_ ? 1 : 0);
        return {512 * (wins_ > 0 ? steps_ : mostSteps) / halves, 512 * restarts_ / halves, wins_ > 0};
    }

    Random random{0};

private:
    /// Only a level with dozens of boxes meets this limit before that of the steps.
    static constexpr Work mostWork = 400 * millisecond;

    const Players& players_;
    int wanted_;
    Work lastWork_;
    int wins_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t restarts_ = 0;
};

template <class Visit>
void Players::forEachPush(const Position& position, Visit visit) {
    const Work workOfPush = task_.layout.floodWork();
    SquareSet boxes = position.boxes;
    work_ += 3 * workOfPush;
    task_.forEachStep(position.boxes, task_.layout.reachOf(position), position.boxes,
                      [&](Square from, Square to, int side) {
                          work_ += workOfPush;
                          boxes.move(from, to);
                          if (!task_.freezesOffTarget(boxes, to))
                              visit(Push{from, to, side});
                          boxes.move(to, from);
                      });
}

Toil Players::playCarelessly(int patience) {
    Games games(*this, 48);
    while (games.goOn())
        playCarelessGame(games, patience);
    return games.toil();
}

void Players::playCarelessGame(Games& games, int patience) {
    // He takes the push that he minds least. Other values agree with people about as well, as long as a whim
    // can outweigh a step away.
    constexpr int ofStepAway = 12;
    constexpr int ofOtherBox = 2;
    constexpr int mostWhim = 20;
    for (; games.goOn(); games.countRestart()) {
        Position position = games.anyStart();
        eye_.lookAt(position);
        Push last;
        for (int pushes = 0; pushes < patience && games.goOn(); ++pushes) {
            games.countStep();
            std::pair<int, Push> best{std::numeric_limits<int>::max(), {}};
            forEachPush(position, [&](Push push) {
                const int dislike = (eye_.changeBy(push.from, push.to, push.side) < 0 ? 0 : ofStepAway) +
                                    (push.from == last.to ? 0 : ofOtherBox) + games.random.below(mostWhim);
                if (dislike < best.first)
                    best = {dislike, push};
            });
            last = best.second;
            if (last.from == noSquare)
                break;
            position = task_.after(position.boxes, last.from, last.to, last.side);
            if (position.boxes == task_.targets) {
                games.countWin();
                return;
            }
            if (eye_.follow(last.from, last.to, last.side); eye_.seesNoWay())
                break;
        }
    }
}

Toil Players::playPatiently() {
    Games games(*this, 16);
    while (games.goOn())
        playPatientGame(games);
    return games.toil();
}

void Players::playPatientGame(Games& games) {
    struct Idea {
        /// The distance that it promises, and then chance.
        std::uint64_t rank;
        PositionTable::Id position;
        Push push;
        bool operator<(const Idea& other) const { return rank > other.rank; }
    };
    Memory memory;
    PositionTable tried(task_.layout, memory);
    std::priority_queue<Idea> ideas;
    const auto tryOut = [&](Position position) {
        position.man = task_.layout.reachOf(position).first();
        work_ += 2 * task_.layout.floodWork();
        const std::pair<PositionTable::Id, bool> entry = tried.insert(position);
        if (!entry.second)
            return;
        games.countStep();
        if (eye_.lookAt(position); eye_.seesNoWay())
            return;
        const int distance = eye_.distance();
        forEachPush(position, [&](Push push) {
            const std::uint64_t promised =
                std::max(0, distance + eye_.changeBy(push.from, push.to, push.side));
            ideas.push({promised << 40 | games.random.next() >> 24, entry.first, push});
        });
    };
    std::ranges::for_each(task_.starts, tryOut);
    while (!ideas.empty() && games.goOn()) {
        const Idea idea = ideas.top();
        ideas.pop();
        Position position =
            task_.after(tried.at(idea.position).boxes, idea.push.from, idea.push.to, idea.push.side);
        if (position.boxes == task_.targets) {
            games.countWin();
            return;
        }
        tryOut(position);
    }
}

} // namespace skn::rating
