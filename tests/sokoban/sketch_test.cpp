#include "sokoban/floor_use.hpp"
#include "sokoban/same_level.hpp"
#include "sokoban/sketch_edits.hpp"
#include "support/files.hpp"

#include <random>

namespace skn::test {
namespace {

Sketch sketchOf(const QString& rows) {
    return Sketch(boardOf(rows).rows());
}

std::string drawingOf(const Sketch& sketch) {
    return fmt::format("{}", fmt::join(sketch.board().rows(), "|"));
}

Sketch dabbed(const Sketch& sketch, Cell cell, Brush brush) {
    return painted(sketch, {&cell, 1}, brush);
}

std::vector<Cell> markedIn(const Grid<bool>& grid) {
    return grid.cellsWhere([](bool marked) { return marked; });
}

TEST(Sketch, GrowsAndShrinksWhileCellsKeepTheirPlaces) {
    const Sketch start = sketchOf("#$");
    const Sketch grown = dabbed(start, {-2, -1}, Brush::Wall);
    EXPECT_EQ(drawingOf(grown), "#|  #$");
    EXPECT_EQ(grown.at({1, 0}), '$');
    EXPECT_EQ(dabbed(grown, {-2, -1}, Brush::Eraser), start);
    EXPECT_EQ(painted(start, start.bounds().cells(), Brush::Eraser), Sketch());
    EXPECT_EQ(dabbed(Sketch(), {5, 7}, Brush::Box).bounds(), (Area{{5, 7}, {5, 7}}));
}

TEST(Sketch, GoalsShareCellsAndThereIsOneMan) {
    const Sketch start = sketchOf("#+$.#");
    EXPECT_EQ(drawingOf(dabbed(start, {2, 0}, Brush::Goal)), "#+*.#");
    EXPECT_EQ(drawingOf(dabbed(start, {3, 0}, Brush::Box)), "#+$*#");
    EXPECT_EQ(drawingOf(painted(start, lineBetween({2, 0}, {3, 0}), Brush::Man)), "#.$+#");
}

TEST(Sketch, FloorBringsItsWallsOnlyOutside) {
    const Sketch room = painted(Sketch(), lineBetween({0, 0}, {1, 0}), Brush::Floor);
    EXPECT_EQ(drawingOf(room), "####|#  #|####");
    EXPECT_EQ(dabbed(room, {0, 0}, Brush::Floor), room);
    EXPECT_EQ(drawingOf(dabbed(room, {2, 0}, Brush::Floor)), "#####|#   #|#####");
}

TEST(Sketch, LinesEndWhereTheyShouldAndHaveNoDiagonalStep) {
    for (const Cell to : Area{{-5, -5}, {5, 5}}.cells()) {
        const std::vector<Cell> line = lineBetween({0, 0}, to);
        EXPECT_EQ(line.back(), to);
        EXPECT_EQ(std::ssize(line), std::abs(to.x) + std::abs(to.y) + 1);
    }
}

TEST(Sketch, OutlinesAndFills) {
    EXPECT_EQ(drawingOf(painted(Sketch(), outlineOf(Area::between({3, 2}, {0, 0})), Brush::Wall)),
              "####|#  #|####");
    const Sketch rooms = sketchOf("######|#  # #|######");
    EXPECT_EQ(drawingOf(painted(rooms, regionAt(rooms, {1, 1}), Brush::Goal)), "######|#..# #|######");
    EXPECT_TRUE(regionAt(rooms, {9, 9}).empty());
}

TEST(Sketch, TurnsAsTheGameDoes) {
    const Sketch start = sketchOf("#####|#@$.#|#  ##|####");
    for (int turns = 0; turns < 4; ++turns)
        for (const bool mirrored : {false, true})
            EXPECT_EQ(moved(start, start.bounds(), {3, 3}, {turns, mirrored}).board(),
                      (Orientation{turns, mirrored}.apply(start.board())));
}

TEST(Sketch, AStampedManIsTheOnlyOne) {
    EXPECT_EQ(drawingOf(stamped(sketchOf("#+  #"), std::vector<std::string>{"$@"}, {2, 0})), "#.$@#");
}

TEST(Sketch, EncloseClosesGapsAndBuildsWalls) {
    EXPECT_EQ(drawingOf(enclosed(sketchOf("## ##|#@$.#|#  ##|####"))), "#####|#@$.#|#  ##|####");
    EXPECT_EQ(drawingOf(enclosed(sketchOf("@$ ."))), "######|#@$ .#|######");
    const Sketch decorated = sketchOf("##### *|#@$.#|#####");
    EXPECT_EQ(enclosed(decorated), decorated);
}

TEST(Sketch, EncloseSealsAnyScribbleAndTrimKeepsTheLevel) {
    std::mt19937 random(20261226); // NOLINT(cert-msc32-c,cert-msc51-cpp): the run must repeat
    for (int round = 0; round < 200; ++round) {
        std::vector<std::string> rows(6, std::string(7, ' '));
        for (std::string& row : rows)
            for (char& square : row)
                square = "    ###$."[random() % 9];
        const Sketch closed = enclosed(dabbed(Sketch(rows), {3, 3}, Brush::Man));
        EXPECT_FALSE(closed.board().isOpen()) << drawingOf(closed);
        EXPECT_EQ(levelKeyOf(trimmed(closed).board()), levelKeyOf(closed.board())) << drawingOf(closed);
    }
}

TEST(Sketch, TrimTakesOnlyWallsThatTouchNoFloor) {
    EXPECT_EQ(drawingOf(trimmed(sketchOf("######|######|#@$.##|######"))), "#####|#@$.#|#####");
    EXPECT_EQ(drawingOf(trimmed(sketchOf("###"))), "###");
}

TEST(Sketch, PullsBackFromTheSolvedPosition) {
    const Sketch solved = solvedPosition(sketchOf("########|#+   $ #|########")).value();
    EXPECT_EQ(drawingOf(solved), "########|#*@    #|########");
    EXPECT_EQ(drawingOf(pulled(solved, {1, 1}, Direction::Right).value()), "########|#.$@   #|########");
    EXPECT_FALSE(pulled(solved, {1, 1}, Direction::Up));
    // The man is on the wrong side, and cannot get round.
    EXPECT_FALSE(pulled(sketchOf("########|#.  $@ #|########"), {4, 1}, Direction::Left));
    EXPECT_FALSE(solvedPosition(sketchOf("###|#+#|###")));
}

TEST(FloorUse, FindsDeadAndUnusedFloor) {
    const Board board = boardOf("######|#@$. #|######");
    EXPECT_EQ(markedIn(deadFloorOf(board)), (std::vector<Cell>{{1, 1}, {4, 1}}));
    EXPECT_EQ(markedIn(unusedFloorOf(board, replay(board, "R").moves)), (std::vector<Cell>{{4, 1}}));
}

} // namespace
} // namespace skn::test
