#include "levels/move_text.hpp"
#include "solver/exhaustive.hpp"
#include "solver/lost_position_check.hpp"
#include "solver/search/portfolio.hpp"
#include "solver/spelling_out.hpp"
#include "support/files.hpp"

#include <random>

namespace skn::test {
namespace {

using namespace solver;
using Answer = Verdict::Result;

// No test may depend on the machine's speed.
const SearchLimits ample{.time = std::chrono::hours(1)};

/// Half of them are made by pulling boxes off their goals, since few rooms can be solved by chance.
Board randomRoom(std::mt19937& random) {
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int width = 4 + below(2);
    std::vector<std::string> rows(6, std::string(width + 2, '#'));
    std::vector<Cell> floor;
    for (int y = 1; y <= 4; ++y)
        for (int x = 1; x <= width; ++x)
            if (below(6) > 0 || x == 2)
                floor.insert(floor.begin() + below(static_cast<int>(floor.size()) + 1), {x, y});
    const auto at = [&](Cell cell) -> char& { return rows[cell.y][cell.x]; };
    const auto count = 1 + static_cast<std::size_t>(below(3));
    const std::vector<Cell> goals(floor.begin(), floor.begin() + std::ptrdiff_t(count));
    std::vector<Cell> boxes = goals;
    Cell man = floor[count];
    const auto isFree = [&](Cell cell) {
        return std::ranges::count(floor, cell) > 0 && std::ranges::count(boxes, cell) == 0;
    };
    for (int step = 0; step < 80; ++step) {
        const Direction direction = allDirections[below(4)];
        if (!isFree(man + direction))
            continue;
        std::ranges::replace(boxes, man - direction, man);
        man = man + direction;
    }
    if (const Cell stray = floor[below(static_cast<int>(floor.size()))];
        below(2) == 0 && isFree(stray) && stray != man)
        boxes[0] = stray;
    for (const Cell cell : floor)
        at(cell) = " .$*@+"[(cell == man ? 4 : 2 * std::ranges::count(boxes, cell)) +
                            std::ranges::count(goals, cell)];
    return Board::fromRows(rows);
}

Position packed(const Layout& layout, const Board& board) {
    Position position{layout.none(), layout.squareOf(*board.man())};
    for (const Square square : layout.floor())
        if (board.hasBox(layout.cellOf(square)))
            position.boxes.add(square);
    return position;
}

bool anyTestFires(SearchPruner& pruner, const Position& position) {
    const SquareSet tangle = pruner.tangles().tangleOf(position);
    return pruner.isLost(position, pruner.course().layout.reachOf(position)) ||
           pruner.tangles().isLost({tangle, position.man});
}

void expectEachStrategyAgrees(const Board& room, bool solvable) {
    const Layout layout = Layout::of(room).value();
    if (layout.hasStrays() || layout.startsSolved())
        return;
    for (const Strategy& strategy : strategies()) {
        Budget budget(ample);
        const solver::Outcome outcome = runPortfolio(layout, {strategy}, budget, false);
        ASSERT_EQ(outcome.state, solvable ? Search::State::Solved : Search::State::Exhausted);
        EXPECT_TRUE(!solvable || replay(room, toLurd(spellOut(layout, outcome.solution))).solves);
    }
}

TEST(Solver, AgreesWithAnExhaustiveSearch) {
    std::mt19937 random(1);
    std::array<int, 2> counts{};
    for (int round = 0; round < 120; ++round) {
        const Board room = randomRoom(random);
        SCOPED_TRACE(testing::PrintToString(room.rows()));
        const Exhaustive all(room);
        const std::optional<int> moves = all.distances(true).front();
        const Verdict any = solve(room, ample);
        ++counts[moves ? 1 : 0];
        ASSERT_EQ(any.result, moves ? Answer::Solved : Answer::Unsolvable);
        expectEachStrategyAgrees(room, moves.has_value());
        EXPECT_EQ(solve(room, ample, Metric::Moves).result, any.result);
        if (!moves)
            continue;
        EXPECT_EQ(std::ssize(solve(room, ample, Metric::Moves).moves), *moves);
        EXPECT_EQ(scoreOf(solve(room, ample, Metric::Pushes).moves).pushes, *all.distances(false).front());
        // The widest vicinity holds all of so small a room.
        EXPECT_EQ(std::ssize(optimize(room, any.moves, Metric::Moves, ample).moves), *moves);
    }
    EXPECT_GT(std::ranges::min(counts), 20);
}

TEST(Solver, NoDeadlockTestFiresOnAPositionThatCanBeSolved) {
    std::mt19937 random(2);
    int caught = 0;
    for (int round = 0; round < 120; ++round) {
        const Board room = randomRoom(random);
        const Layout layout = Layout::of(room).value();
        const Exhaustive all(room);
        const std::vector<std::optional<int>> distances = all.distances(true);
        Budget budget(ample);
        const Course course(layout, Way::Forwards);
        SearchPruner pruner(course, budget);
        for (std::size_t index = 0; index < all.boards.size() && !layout.hasStrays(); ++index) {
            const bool fires = anyTestFires(pruner, packed(layout, all.boards[index]));
            ASSERT_FALSE(fires && distances[index]) << testing::PrintToString(all.boards[index].rows());
            caught += fires ? 1 : 0;
        }
    }
    EXPECT_GT(caught, 1000);
}

/// Walks along a solution, and says at how many positions it has asked the tests of both directions.
int expectNoAlarmAlong(Board board, const std::string& lurd, const QString& name) {
    const std::optional<Layout> layout = Layout::of(board);
    if (!layout)
        return 0;
    Budget budget(ample);
    const Course forwards(*layout, Way::Forwards);
    const Course backwards(*layout, Way::Backwards);
    SearchPruner ahead(forwards, budget);
    SearchPruner behind(backwards, budget);
    int asked = 0;
    Position position = layout->start();
    for (const Move move : replay(std::move(board), lurd).moves) {
        const int offset = layout->offset(static_cast<int>(move.direction));
        position.man += offset;
        if (!move.push)
            continue;
        position.boxes.move(position.man, position.man + offset);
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
    for (const Level& level : levelsAt("starter").levels) {
        const Verdict first = solve(level.board, ample);
        const Verdict second = solve(level.board, ample);
        EXPECT_TRUE(replay(level.board, toLurd(first.moves)).solves) << level.number;
        EXPECT_EQ(std::pair(first.moves, first.positions), std::pair(second.moves, second.positions));
        EXPECT_EQ(solve(level.board, {.time = ample.time, .threads = 3}).result, Answer::Solved);
    }
}

TEST(Solver, SaysWhyItGivesUp) {
    const Board hard =
        boardOf("##############|#            #|# $ $ $ $ $  #|#            #|# $ $ $ $ $  #|#            #|# "
                "$ $ $ $ $ @#|#            #|#   .....    #|#   .....    #|#   .....    #|##############");
    const auto reasonOf = [&](const SearchLimits& limits) {
        return solve(hard, limits, Metric::Moves).reason;
    };
    EXPECT_EQ(reasonOf({.time = std::chrono::seconds(0)}), Verdict::Reason::Time);
    EXPECT_EQ(reasonOf({.time = ample.time, .memoryBytes = 1 << 18}), Verdict::Reason::Memory);
    EXPECT_EQ(solve(hard, {.time = ample.time, .memoryBytes = 1 << 12}).reason, Verdict::Reason::Memory);
    std::stop_source stop;
    EXPECT_EQ(reasonOf({.time = ample.time,
                        .stop = stop.get_token(),
                        .progress = [&](const SearchProgress&) { stop.request_stop(); }}),
              Verdict::Reason::Stopped);
    const QString wall(100, '#');
    EXPECT_EQ(solve(boardOf(wall + "|#@$." + QString(95, ' ') + "#|" +
                            ('#' + QString(98, ' ') + "#|").repeated(97) + wall),
                    ample)
                  .reason,
              Verdict::Reason::Size);
    EXPECT_EQ(solve(boardOf("#####|#@$$#|#####"), ample).result, Answer::Unplayable);
}

TEST(LostPositionCheck, NamesTheBoxesOfAClosedCorralAndThoseWithoutAGoal) {
    const auto lostIn = [](const char* rows) {
        return LostPositionCheck(boardOf(rows)).lostBoxes(boardOf(rows));
    };
    EXPECT_THAT(lostIn("########|#  $  .#|#$##@  #|#      #|#.     #|########"),
                testing::UnorderedElementsAre(Cell{3, 1}, Cell{1, 2}));
    EXPECT_THAT(lostIn("########|# $ $ .#|#@  .  #|#      #|########"), testing::SizeIs(1));
    EXPECT_THAT(lostIn("########|# $   .#|#@$ .  #|#      #|########"), testing::IsEmpty());
}

} // namespace
} // namespace skn::test
