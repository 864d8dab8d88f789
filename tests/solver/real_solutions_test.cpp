#include "levels/move_text.hpp"
#include "solver/lost_positions.hpp"
#include "solver/spelling_out.hpp"
#include "solving/solving.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

using namespace solver;

/// Walks along a solution, and says at how many positions it has asked the tests of both directions.
int expectNoAlarmAlong(Board board, const std::string& lurd, const QString& name) {
    if (!Layout::of(board))
        return 0;
    Bench bench(board);
    Pruner& ahead = bench.shop.pruner(Way::Forwards);
    Pruner& behind = bench.shop.pruner(Way::Backwards);
    int asked = 0;
    Position position = bench.layout.start();
    for (const Move move : replay(std::move(board), lurd).moves) {
        play(bench.layout, position, move);
        if (!move.push)
            continue;
        ++asked;
        if (anyTestFires(ahead, position) || anyTestFires(behind, position)) {
            ADD_FAILURE() << name.toStdString() << ", push " << asked;
            break;
        }
    }
    return asked;
}

TEST(RealSolutions, NoDeadlockTestFiresAlongTheSharedSolutions) {
    SKIP_WITHOUT_SHARED_FILES();
    int asked = 0;
    for (const QString& path : pathsIn(sharedPath("levels"), {"*.sok", "*.xsb"}))
        for (const Level& level : levelsAt(path).levels)
            for (const SavedMoves& save : level.saves)
                asked += save.solves && level.problems().empty()
                             ? expectNoAlarmAlong(level.board, save.lurd, path + level.title)
                             : 0;
    EXPECT_GT(asked, 5000);
}

/// In parts, which ctest runs side by side.
using CavePacker = testing::TestWithParam<int>;
constexpr int cavePackerParts = 8;
INSTANTIATE_TEST_SUITE_P(RealSolutions, CavePacker, testing::Range(0, cavePackerParts));

TEST_P(CavePacker, NoDeadlockTestFiresAlongItsSolutions) {
    const QStringList paths = pathsIn("/usr/share/games/cavepacker/maps", {"*.sol"});
    if (paths.isEmpty())
        GTEST_SKIP() << "cavepacker-data is not installed";
    int asked = 0;
    for (qsizetype index = GetParam(); index < paths.size(); index += cavePackerParts) {
        const QString& path = paths[index];
        const Board board = levelsAt(path.chopped(3) + "sok").levels.front().board;
        const Result<SavedMoves> save = readMoves(must(readFile(path)).toStdString(), board, {});
        asked += save && save->solves && board.problems().empty()
                     ? expectNoAlarmAlong(board, save->lurd, path)
                     : 0;
    }
    EXPECT_GT(asked, 100'000 / cavePackerParts);
}

TEST(Solver, SolvesTheStarterLevelsTheSameWayEachTime) {
    const SearchLimits ample{.time = std::chrono::hours(1)};
    for (const Level& level : levelsAt("starter").levels) {
        const Verdict first = solve(level.board, ample);
        const Verdict second = solve(level.board, ample);
        EXPECT_TRUE(replay(level.board, toLurd(first.moves)).solves) << level.number;
        EXPECT_EQ(std::pair(first.moves, first.positions), std::pair(second.moves, second.positions));
        EXPECT_EQ(solve(level.board, {.time = ample.time, .threads = 3}).result, Verdict::Result::Solved);
    }
}

TEST(RealSolutions, AFirstSolutionIsWithinATenthOfTheKnownOnes) {
    const QStringList paths = pathsIn("/usr/share/games/cavepacker/maps", {"xsokoban000?.sol"});
    if (paths.isEmpty())
        GTEST_SKIP() << "cavepacker-data is not installed";
    std::size_t ours = 0;
    std::size_t theirs = 0;
    for (const QString& path : paths) {
        const Board board = levelsAt(path.chopped(3) + "sok").levels.front().board;
        const Verdict verdict = solve(board, {.time = std::chrono::hours(1)});
        ASSERT_EQ(verdict.result, Verdict::Result::Solved);
        ours += verdict.moves.size();
        theirs += must(readMoves(must(readFile(path)).toStdString(), board, {})).lurd.size();
    }
    EXPECT_LE(ours, theirs + theirs / 10);
}

} // namespace
} // namespace skn::test
