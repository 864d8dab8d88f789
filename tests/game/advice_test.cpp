#include "game/advice.hpp"
#include "game/level_figures.hpp"
#include "game/playfield.hpp"
#include "levels/level_files.hpp"

#include <gtest/gtest.h>

namespace skn::test {
namespace {

Board adviceRoom() {
    return Board::fromRows(
        std::vector<std::string>{"########", "#      #", "#@$  . #", "#      #", "#      #", "########"});
}

TEST(Advice, ALineIsFollowedFromWhereverTheManStands) {
    const HintLine line{adviceRoom(), replay(adviceRoom(), "RRR").moves};
    const Board aside = replay(adviceRoom(), "Ru").end;
    EXPECT_EQ(line.routeFrom(aside), Route({Direction::Down, Direction::Right}));
    EXPECT_EQ(hintOf(aside, *line.routeFrom(aside)), Hint({{3, 2}, Direction::Right}));
    EXPECT_FALSE(line.routeFrom(replay(adviceRoom(), "urD").end));
    EXPECT_FALSE(HintLine().routeFrom(adviceRoom()));
}

TEST(Advice, TheWayBackLeadsToJustBeforeTheLosingPush) {
    const WayBack way = lastSolvable(Game(adviceRoom(), "RdrUluRR", 8), {});
    EXPECT_EQ(way.place, 3);
    EXPECT_TRUE(way.certain);
    const Board hopeless = Board::fromRows(std::vector<std::string>{"#######", "#.@$  #", "#######"});
    EXPECT_FALSE(lastSolvable(Game(hopeless, "RR", 2), {}).place);
}

TEST(Advice, TheSolversMovesStayItsOwnUntilThePlayerMakesOthers) {
    Playfield field;
    field.load(Game(adviceRoom()));
    field.follow({Direction::Right}, Playfield::Undo::AsOne, Mover::Solver);
    field.seek(0);
    field.seek(1);
    EXPECT_TRUE(field.game().oriented({1, true}).isAssisted(1));
    field.seek(0);
    field.step(Direction::Up);
    EXPECT_FALSE(field.game().isAssisted(1));
}

TEST(Advice, ASelectedBoxKnowsItsDeadTargets) {
    Playfield field;
    field.load(Game(adviceRoom()));
    field.click({2, 2});
    const Selection& selection = *field.selection();
    EXPECT_TRUE(selection.dead[Cell({3, 1})] && selection.dead[Cell({6, 2})]);
    EXPECT_FALSE(selection.dead[Cell({3, 3})] || selection.dead[Cell({5, 2})] ||
                 selection.dead[Cell({0, 0})]);
}

TEST(Par, IsReadOnlyAsPushes) {
    EXPECT_EQ(parOf({.notes = "Date: 2020\nPAR : 12 pushes \n"}), 12);
    for (const char* notes : {"Par: 12 moves\n", "Par: 12/40\n", "Spar: 3\n", "Par: -1\n", "Par:\n4\n"})
        EXPECT_FALSE(parOf({.notes = notes})) << notes;
}

TEST(Par, OfEveryStarterLevelIsItsFewestPushes) {
    Diagnostics diagnostics;
    const Collection starter = loadLevels(bundledCollectionPath("starter"), {}, diagnostics).value();
    for (const Level& level : starter.levels) {
        const Verdict verdict = solve(level.board, {.time = std::chrono::minutes(10)}, Metric::Pushes);
        EXPECT_TRUE(verdict.optimal) << level.number;
        EXPECT_EQ(parOf(level), scoreOf(verdict.moves).pushes) << level.number;
    }
}

} // namespace
} // namespace skn::test
