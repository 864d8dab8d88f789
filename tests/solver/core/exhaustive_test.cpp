#include "solver/core/exhaustive.hpp"
#include "solver/core/rooms.hpp"
#include "solver/lanes/team.hpp"
#include "solver/lost_positions.hpp"
#include "solver/search.hpp"
#include "solver/shortest/conflict_rules.hpp"
#include "solver/spelling_out.hpp"

#include <thread>

namespace skn::test {
namespace {

using namespace solver;

/// A room, and what the game's own rules say about it.
struct Known {
    Board board;
    std::optional<int> moves;
    std::optional<int> pushes;
};

/// The parameter is the number of boxes.
class Rooms : public testing::TestWithParam<int> {
protected:
    static void forEachRoom(int count, const std::function<void(const Known&)>& check) {
        std::mt19937 random(GetParam());
        std::array<int, 2> verdicts{};
        for (int round = 0; round < count && !HasFailure(); ++round) {
            const Board board = randomRoom(random, GetParam());
            SCOPED_TRACE(testing::PrintToString(board.rows()));
            const Exhaustive all(board);
            const Known known{board, all.distances(true).front(), all.distances(false).front()};
            ++verdicts[known.moves ? 1 : 0];
            check(known);
        }
        EXPECT_GE(std::ranges::min(verdicts), count / 10);
    }
};
INSTANTIATE_TEST_SUITE_P(Solver, Rooms, testing::Range(1, 7));

/// Every worker takes part from the first slice, as it would not in solve(), where a small room is over too
/// soon.
Verdict onThreads(const std::unique_ptr<Search>& search, int workers) {
    {
        std::vector<std::jthread> threads;
        threads.reserve(workers);
        for (int worker = 0; worker < workers; ++worker)
            threads.emplace_back([&search, worker] {
                while (search->step(worker) != Search::Slice::Over)
                    std::this_thread::yield();
            });
    }
    return search->verdict();
}

void expectAgreement(const Known& known, int workers) {
    const Search::Room room{.workers = workers};
    const Verdict any = onThreads(Search::solving(known.board, room), workers);
    const Verdict byMoves = onThreads(Search::solving(known.board, room, Metric::Moves), workers);
    const Verdict byPushes = onThreads(Search::solving(known.board, room, Metric::Pushes), workers);
    for (const Verdict& verdict : {any, byMoves, byPushes})
        ASSERT_EQ(verdict.result, known.moves ? Answer::Solved : Answer::Unsolvable);
    if (!known.moves)
        return;
    EXPECT_EQ(scoreOf(byMoves.moves).moves, known.moves);
    EXPECT_EQ(scoreOf(byPushes.moves).pushes, known.pushes);
    EXPECT_TRUE(byMoves.optimal && byPushes.optimal && !any.optimal);
    // The widest vicinity holds all of so small a room.
    EXPECT_EQ(
        scoreOf(onThreads(Search::shortening(known.board, any.moves, Metric::Moves, room), workers).moves)
            .moves,
        known.moves);
}

TEST_P(Rooms, AgreeWithAnExhaustiveSearch) {
    forEachRoom(40, [](const Known& known) { expectAgreement(known, 1); });
}

TEST_P(Rooms, AgreeWithItOnSeveralThreads) {
    forEachRoom(20, [](const Known& known) { expectAgreement(known, 3); });
}

TEST_P(Rooms, AgreeWithEachLaneAlone) {
    forEachRoom(30, [](const Known& known) {
        const Layout layout = Layout::of(known.board).value();
        for (const LaneStyle& style : lanesFor(1)) {
            if (layout.hasWorkOutOfReach() || layout.startsSolved() || style.kind == LaneStyle::Relay)
                continue;
            Memory memory;
            Team team(layout, std::span(&style, 1), 1, memory, std::size_t{1} << 30);
            while (team.state() == Team::State::Running)
                team.step(0);
            ASSERT_EQ(team.state(), known.moves ? Team::State::Solved : Team::State::Unsolvable)
                << style.name;
            EXPECT_TRUE(!known.moves || replay(known.board, toLurd(spellOut(layout, team.solution()))).solves)
                << style.name;
        }
    });
}

TEST_P(Rooms, NeedNoFewerPushesThanTheirConflictsShow) {
    int raised = 0;
    forEachRoom(60, [&](const Known& known) {
        Bench bench(known.board);
        if (!known.pushes || bench.layout.hasWorkOutOfReach())
            return;
        const Task& task = bench.workshops.task(Way::Forwards);
        const Potential potential(task, bench.shop.stepTable(Way::Forwards), bench.shop.work);
        const ConflictRules rules(task, potential);
        BestFirst search(task, rules, 1, bench.memory);
        while (search.step(0, bench.shop)) {
        }
        EXPECT_LE(search.lowerBound(), *known.pushes - potential.atStart());
        raised += search.lowerBound() > 0 ? 1 : 0;
    });
    // One box has no conflict.
    EXPECT_TRUE(GetParam() > 1 || raised == 0);
}

TEST_P(Rooms, HaveNoPositionThatIsCalledLostAndCanBeSolved) {
    std::mt19937 random(GetParam());
    int caught = 0;
    for (int round = 0; round < 25; ++round) {
        const Board board = randomRoom(random, GetParam());
        const Exhaustive all(board);
        const std::vector<std::optional<int>> distances = all.distances(true);
        Bench bench(board);
        for (std::size_t index = 0; index < all.boards.size() && !bench.layout.hasWorkOutOfReach(); ++index) {
            const bool fires =
                anyTestFires(bench.shop.pruner(Way::Forwards), bench.layout.positionOf(all.boards[index]));
            ASSERT_FALSE(fires && distances[index]) << testing::PrintToString(all.boards[index].rows());
            caught += fires ? 1 : 0;
        }
    }
    EXPECT_GT(caught, 200);
}

} // namespace
} // namespace skn::test
