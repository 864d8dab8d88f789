#include "game/progress.hpp"

#include <utility>

namespace skn {

PlayerProgress::PlayerProgress(const QString& path) : path_(path), writer_(path) {
    // Only opens the database, so that a refusal is known from the start.
    read([](const ProgressStore&) { return Status(); });
}

bool PlayerProgress::read(const std::function<Status(const ProgressStore&)>& reading) {
    // Enough to sit out an ordinary write, and too short to be felt.
    constexpr std::chrono::milliseconds patience(30);
    if (!reader_ && !refusal_) {
        Result<std::unique_ptr<ProgressStore>> store = ProgressStore::open(path_, patience);
        if (store)
            reader_ = std::move(*store);
        else if (store.error().code == Code::ProgressBusy)
            return false;
        else
            refusal_ = store.error();
    }
    // Any other fault would only come again, and the next write reports it.
    const Status done = reader_ ? reading(*reader_) : Status();
    return done || done.error().code != Code::ProgressBusy;
}

bool PlayerProgress::readSolved() {
    return read([this](const ProgressStore& store) -> Status {
        SKN_TRY(keys, store.solvedKeys());
        solved_ += keys;
        return {};
    });
}

bool PlayerProgress::readLevel(const Board& board) {
    return read([&](const ProgressStore& store) -> Status {
        // With all of ours written, what the database holds is as new, or another window's and newer.
        if (writer_.isIdle())
            movedOn_.clear();
        const QString key = ProgressStore::keyOf(board);
        SKN_TRY(bests, store.bestsOf(board));
        SKN_TRY(position, store.positionOf(board));
        if (bests) {
            keepIfBetter(key, bests->byMoves);
            keepIfBetter(key, bests->byPushes);
        }
        if (position && !movedOn_.contains(key))
            levels_[key].position = position;
        return {};
    });
}

bool PlayerProgress::keepIfBetter(const QString& key, const SavedMoves& solution) {
    const auto movesFirst = [](const SavedMoves& each) {
        return std::pair(each.score.moves, each.score.pushes);
    };
    const auto pushesFirst = [](const SavedMoves& each) {
        return std::pair(each.score.pushes, each.score.moves);
    };
    solved_.insert(key);
    std::optional<Bests>& bests = levels_[key].bests;
    if (!bests) {
        bests = {solution, solution};
        return true;
    }
    const bool byMoves = movesFirst(solution) < movesFirst(bests->byMoves);
    const bool byPushes = pushesFirst(solution) < pushesFirst(bests->byPushes);
    if (byMoves)
        bests->byMoves = solution;
    if (byPushes)
        bests->byPushes = solution;
    return byMoves || byPushes;
}

bool PlayerProgress::addSolution(const Level& level, const Moves& moves) {
    // Posted even if it seems no better: the database compares for itself.
    if (!refusal_)
        writer_.post([level, moves](ProgressStore& store) {
            return store.addSolution(level, moves).map([](bool) {});
        });
    const Score score = scoreOf(moves);
    return keepIfBetter(
        ProgressStore::keyOf(level.board),
        {.lurd = toLurd(moves), .played = score.moves, .score = score, .allLegal = true, .solves = true});
}

void PlayerProgress::savePosition(const Board& board, const Moves& history, int played) {
    const QString key = ProgressStore::keyOf(board);
    levels_[key].position = SavedMoves{.lurd = toLurd(history), .played = played};
    movedOn_.insert(key);
    if (!refusal_)
        writer_.post([board, history, played](ProgressStore& store) {
            return store.savePosition(board, history, played);
        });
}

} // namespace skn
