#include "sokoban/deadlocks.hpp"
#include "sokoban/orientation.hpp"
#include "sokoban/push_plan.hpp"
#include "support/files.hpp"

#include <rapidcheck/gtest.h>

#include <deque>
#include <set>

namespace skn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A walled room with the man, and walls, boxes and goals anywhere.
Board anyRoom(int width, int height) {
    std::vector<std::string> rows(height, std::string(width, '#'));
    for (int y = 1; y < height - 1; ++y)
        for (int x = 1; x < width - 1; ++x)
            rows[y][x] = *rc::gen::resize(100, rc::gen::elementOf(std::string("          ##$..*")));
    rows[1][1] = '@';
    rows[2][2] = '$';
    return Board::fromRows(rows);
}

std::vector<Direction> anyRoute() {
    return *rc::gen::container<std::vector<Direction>>(rc::gen::elementOf(allDirections));
}

/// Visits every position that `allowed` pushes lead to, in the order of fewest pushes.
void explore(const Board& start, const std::function<bool(Cell)>& allowed,
             const std::function<void(const Board&, int)>& visit) {
    std::set<std::vector<std::string>> seen;
    for (std::deque<std::pair<Board, int>> queue{{start, 0}}; !queue.empty();) {
        const std::pair<Board, int> state = queue.front();
        queue.pop_front();
        if (!seen.insert(state.first.rows()).second)
            continue;
        visit(state.first, state.second);
        for (const Direction direction : allDirections) {
            Board next = state.first;
            const std::optional<Move> move = next.step(direction);
            if (move && !move->push)
                queue.emplace_front(next, state.second);
            else if (move && allowed(*next.man()))
                queue.emplace_back(next, state.second + 1);
        }
    }
}

TEST(Board, IsCroppedToWhatIsNotBlank) {
    EXPECT_THAT(boardOf("|  ####_|  #pb.#|--#####").rows(), ElementsAre("####", "#@$.#", "#####"));
}

TEST(Board, FloorIsWhereTheManCanWalkAndUnderPieces) {
    const Board board = boardOf("#######|#@$ # #|#######|  *");
    EXPECT_TRUE(board.isFloor({3, 1}));
    EXPECT_TRUE(board.isOutside({5, 1}));
    EXPECT_TRUE(board.isFloor({2, 3}));
}

TEST(Board, WithoutAManFloorIsWhatTheEdgeCannotReach) {
    const Board board = boardOf(" ###|## #|####");
    EXPECT_TRUE(board.isFloor({2, 1}));
    EXPECT_TRUE(board.isOutside({0, 0}));
}

TEST(Board, SaysWhyItCannotBePlayed) {
    EXPECT_THAT(boardOf("#####|#@$.#|#####").problems(), IsEmpty());
    EXPECT_THAT(boardOf("#####|# $.#|#####").problems(), ElementsAre("there is no man"));
    EXPECT_THAT(boardOf("######|#@@$.#|######").problems(), ElementsAre("there are 2 men"));
}

TEST(Board, WithAGapInItsWallCanBeWon) {
    const Board open = boardOf("######|#    #|@ $ .#|#    #|######");
    EXPECT_TRUE(open.isOpen());
    EXPECT_THAT(open.problems(), IsEmpty());
    EXPECT_FALSE(replay(open, "l").allLegal);
    EXPECT_TRUE(replay(open, "rRR").solves);
    EXPECT_FALSE(boardOf("#####|#@$.#|#####|  *").isOpen());
}

TEST(Board, ABoxIsNeverPushedOffTheEdge) {
    Board board = levelsAt(dataPath("faults/open-edge.xsb")).levels[0].board;
    const Board before = board;
    EXPECT_FALSE(board.step(Direction::Left));
    EXPECT_EQ(board, before);
}

TEST(Replay, WorksOutPushesAndNeedsOneToSolve) {
    const Replay played = replay(boardOf("######|#@ $.#|######"), "Rr");
    EXPECT_EQ(toLurd(played.moves), "rR");
    EXPECT_TRUE(played.solves);
    EXPECT_FALSE(replay(boardOf("#####|#@ *#|#####"), "r").solves);
    EXPECT_FALSE(replay(boardOf("#####|#@$.#|#####"), "RR").solves);
}

RC_GTEST_PROP(Board, UndoReversesAnyMove, ()) {
    Board board = anyRoom(7, 6);
    for (const Direction direction : anyRoute()) {
        const Board before = board;
        const std::optional<Move> move = board.step(direction);
        Board undone = board;
        if (move)
            undone.undo(*move);
        RC_ASSERT(undone == before);
    }
}

RC_GTEST_PROP(Orientation, ATurnedGameIsTheSameGame, (bool mirrored)) {
    const Orientation view{*rc::gen::element(0, 1, 2, 3), mirrored};
    Board board = anyRoom(7, 5);
    Board turned = view.apply(board);
    for (const Direction direction : anyRoute())
        RC_ASSERT(board.step(direction).has_value() == turned.step(view.apply(direction)).has_value());
    RC_ASSERT(view.inverse().apply(turned) == board);
    RC_ASSERT(view.flipped().apply(board) == (Orientation{0, true}.apply(turned)));
}

RC_GTEST_PROP(PushPlan, FindsTheFewestPushesToEveryCell, ()) {
    const Board start = anyRoom(7, 7);
    const Cell box{2, 2};
    const auto isOurs = [&](Cell cell) { return cell == box || !start.hasBox(cell); };
    Grid<int> fewest(7, 7);
    explore(start, isOurs, [&](const Board& board, int pushes) {
        for (const Cell cell : board.boxes())
            if (isOurs(cell) && cell != box && fewest[cell] == 0)
                fewest[cell] = pushes;
    });
    const PushPlan plan(start, box);
    RC_ASSERT(plan.targets().cellsWhere(std::identity()) == fewest.cellsWhere(std::identity()));
    for (const Cell target : fewest.cellsWhere(std::identity())) {
        Board board = start;
        int pushes = 0;
        for (const Direction direction : plan.routeTo(target))
            pushes += board.step(direction).value().push ? 1 : 0;
        RC_ASSERT(board.hasBox(target));
        RC_ASSERT(pushes == fewest[target]);
    }
}

TEST(Walks, GoRoundBoxesByAShortestWay) {
    const Board board = boardOf("#####|#@$ #|#   #|#####");
    EXPECT_THAT(walkTo(board, {3, 1}).value(),
                ElementsAre(Direction::Down, Direction::Right, Direction::Right, Direction::Up));
    EXPECT_FALSE(walkTo(board, {2, 1}));
    EXPECT_FALSE(walkTo(boardOf("#####|#@$ #|#####"), {3, 1}));
}

std::vector<Cell> stuckIn(const QString& rows) {
    return StuckBoxFinder(boardOf(rows)).stuckBoxes(boardOf(rows));
}

TEST(Deadlocks, FindsDeadSquaresAndFrozenBoxes) {
    EXPECT_THAT(stuckIn("######|#  $ #|#@ . #|#    #|######"), ElementsAre(Cell{3, 1}));
    EXPECT_THAT(stuckIn("#######|# $* .#|#@    #|#######"), ElementsAre(Cell{2, 1}));
    EXPECT_THAT(stuckIn("######|# $ .#|#@   #|######"), IsEmpty());
    EXPECT_THAT(stuckIn("######|#**  #|#@   #|######"), IsEmpty());
}

// Every position of these levels is searched to its end. The counts show that both verdicts were put to the
// test.
TEST(Deadlocks, AStuckPositionHasNoSolution) {
    const auto anyBox = [](Cell) { return true; };
    for (const char* level :
         {"######|#@   #|# $$ #|# .. #|#    #|######", "######|#@ # #|# $$.#|#.   #|#    #|######",
          "#### #|#@$ . |# $ .#|#    #|######"}) {
        const Board start = boardOf(level);
        const StuckBoxFinder finder(start);
        std::set<std::vector<std::string>> searched;
        int stuck = 0;
        int solved = 0;
        explore(start, anyBox, [&](const Board& position, int) {
            solved += position.allBoxesOnGoals() ? 1 : 0;
            if (finder.stuckBoxes(position).empty())
                return;
            ++stuck;
            if (searched.contains(position.rows()))
                return;
            explore(position, anyBox, [&](const Board& later, int) {
                searched.insert(later.rows());
                EXPECT_FALSE(later.allBoxesOnGoals()) << testing::PrintToString(position.rows());
            });
        });
        EXPECT_GT(stuck, 5) << level;
        EXPECT_GT(solved, 0) << level;
    }
}

} // namespace
} // namespace skn::test
