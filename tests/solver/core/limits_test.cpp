#include "solver/core/rooms.hpp"
#include "solver/lanes/team.hpp"
#include "solver/optimize/reordering.hpp"
#include "solver/spelling_out.hpp"

namespace skn::test {
namespace {

using namespace solver;

TEST(Solver, SaysWhyItGivesUp) {
    const auto reasonOf = [&](const SearchLimits& limits) {
        return solve(hall(), limits, Metric::Moves).reason;
    };
    EXPECT_EQ(reasonOf({.time = std::chrono::seconds(0)}), Verdict::Reason::Time);
    EXPECT_EQ(reasonOf({.time = ample().time, .memoryBytes = 1 << 18}), Verdict::Reason::Memory);
    EXPECT_EQ(solve(hall(), {.time = ample().time, .memoryBytes = 1 << 12}).reason, Verdict::Reason::Memory);
    std::stop_source stop;
    EXPECT_EQ(reasonOf({.time = ample().time,
                        .stop = stop.get_token(),
                        .progress = [&](const SearchProgress&) { stop.request_stop(); }}),
              Verdict::Reason::Stopped);
    EXPECT_EQ(solve(room("#####|#@$$#|#####"), ample()).result, Answer::Unplayable);
}

/// A square room with a box near one corner and a goal near the opposite one. With `isRing`, all but the
/// three squares along its walls is wall.
Board squareRoom(int side, bool isRing) {
    std::vector<std::string> rows(side + 2, std::string(side + 2, '#'));
    for (int y = 1; y <= side; ++y)
        for (int x = 1; x <= side; ++x)
            if (!isRing || std::min({x, y, side + 1 - x, side + 1 - y}) <= 3)
                rows[y][x] = ' ';
    rows[1][1] = '@';
    rows[2][2] = '$';
    rows[side - 1][side - 1] = '.';
    return Board::fromRows(rows);
}

TEST(Solver, LimitsTheFloorAndNotTheRectangle) {
    for (const auto& [side, isRing] : {std::pair(110, false), std::pair(500, true)}) {
        EXPECT_EQ(solve(squareRoom(side, isRing), ample()).result, Answer::Solved) << side;
        EXPECT_EQ(scoreOf(solve(squareRoom(side, isRing), ample(), Metric::Pushes).moves).pushes,
                  2 * (side - 3))
            << side;
    }
    EXPECT_EQ(solve(squareRoom(142, false), ample()).reason, Verdict::Reason::Size);
}

/// Most boxes start on goals. It takes thousands of positions.
Board knot() {
    return room("###########|#   #  #  #|#  *$ . * #|#    .* @ #|# ***$*   #|#  $  * * #|## .# *#  #|#  # #  "
                " ##|###########");
}

TEST(Solver, FindsASolutionAfterItsMemoryHasFilled) {
    const Layout layout = Layout::of(knot()).value();
    std::array<int, 2> solvedByKind{};
    for (const LaneStyle& style : lanesFor(1)) {
        if (style.kind != LaneStyle::Featured && style.kind != LaneStyle::Local)
            continue;
        constexpr std::size_t mostBytes = 600 << 10;
        Memory memory;
        Team team(layout, std::span(&style, 1), 1, memory, mostBytes);
        while (team.state() == Team::State::Running && team.work() < 200 * millisecond) {
            team.step(0);
            ASSERT_LE(memory.used(), mostBytes + mostBytes / 8) << style.name;
        }
        ASSERT_NE(team.state(), Team::State::Unsolvable) << style.name;
        if (team.state() == Team::State::Solved && team.timesForgotten() > 0) {
            EXPECT_TRUE(replay(knot(), toLurd(spellOut(layout, team.solution()))).solves) << style.name;
            ++solvedByKind[style.kind == LaneStyle::Local ? 1 : 0];
        }
    }
    EXPECT_THAT(solvedByKind, testing::Each(testing::Gt(0)));
}

TEST(Solver, LanesOfOppositeWaysMeet) {
    const Board board = room("#########|#       #|# $ $ $ #|#   @   #|#       #|# . . . #|#########");
    const Layout layout = Layout::of(board).value();
    std::vector<LaneStyle> sweepers = lanesFor(1);
    std::erase_if(sweepers, [](const LaneStyle& style) { return style.kind != LaneStyle::Breadth; });
    const auto positionsWith = [&](std::span<const LaneStyle> lanes) {
        Memory memory;
        Team team(layout, lanes, 1, memory, std::size_t{1} << 30);
        while (team.state() == Team::State::Running)
            team.step(0);
        EXPECT_TRUE(replay(board, toLurd(spellOut(layout, team.solution()))).solves);
        return team.positions();
    };
    EXPECT_LT(positionsWith(sweepers), positionsWith(std::span(sweepers).first(1)));
}

TEST(Solver, SharesAHardLevelAmongThreadsWhileItForgets) {
    for (const int threads : {2, 12}) {
        const Verdict verdict =
            solve(knot(), {.time = ample().time, .memoryBytes = std::size_t{12} << 20, .threads = threads});
        EXPECT_TRUE(replay(knot(), toLurd(verdict.moves)).solves) << threads;
    }
}

TEST(Solver, ProvesTheFewestPushesAndTidiesTheMovesOnThreadsToo) {
    // The first box must go round the second, which no assignment knows.
    const Board board = room("##########|#        #|# @$ $ ..#|#  $   . #|#        #|##########");
    const int fewestMoves = scoreOf(solve(board, ample(), Metric::Moves).moves).moves;
    for (const int threads : {1, 4}) {
        const Verdict verdict = solve(board, ample(threads), Metric::Pushes);
        EXPECT_TRUE(verdict.optimal);
        EXPECT_EQ(scoreOf(verdict.moves), (Score{fewestMoves, 11}));
    }
}

TEST(Reordering, SavesTheWalksBetweenBoxesThatWereMovedInTurns) {
    const Board board = room("########|#@$  . #|# #### #|# $  . #|########");
    const Layout layout = Layout::of(board).value();
    const Replay inTurns = replay(board, "RlddRluurRllddrRlluurrRlllddrrR");
    ASSERT_TRUE(inTurns.solves);
    Work work = 0;
    EXPECT_EQ(toLurd(reordered(layout, inTurns.moves, work)), "RRRlllddRRR");
}

TEST(Reordering, GivesATripItsQuickestWay) {
    const Board board = room("#######|#     #|#@$   #|#     #|#   . #|#######");
    const Layout layout = Layout::of(board).value();
    const Replay zigzag = replay(board, "RurDldRurD");
    ASSERT_TRUE(zigzag.solves);
    Work work = 0;
    EXPECT_EQ(toLurd(rerouted(layout, zigzag.moves, false, work)), "RRurDD");
}

} // namespace
} // namespace skn::test
