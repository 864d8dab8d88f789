#include "game/level_figures.hpp"
#include "generator/generator.hpp"
#include "levels/duplicates.hpp"
#include "rating/solution_traits.hpp"
#include "sokoban/floor_use.hpp"
#include "sokoban/sketch_edits.hpp"
#include "solver/core/exhaustive.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

std::vector<MadeLevel> seriesOf(Generator& generator, int count) {
    std::vector<MadeLevel> levels;
    for (int number = 1; number <= count; ++number)
        if (Attempt attempt = generator.settle(number, generator.attempt(number, {}), {}); attempt.level)
            levels.push_back(std::move(*attempt.level));
    return levels;
}

std::vector<MadeLevel> seriesOf(const Wish& wish, int count) {
    Generator generator(wish);
    return seriesOf(generator, count);
}

void expectNothingIdle(const Board& board, const Moves& solution) {
    SCOPED_TRACE(fmt::format("{}", fmt::join(board.rows(), "|")));
    ASSERT_TRUE(replay(board, toLurd(solution)).solves);
    EXPECT_EQ(traitsOf(board, solution).movedBoxes, board.boxes().size());
    EXPECT_THAT(unusedFloorOf(board, solution).cellsWhere(std::identity()), testing::IsEmpty());
    EXPECT_EQ(trimmed(Sketch(board.rows())).board(), board);
    EXPECT_FALSE(board.isOpen());
}

TEST(Generator, ItsParsAgreeWithAnExhaustiveSearch) {
    for (const int boxes : {1, 2, 3}) {
        const std::vector<MadeLevel> levels =
            seriesOf({.size = Cell{8, 7}, .boxes = boxes, .effort = 0.003}, 8);
        ASSERT_EQ(levels.size(), 8U);
        for (const MadeLevel& level : levels) {
            const Board& board = level.sketch.board();
            expectNothingIdle(board, level.solution);
            EXPECT_TRUE(board.width() <= 8 && board.height() <= 7 && level.isShortest);
            EXPECT_EQ(board.boxes().size(), boxes);
            EXPECT_EQ(Exhaustive(board).distances(false).front(), scoreOf(level.solution).pushes);
        }
    }
}

TEST(Generator, FillsLargeAndNarrowRoomsToo) {
    for (const Wish& wish :
         {Wish{.size = Cell{30, 20}, .boxes = 16, .effort = 0.3},
          Wish{.size = Cell{14, 12}, .boxes = 5, .effort = 0.02},
          Wish{.size = Cell{5, 40}, .boxes = 3, .effort = 0.02}, Wish{.size = Cell{9, 3}, .effort = 0.001}}) {
        const std::vector<MadeLevel> levels = seriesOf(wish, 1);
        ASSERT_EQ(levels.size(), 1U) << wish.size->x;
        expectNothingIdle(levels[0].sketch.board(), levels[0].solution);
        EXPECT_EQ(levels[0].sketch.board().boxes().size(), wish.boxes.value_or(1));
    }
}

TEST(Generator, MoreEffortGivesLongerSolutions) {
    const auto pushesAt = [](double effort) {
        int pushes = 0;
        for (const MadeLevel& level : seriesOf({.boxes = 4, .effort = effort}, 5))
            pushes += scoreOf(level.solution).pushes;
        return pushes;
    };
    EXPECT_GT(pushesAt(0.1), pushesAt(0.002) * 3 / 2);
}

TEST(Generator, MeetsARangeOfDifficulty) {
    for (const DifficultyRange range : {DifficultyRange{5, 15}, {30, 38}}) {
        const std::vector<MadeLevel> levels = seriesOf({.difficulty = range}, 4);
        ASSERT_EQ(levels.size(), 4U);
        for (const MadeLevel& level : levels) {
            EXPECT_EQ(level.tenths, rate(level.sketch.board()).tenths);
            EXPECT_EQ(range.distanceTo(level.tenths.value()), 0);
        }
    }
}

TEST(Generator, MakesNoLevelTwiceAndSaysWhenThereAreNoMore) {
    // A corridor of three squares holds one level.
    Generator generator({.size = Cell{5, 3}, .effort = 0.001});
    EXPECT_EQ(seriesOf(generator, 3).size(), 1U);
    EXPECT_EQ(generator.nearestMiss()->miss, Attempt::Miss::OnlyTwins);

    std::vector<Level> levels;
    for (const MadeLevel& made : seriesOf({.size = Cell{6, 6}, .boxes = 2, .effort = 0.01}, 30))
        levels.push_back(levelOf(made, {}));
    EXPECT_EQ(levels.size(), 30U);
    EXPECT_THAT(removeDuplicates(levels), testing::IsEmpty());
}

TEST(Generator, AVariationIsHarderAndKeepsWhatItShould) {
    const Sketch original(levelsAt("starter").levels[7].board.rows(), {3, -2});
    const Area kept{original.bounds().first, {original.bounds().last.x, original.bounds().first.y + 2}};
    const std::vector<MadeLevel> levels = seriesOf(
        {.boxes = original.board().boxes().size(), .effort = 0.4, .original = original, .kept = kept}, 2);
    ASSERT_EQ(levels.size(), 2U);
    for (const MadeLevel& level : levels) {
        const Board& board = level.sketch.board();
        EXPECT_GE(rate(board).tenths.value(), rate(original.board()).tenths.value() + 3);
        EXPECT_EQ(level.sketch.rowsIn(kept), original.rowsIn(kept));
        EXPECT_EQ(board.boxes().size(), original.board().boxes().size());
        EXPECT_TRUE(board.width() <= original.board().width() && board.height() <= original.board().height());
    }
}

TEST(Generator, ALevelThatOneBoxCannotMakeHarderGetsAnother) {
    const std::vector<MadeLevel> levels =
        seriesOf({.effort = 0.2, .original = Sketch(levelsAt("starter").levels[2].board.rows())}, 1);
    ASSERT_EQ(levels.size(), 1U);
    EXPECT_EQ(levels[0].sketch.board().boxes().size(), 2U);
}

TEST(BundledLevels, TheGeneratedOnesRiseAndAreSoundAndDistinct) {
    std::vector<Level> all = levelsAt("starter").levels;
    double last = 0;
    for (const char* name : {"acorns", "brooks", "castles", "depths", "eclipse"}) {
        const Collection collection = levelsAt(name);
        EXPECT_EQ(collection.levels.size(), 60U);
        EXPECT_THAT(collection.notes, HasText("model-selected"));
        for (const Level& level : collection.levels) {
            ASSERT_NE(level.firstSolution(), nullptr);
            expectNothingIdle(level.board, replay(level.board, level.firstSolution()->lurd).moves);
            EXPECT_EQ(parOf(level), level.firstSolution()->score.pushes);
            const double difficulty = level.notes.section("Difficulty: ", 1).toDouble();
            EXPECT_TRUE(difficulty >= last && difficulty <= last + 0.55) << level.title.toStdString();
            last = difficulty;
            EXPECT_EQ(std::ranges::count(all, level.title, &Level::title), 0) << level.title.toStdString();
            all.push_back(level);
        }
    }
    EXPECT_GE(last, 9);
    EXPECT_THAT(removeDuplicates(all), testing::IsEmpty());
}

} // namespace
} // namespace skn::test
