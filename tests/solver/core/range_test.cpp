#include "solver/core/rooms.hpp"

namespace skn::test {
namespace {

/// A solution that wanders before each push.
Moves withDetours(const Board& start, const Moves& solution, std::mt19937& random) {
    Board board = start;
    Moves moves;
    for (const Move move : solution) {
        const Direction aside = allDirections[random() % 4];
        if (board.isFree(*board.man() + aside))
            moves.insert(moves.end(), {{aside}, {opposite(aside)}});
        moves.push_back(*board.step(move.direction));
    }
    return moves;
}

TEST(OptimizingARange, ChangesNothingBeforeOrAfterIt) {
    std::mt19937 random(24);
    int shortened = 0;
    for (int round = 0; round < 200; ++round) {
        const Board board = randomRoom(random, 2 + round % 2);
        const Verdict first = solve(board, ample());
        if (first.result != Answer::Solved)
            continue;
        const Moves slow = withDetours(board, first.moves, random);
        const auto pushes = static_cast<unsigned>(scoreOf(slow).pushes);
        const int from = 1 + static_cast<int>(random() % pushes);
        const PushRange range{from, from + static_cast<int>(random() % (pushes - from + 1))};
        const Metric metric = round % 4 < 2 ? Metric::Moves : Metric::Pushes;
        const Moves moves = optimize(board, slow, metric, ample(), {}, range).moves;
        const std::string lurd = toLurd(moves);
        SCOPED_TRACE(toLurd(slow) + " became " + lurd);
        EXPECT_TRUE(replay(board, lurd).solves);
        EXPECT_TRUE(lurd.starts_with(toLurd(slow).substr(0, movesUpToPush(slow, range.first - 1))));
        EXPECT_TRUE(lurd.ends_with(toLurd(slow).substr(movesUpToPush(slow, range.last))));
        EXPECT_LE(lengthBy(metric, scoreOf(moves)), lengthBy(metric, scoreOf(slow)));
        shortened += moves.size() < slow.size() ? 1 : 0;
    }
    EXPECT_GT(shortened, 40);
}

TEST(OptimizingARange, CutsOutPushesThatLeadNowhere) {
    const Board board = room("########|#      #|#@$  . #|#      #|########");
    const Moves slow = replay(board, "RRurrdLulldRR").moves;
    EXPECT_EQ(toLurd(optimize(board, slow, Metric::Pushes, ample(), {}, {2, 4}).moves), "RRR");
}

TEST(PushRuns, AreOfABoxInADirectionOfABoxAndWithoutAStep) {
    const Board board = room("########|#      #|#@$  . #|# $  . #|#      #|########");
    // The upper box goes right twice with a pause, and down. Then the lower box goes right.
    EXPECT_EQ(pushRunsOf(replay(board, "RlrRurDllldR").moves), (PushRuns{3, 2, 4}));
    EXPECT_EQ(pushRunsOf(replay(board, "RD").moves), (PushRuns{2, 2, 1}));
}

} // namespace
} // namespace skn::test
