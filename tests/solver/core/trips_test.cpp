#include "solver/assignment.hpp"
#include "solver/core/rooms.hpp"
#include "solver/lost_positions.hpp"

#include <numeric>
#include <set>

namespace skn::test {
namespace {

using namespace solver;

std::vector<Cell> randomCells(std::mt19937& random) {
    const auto width = static_cast<int>(1 + random() % 60);
    const auto height = static_cast<int>(1 + random() % 60);
    const auto wallsInTen = random() % 6;
    std::vector<Cell> cells{{3, 2}};
    for (int index = 1; index < width * height; ++index)
        if (random() % 10 >= wallsInTen)
            cells.push_back({3 + index % width, 2 + index / width});
    return cells;
}

TEST(SquareGrid, HasTheNeighboursAndRegionsOfItsCells) {
    std::mt19937 random(1);
    for (int round = 0; round < 150; ++round) {
        const std::vector<Cell> cells = randomCells(random);
        const SquareGrid grid(cells);
        Grid<bool> isIn(70, 70);
        for (const Cell cell : cells)
            isIn[cell] = true;
        const Grid<bool> region =
            floodFill(70, 70, {cells.front()}, [&](Cell cell, Direction) { return isIn[cell]; });
        ASSERT_TRUE(grid.regionOf(grid.squareOf(cells.front()), grid.all()) ==
                    grid.squaresOf(region.cellsWhere(std::identity())));
        for (int side = 0; side < 4; ++side) {
            const SquareSet beside = grid.beside(grid.all(), side);
            for (const Cell cell : cells) {
                const Square square = grid.squareOf(cell);
                ASSERT_EQ(grid.cellOf(square), cell);
                ASSERT_EQ(grid.next(square, side), grid.squareOf(cell + allDirections[side]));
                ASSERT_EQ(beside.has(square), isIn[cell + allDirections[side]]);
            }
        }
    }
}

/// Each place of the box with the first square of the man's region, found with a flood for every step.
std::set<std::pair<Square, Square>> placesOf(const Task& task, const Position& start, Square box) {
    const Layout& layout = task.layout;
    const SquareSet others = start.boxes.without(box);
    std::set<std::pair<Square, Square>> places{{box, layout.reachOf(start).first()}};
    for (std::vector pending(places.begin(), places.end()); !pending.empty();) {
        const Position position{others.with(pending.back().first), pending.back().second};
        const SquareSet moved = layout.only(pending.back().first);
        pending.pop_back();
        task.forEachStep(position.boxes, layout.reachOf(position), moved,
                         [&](Square from, Square to, int side) {
                             if (const auto [place, isNew] = places.emplace(
                                     to, layout.reachOf(task.after(position.boxes, from, to, side)).first());
                                 isNew)
                                 pending.push_back(*place);
                         });
    }
    return places;
}

TEST(TripFinder, FindsEveryPlaceOfABoxWithTheRegionsThatItLeaves) {
    std::mt19937 random(2);
    for (int round = 0; round < 600; ++round) {
        Bench bench(randomRoom(random, 1 + round % 6));
        const Layout& layout = bench.layout;
        const Task& task = bench.workshops.task(round % 12 < 6 ? Way::Forwards : Way::Backwards);
        const Position& start = layout.start();
        const int regions = layout.countRegions(layout.floor() - start.boxes);
        TripFinder& finder = bench.shop.finder;
        std::ranges::fill(finder.values(), 1);
        finder.survey(layout.floor() - start.boxes);
        for (const Square box : layout.around(layout.reachOf(start)) & start.boxes) {
            std::set<std::pair<Square, Square>> places;
            const std::span<const Stop> stops =
                finder.tripsOf(task.way, box, layout.reachOf(start), task.live);
            for (const Stop& stop : stops) {
                const Position after = task.after(start.boxes, box, stop.square, stop.side);
                ASSERT_TRUE(places.emplace(stop.square, layout.reachOf(after).first()).second);
                ASSERT_EQ(stop.sum, layout.reachOf(after).count());
                ASSERT_EQ(regions - stops.front().pieces + stop.pieces,
                          layout.countRegions(layout.floor() - after.boxes));
            }
            ASSERT_EQ(places, placesOf(task, start, box));
        }
    }
}

int cheapestOfAllAssignments(const StepTable& table, const Position& position) {
    std::vector<int> targets(table.targetCount());
    std::iota(targets.begin(), targets.end(), 0);
    int cheapest = StepTable::impossible;
    do {
        int steps = 0;
        auto target = targets.begin();
        for (const Square box : position.boxes)
            steps += table.stepsFrom(table.stanceOf(box, position.man))[*target++];
        cheapest = std::min(cheapest, steps);
    } while (std::ranges::next_permutation(targets).found);
    return cheapest;
}

TEST(Assignment, StaysTheCheapestWhileBoxesMove) {
    std::mt19937 random(3);
    int moves = 0;
    for (int round = 0; round < 300; ++round) {
        Bench bench(randomRoom(random, 2 + round % 4));
        if (bench.layout.hasWorkOutOfReach())
            continue;
        const Task& task = bench.workshops.task(Way::Forwards);
        const StepTable& table = *bench.shop.stepTable(Way::Forwards);
        Assignment assignment(table);
        Position position = bench.layout.start();
        assignment.assign(position, bench.shop.work);
        for (int step = 0; step < 8; ++step, ++moves) {
            ASSERT_EQ(assignment.steps(), cheapestOfAllAssignments(table, position));
            std::vector<std::tuple<Square, Square, int>> steps;
            task.forEachStep(position.boxes, bench.layout.reachOf(position), position.boxes,
                             [&](Square from, Square to, int side) { steps.emplace_back(from, to, side); });
            if (steps.empty() || assignment.steps() == StepTable::impossible)
                break;
            const auto [from, to, side] = steps[random() % steps.size()];
            position = task.after(position.boxes, from, to, side);
            assignment.move(from, table.stanceAt(to, side), bench.shop.work);
        }
    }
    EXPECT_GT(moves, 300);
}

} // namespace
} // namespace skn::test
