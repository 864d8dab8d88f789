#include "game/level_figures.hpp"
#include "rating/solution_traits.hpp"
#include "sokoban/orientation.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

using testing::Contains;
using testing::Not;

TEST(Rating, IsTheSameHoweverALevelIsTurnedOrDecorated) {
    for (const int index : {4, 8, 11}) {
        const Board board = levelsAt("starter").levels[index].board;
        const Rating plain = rate(board);
        for (const Orientation view : {Orientation{1, false}, {2, true}, {3, true}}) {
            const Board turned = view.apply(board);
            const Rating rating = rate(turned);
            EXPECT_EQ(rating.tenths, plain.tenths);
            EXPECT_EQ(rating.reasons, plain.reasons);
            EXPECT_TRUE(replay(turned, toLurd(rating.verdict.moves)).solves);
        }
    }
    EXPECT_EQ(rate(boardOf("#######|#@    #|# $ . #|#######")).tenths,
              rate(boardOf("##########|#    @##*#|# $ . ####|##########")).tenths);
}

TEST(Rating, RisesThroughTheStarterLevels) {
    const Collection starter = levelsAt("starter");
    std::vector<int> tenths;
    for (const int number : {2, 9, 12, 18})
        tenths.push_back(rate(starter.levels[number - 1].board).tenths.value());
    // docs/making-levels.md anchors the scale with these, and a rating is the same on every machine.
    EXPECT_THAT(tenths, testing::ElementsAre(12, 32, 47, 64));
}

TEST(Rating, LengthAloneIsNotHard) {
    const std::string corridor = "#@$" + std::string(60, ' ') + ".#";
    const std::string wall(corridor.size(), '#');
    const Rating rating = rate(Board::fromRows(std::array{wall, corridor, wall}));
    EXPECT_EQ(rating.pushes(), 61);
    EXPECT_LT(rating.tenths.value(), 25);
}

TEST(Rating, IsNothingForALevelThatCannotBeWon) {
    for (const char* rows : {"######|#$  .#|# @  #|######", "#####|#@$ #|#####", "#####|#@#*#|#####", ""}) {
        const Rating rating = rate(boardOf(rows));
        EXPECT_FALSE(rating.tenths) << rows;
        EXPECT_NE(rating.verdict.result, Verdict::Result::GaveUp) << rows;
    }
}

TEST(Rating, OfALevelThatDefeatsTheSolverIsALowerBound) {
    const Rating rating = rate(levelsAt(dataPath("work/slow.sok")).levels[2].board, {}, Patience::Brief);
    EXPECT_EQ(rating.verdict.result, Verdict::Result::GaveUp);
    EXPECT_GE(rating.tenths.value(), 60);
}

TEST(Rating, GivesNothingOnceItIsStopped) {
    std::stop_source stop;
    stop.request_stop();
    const Rating rating = rate(levelsAt("starter").levels[0].board, stop.get_token());
    EXPECT_EQ(rating.verdict.reason, Verdict::Reason::Stopped);
    EXPECT_FALSE(rating.tenths);
}

TEST(Rating, SaysThatABoxMustLeaveItsGoalOnlyIfItMust) {
    EXPECT_THAT(rate(boardOf("#######|#@$ *.#|#     #|#######")).reasons,
                Contains(Rating::Reason::LeavingGoal));
    // The shortest way moves it, but the other box could go round.
    EXPECT_THAT(rate(boardOf("########|#      #|#      #|#@$ *. #|#      #|########")).reasons,
                Not(Contains(Rating::Reason::LeavingGoal)));
}

TEST(SolutionTraits, CountBoxesAndTheChangesBetweenThem) {
    const Board board = boardOf("#######|#@$ . #|# *   #|#     #|#######");
    const SolutionTraits traits = traitsOf(board, replay(board, "RldRuR").moves);
    EXPECT_EQ(traits.boxChanges, 3);
    EXPECT_EQ(traits.movedBoxes, 2);
    EXPECT_EQ(traits.movedFromGoals, 1);
}

TEST(LevelFigures, ReplaceOnlyTheirOwnNotes) {
    EXPECT_EQ(withDifficulty("Difficulty: 7/10\ndifficulty : 2.0 or more\nLast", 34),
              "Difficulty: 7/10\nDifficulty: 3.4\nLast");
    EXPECT_EQ(withDifficulty("Difficulty: hard", 100, true), "Difficulty: hard\nDifficulty: 10.0 or more");
    EXPECT_EQ(withPar("Par: 3\nKeep", {}), "Keep");
    EXPECT_EQ(withPar("Keep\nPar: 3", {}), "Keep");
    EXPECT_EQ(withPar("Par: 40 moves", 9), "Par: 40 moves\nPar: 9");
}

TEST(LevelFigures, AParIsRefutedOnlyByProof) {
    const Verdict some{.result = Verdict::Result::Solved, .moves = Moves(6, {Direction::Up, true})};
    EXPECT_FALSE(refutesPar(some, 4));
    EXPECT_FALSE(refutesPar(some, 6));
    EXPECT_TRUE(refutesPar(some, 5));
    EXPECT_TRUE(refutesPar(some, 8));
    EXPECT_FALSE(refutesPar({}, 4));
    EXPECT_TRUE(refutesPar({.result = Verdict::Result::Unsolvable}, 4));
}

} // namespace
} // namespace skn::test
