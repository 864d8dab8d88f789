#include "solver/core/rooms.hpp"
#include "solver/lost_position_check.hpp"
#include "solver/lost_positions.hpp"

namespace skn::test {
namespace {

using namespace solver;

/// Each test for lost positions by itself, on a level's start.
struct Findings {
    explicit Findings(const std::string& rows) {
        Bench bench(room(rows));
        const Task& task = bench.workshops.task(Way::Forwards);
        const Position& start = bench.layout.start();
        const SquareSet frozen = task.freezing.frozenOf(start.boxes);
        Work work = 0;
        constexpr std::size_t bytes = 1 << 20;
        PatternLog log(bench.layout, bench.memory, bytes);
        Patterns patterns(bench.layout, log, bench.memory, work);
        CorralTest corrals(task, patterns, bench.memory, bytes, work);
        TangleTest& tangles = bench.shop.pruner(Way::Forwards).tangles();
        if (!start.boxes.isWithin(task.live))
            first = "dead square";
        else if (!frozen.isWithin(task.targets))
            first = "freezing";
        else if (SupplyTest(task, bench.memory, bytes, work).isShort(start.boxes, frozen))
            first = "supply";
        // These two search harder each time.
        for (int time = 0; time < 64 && first.empty(); ++time)
            first =
                corrals.isClosed(start, bench.layout.reachOf(start), bench.layout.floor()) ? "corral" : "";
        for (int time = 0; time < 64 && first.empty(); ++time)
            first = tangles.isLost({tangles.tangleOf(start), start.man}) ? "tangle" : "";
    }

    std::string first; ///< The cheapest that fires.
};

const std::string closedCorral = "########|#  $  .#|#$##@  #|#      #|#.     #|########";

TEST(Deadlocks, EachTestFiresWhereTheCheaperOnesDoNot) {
    EXPECT_EQ(Findings("######|#$   #|# @ .#|######").first, "dead square");
    EXPECT_EQ(Findings("#######|#.$$ .#|#  @  #|#######").first, "freezing");
    EXPECT_EQ(Findings("########|# $ $ .#|#@  .  #|#      #|########").first, "supply");
    // The frozen pair shuts the goal behind it off.
    EXPECT_EQ(Findings("########|#.**   #|#### $ #|####  @#|########").first, "supply");
    EXPECT_EQ(Findings(closedCorral).first, "corral");
    // No corral is closed, but neither box can be moved without the other being lost.
    EXPECT_EQ(Findings("######|##. ##|# $  #|# $ ##|#@. ##|######").first, "tangle");
    EXPECT_EQ(Findings("########|# $   .#|#@$ .  #|#      #|########").first, "");
}

TEST(Deadlocks, APatternOfOneWorkerServesAnother) {
    Bench bench(room(closedCorral));
    const Position& start = bench.layout.start();
    Patterns& others = bench.workshops.of(1).pruner(Way::Forwards).patterns();
    EXPECT_FALSE(others.matchSince(start, 0));
    ASSERT_FALSE(bench.shop.pruner(Way::Forwards).culpritsOf(start, mostWorkOfStep).isEmpty());
    others.catchUp();
    EXPECT_TRUE(others.matchSince(start, 0));
    EXPECT_TRUE(others.matchAt(start, start.boxes.first()));
    EXPECT_FALSE(others.matchSince(start, others.count()));
}

TEST(Deadlocks, OnlyTheBoxesOfACorralThatOpensInwardsAreTried) {
    Bench bench(room("#########|#.  $   #|#####   #|#####@$.#|#########"));
    const Position& start = bench.layout.start();
    const SquareSet tried = boxesToTry(bench.workshops.task(Way::Forwards), start.boxes,
                                       bench.layout.reachOf(start), bench.shop.work);
    EXPECT_TRUE(tried == bench.layout.only(bench.layout.squareOf({4, 1})));
}

TEST(LostPositionCheck, NamesTheBoxesOfAClosedCorralAndThoseWithoutAGoal) {
    const auto lostIn = [](const std::string& rows) {
        return LostPositionCheck(room(rows)).lostBoxes(room(rows));
    };
    EXPECT_THAT(lostIn(closedCorral), testing::UnorderedElementsAre(Cell{3, 1}, Cell{1, 2}));
    EXPECT_THAT(lostIn("########|# $ $ .#|#@  .  #|#      #|########"), testing::SizeIs(1));
    EXPECT_THAT(lostIn("########|# $   .#|#@$ .  #|#      #|########"), testing::IsEmpty());
}

} // namespace
} // namespace skn::test
