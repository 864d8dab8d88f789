#include "vision/cut_off.hpp"

#include "vision/rooms.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace skn::vision {
namespace {

/// The man and any number of boxes may be missing, so nothing is named or counted here.
std::optional<CutOff> cutOffAround(const Kinds& kinds, const Floor& floor) {
    const Surroundings surroundings(kinds, floor);
    const Grid<int>& map = kinds.map();
    std::vector<bool> isInRoom(kinds.all().size());
    isInRoom[floor.kind] = true;
    float pieces = 0;
    for (const Surroundings::Stranger& stranger : surroundings.strangers())
        if (surroundings.oddnessOf(stranger.kind) > 1.8F) {
            isInRoom[stranger.kind] = true;
            pieces += kinds[stranger.kind].look.centredness() *
                      std::log2(1 + static_cast<float>(stranger.cells.size()));
        }
    const Grid<bool> room = floodFill(map.width(), map.height(), floor.cells,
                                      [&](Cell cell, Direction) { return isInRoom[map[cell]]; });
    const std::vector<Cell> cells = room.cellsWhere(std::identity());
    const Area area = std::accumulate(cells.begin(), cells.end(), Area(), std::mem_fn(&Area::including));
    std::array<int, 4> open{};
    float walls = 0;
    float gaps = 0;
    float colourDistances = 0;
    for (const Cell cell : cells)
        for (const Direction side : allDirections) {
            const Cell next = cell + side;
            // A cell at the edge may be cut in half, and then looks like nothing else.
            if (room.valueAt(next) || (map.contains(next) && kinds.isAtEdge(cell) && kinds.isAtEdge(next)))
                continue;
            if (map.contains(next) && surroundings.oddnessOf(map[next]) <= 1.8F) {
                ++walls;
                colourDistances += surroundings.colourDistanceOf(map[next]);
            } else if (area.contains(next)) {
                ++gaps;
            } else {
                ++open[static_cast<std::size_t>(side)];
            }
        }
    const auto* widest = std::ranges::max_element(open);
    const auto elsewhere = static_cast<float>(open[0] + open[1] + open[2] + open[3] - *widest);
    // The outside may look like floor too, but is open all round.
    if (*widest == 0 || std::ranges::count(open, 0) < 2 || static_cast<float>(2 * *widest) > walls ||
        std::min(area.width(), area.height()) < 3)
        return std::nullopt;
    // A board is cut off because it does not fit, so it is no speck in the picture.
    if (10 * area.width() * area.height() < map.width() * map.height())
        return std::nullopt;
    return CutOff{
        allDirections[widest - open.begin()],
        6 + 14 * floor.openShare + 2 * std::log2(1 + surroundings.usualDistance()) +
            6 * std::log2(1 + colourDistances / walls) + 2 * std::log2(1 + gaps + elsewhere) +
            8 * std::max(0.0F, kinds[floor.kind].look.detail() - surroundings.usualWall().detail()) +
            6 * static_cast<float>(floor.cells.size() < cells.size() / 3) +
            (surroundings.usualWall().detail() < 0.05F ? 4 : 0) - 1.5F * std::log2(std::min(walls, 60.0F)) -
            4 * std::log2(0.25F + std::min(pieces, 4.0F))};
}

} // namespace

std::optional<CutOff> likeliestCutOff(const Kinds& kinds) {
    std::optional<CutOff> best;
    for (const Floor& floor : possibleFloors(kinds, true))
        if (const std::optional<CutOff> cut = cutOffAround(kinds, floor);
            cut && (!best || cut->cost < best->cost))
            best = cut;
    return best;
}

} // namespace skn::vision
