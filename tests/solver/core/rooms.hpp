#pragma once

#include "solving/solving.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <sstream>

namespace skn::test {

using Answer = Verdict::Result;

/// No test may depend on the machine's speed.
inline SearchLimits ample(int threads = 1) {
    return {.time = std::chrono::hours(1), .threads = threads};
}

/// Rows between bars.
inline Board room(const std::string& text) {
    std::vector<std::string> rows;
    std::istringstream stream(text);
    for (std::string row; std::getline(stream, row, '|');)
        rows.push_back(row);
    return Board::fromRows(rows);
}

/// The boxes are pulled off their goals, since few rooms can be solved by chance. In half of the rooms one
/// box is then put anywhere.
inline Board randomRoom(std::mt19937& random, int boxCount) {
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int width = boxCount > 3 ? 5 : 4 + below(2);
    std::vector<std::string> rows(6, std::string(width + 2, '#'));
    std::vector<Cell> floor;
    for (int y = 1; y <= 4; ++y)
        for (int x = 1; x <= width; ++x)
            if (below(6) > 0 || x == 2 || y == 2)
                floor.insert(floor.begin() + below(static_cast<int>(floor.size()) + 1), {x, y});
    const std::vector<Cell> goals(floor.begin(), floor.begin() + boxCount);
    std::vector<Cell> boxes = goals;
    Cell man = floor[boxCount];
    const auto isFree = [&](Cell cell) {
        return std::ranges::count(floor, cell) > 0 && std::ranges::count(boxes, cell) == 0;
    };
    for (int step = 0; step < 120; ++step) {
        const Direction direction = allDirections[below(4)];
        if (!isFree(man + direction))
            continue;
        std::ranges::replace(boxes, man - direction, man);
        man = man + direction;
    }
    if (const Cell anywhere = floor[below(static_cast<int>(floor.size()))];
        below(2) == 0 && isFree(anywhere) && anywhere != man)
        boxes[0] = anywhere;
    for (const Cell cell : floor)
        rows[cell.y][cell.x] = " .$*@+"[(cell == man ? 4 : 2 * std::ranges::count(boxes, cell)) +
                                        std::ranges::count(goals, cell)];
    return Board::fromRows(rows);
}

/// Easy to solve, and far too wide for a proof of the fewest moves.
inline Board hall() {
    return room("##############|#            #|# $ $ $ $ $  #|#            #|# $ $ $ $ $  #|#            #|"
                "# $ $ $ $ $ @#|#            #|#   .....    #|#   .....    #|#   .....    #|##############");
}

} // namespace skn::test
