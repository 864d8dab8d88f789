#include "generator/generator.hpp"

#include "generator/commission.hpp"
#include "sokoban/same_level.hpp"

#include <cassert>

namespace skn {
namespace {

std::size_t hashOfLevel(const Board& board) {
    return std::hash<std::string>()(levelKeyOf(board));
}

} // namespace

Attempt Generator::made(int number, bool avoidsTwins, const std::stop_token& stop) const {
    generator::Commission commission{.wish = wish_,
                                     .random = Random(wish_.seed).branch(number).branch(avoidsTwins ? 1 : 0),
                                     .mostWork =
                                         static_cast<solver::Work>(wish_.effort * 1000 * solver::millisecond),
                                     .stop = stop};
    if (avoidsTwins)
        commission.isTwin = [this](const Board& board) { return made_.contains(hashOfLevel(board)); };
    (wish_.original ? generator::makeVariation : generator::makeNewLevel)(commission);
    std::optional<MadeLevel>& level = commission.attempt.level;
    const bool replays = !level || replay(level->sketch.board(), toLurd(level->solution)).solves;
    assert(replays);
    // Work that was cut short would give another level than the same wish does at other times.
    if (stop.stop_requested() || !replays)
        level.reset();
    return std::move(commission.attempt);
}

Attempt Generator::attempt(int number, const std::stop_token& stop) const {
    return made(number, false, stop);
}

Attempt Generator::settle(int number, Attempt attempt, const std::stop_token& stop) {
    if (attempt.level && made_.contains(hashOfLevel(attempt.level->sketch.board())))
        attempt = made(number, true, stop);
    if (attempt.level) {
        made_.insert(hashOfLevel(attempt.level->sketch.board()));
        missesInARow_ = 0;
    } else if (!stop.stop_requested()) {
        ++missesInARow_;
        if (nearestMiss_)
            nearestMiss_->noteMiss(attempt.miss, attempt.reached, wish_);
        else
            nearestMiss_ = attempt;
    }
    return attempt;
}

bool Generator::isHopeless() const {
    constexpr int mostMissesInARow = 20;
    return missesInARow_ >= mostMissesInARow ||
           (nearestMiss_ && nearestMiss_->miss == Attempt::Miss::OriginalNotSolved);
}

} // namespace skn
