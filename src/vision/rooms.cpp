#include "vision/rooms.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace skn::vision {
namespace {

/// The cells that are reached from a seed by steps of at most `reach`, to cells that `take` accepts once.
template <class Take>
std::vector<Cell> gathered(Cell seed, int reach, Take take) {
    std::vector<Cell> cells{seed};
    for (std::size_t at = 0; at < cells.size(); ++at)
        for (int dy = -reach; dy <= reach; ++dy)
            for (int dx = std::abs(dy) - reach; dx <= reach - std::abs(dy); ++dx)
                if (const Cell next{cells[at].x + dx, cells[at].y + dy}; take(next))
                    cells.push_back(next);
    return cells;
}

Floor floorOf(const Grid<int>& map, std::vector<Cell> cells) {
    const int kind = map[cells.front()];
    const auto isFloor = [&](Cell cell) { return !map.contains(cell) || map[cell] == kind; };
    const auto open = std::ranges::count_if(cells, [&](Cell cell) {
        return std::ranges::all_of(allDirections, [&](Direction side) {
            return isFloor(cell + side) && isFloor(cell + side + turnedRight(side));
        });
    });
    const float openShare = static_cast<float>(open) / static_cast<float>(cells.size());
    Area area;
    for (const Cell cell : cells)
        area = area.including(cell);
    // A floor has bends and many kinds of neighbour. A window's bar, or a straight wall, has neither.
    std::set<int> neighbours;
    float bends = 0;
    for (const Cell cell : cells) {
        for (const Direction side : allDirections)
            neighbours.insert(map.valueAt(cell + side));
        bends += (isFloor(cell + Direction::Up) || isFloor(cell + Direction::Down)) &&
                         (isFloor(cell + Direction::Left) || isFloor(cell + Direction::Right))
                     ? 1
                     : 0;
    }
    const float promise = (bends + 0.1F * static_cast<float>(cells.size()) + 1) * (1 - openShare) *
                          static_cast<float>(std::min<std::size_t>(neighbours.size(), 6));
    return {kind, std::move(cells), area, openShare, promise};
}

/// The cells that a ray from the floor meets first. It passes over further floor.
std::vector<std::vector<Cell>> raysFrom(const Kinds& kinds, const Floor& floor) {
    constexpr std::size_t longest = 5;
    std::vector<std::vector<Cell>> rays;
    for (const Cell start : floor.cells)
        for (const Direction direction : allDirections) {
            std::vector<Cell> ray;
            for (Cell cell = start + direction; kinds.map().contains(cell) && ray.size() < longest;
                 cell = cell + direction) {
                if (kinds.map()[cell] != floor.kind)
                    ray.push_back(cell);
                else if (ray.empty())
                    break;
            }
            if (!ray.empty())
                rays.push_back(std::move(ray));
        }
    return rays;
}

} // namespace

std::vector<Floor> possibleFloors(const Kinds& kinds, bool mayBeCutOff) {
    constexpr std::size_t mostFloors = 24;
    constexpr std::size_t mostKinds = 60;
    constexpr std::size_t mostCells = 2500;
    const Grid<int>& map = kinds.map();
    std::vector<Floor> floors;
    Grid<bool> seen(map.width(), map.height());
    Grid<bool> waiting(map.width(), map.height());
    for (int kind = 0; kind < std::min<int>(kinds.all().size(), mostKinds); ++kind) {
        std::vector<Floor> patches;
        for (const Cell seed : kinds[kind].cells)
            if (!std::exchange(seen[seed], true))
                patches.push_back(floorOf(map, gathered(seed, 1, [&](Cell cell) {
                                              return map.contains(cell) && map[cell] == kind &&
                                                     !std::exchange(seen[cell], true);
                                          })));
        // The outside often looks like the floor, but it is not enclosed, or is wide and empty.
        std::erase_if(patches, [&](const Floor& patch) {
            const auto atEdge =
                std::ranges::count_if(patch.cells, [&](Cell cell) { return kinds.isAtEdge(cell); });
            return 2 * atEdge > (mayBeCutOff ? std::ssize(patch.cells) : 0) ||
                   patch.cells.size() > mostCells || patch.openShare > 0.7F;
        });
        // Pieces cut the floor into patches, which together show more of the walls. But one of them may be a
        // corner of the outside, so each also counts by itself.
        for (const Floor& patch : patches)
            for (const Cell cell : patch.cells)
                waiting[cell] = true;
        for (const Floor& patch : patches)
            if (const Cell seed = patch.cells.front(); std::exchange(waiting[seed], false))
                if (Floor group = floorOf(map, gathered(seed, 3,
                                                        [&](Cell cell) {
                                                            return waiting.contains(cell) &&
                                                                   std::exchange(waiting[cell], false);
                                                        }));
                    group.cells.size() > patch.cells.size())
                    floors.push_back(std::move(group));
        std::ranges::stable_sort(patches, std::greater(), &Floor::promise);
        std::move(patches.begin(), patches.begin() + std::min<std::ptrdiff_t>(patches.size(), 5),
                  std::back_inserter(floors));
    }
    std::ranges::stable_sort(floors, std::greater(), &Floor::promise);
    floors.resize(std::min(floors.size(), mostFloors));
    for (Floor& floor : floors)
        floor.mayBeCutOff = mayBeCutOff;
    return floors;
}

Surroundings::Surroundings(const Kinds& kinds, const Floor& floor)
    : kinds_(kinds), floor_(floor), oddness_(kinds.all().size(), -1), pieceLikeness_(oddness_) {
    findWalls();
    std::vector<std::pair<float, float>> distances;
    for (const auto& [kind, share] : walls_)
        distances.emplace_back(distanceFromWalls(kind), share);
    std::ranges::sort(distances);
    for (float covered = 0; const auto& [distance, share] : distances)
        if (std::exchange(covered, covered + share) < 0.75F)
            usualDistance_ = distance;
    findStrangers();
}

float Surroundings::pieceLikenessOf(int kind) const {
    if (pieceLikeness_[kind] >= 0)
        return pieceLikeness_[kind];
    const CellLook& look = kinds_[kind].look;
    const CellLook::Map marks = look.differencesFrom(kinds_[floor_.kind].look);
    const float atCorners =
        (marks[0] + marks[CellLook::side - 1] + marks[CellLook::count - CellLook::side] + marks.back()) / 4;
    return pieceLikeness_[kind] = look.centredness() * 40 / (40 + atCorners);
}

// Each ray from the floor meets a wall soon, and only some meet any one kind of piece. Joined walls differ in
// shape, but have the same colours.
void Surroundings::findWalls() {
    const std::vector<std::vector<Cell>> rays = raysFrom(kinds_, floor_);
    std::map<int, int> firsts;
    for (const std::vector<Cell>& ray : rays)
        for (std::size_t at = 0; at < std::min<std::size_t>(ray.size(), 2); ++at)
            firsts[kinds_.map()[ray[at]]] += at == 0 ? 3 : 1;
    std::vector<std::pair<int, int>> models(firsts.begin(), firsts.end());
    std::ranges::stable_sort(models, std::greater(), &std::pair<int, int>::second);
    models.resize(std::min<std::size_t>(models.size(), 6));

    float bestFit = 0;
    std::vector<float> likeness;
    for (const auto& model : models) {
        likeness.assign(kinds_.all().size(), -1);
        float fit = 0;
        std::map<int, float> hits;
        for (const std::vector<Cell>& ray : rays) {
            std::pair<float, int> hit{0, 0};
            for (float nearness = 1; const Cell cell : ray) {
                const int kind = kinds_.map()[cell];
                if (likeness[kind] < 0)
                    likeness[kind] = (1 - 0.7F * pieceLikenessOf(kind)) /
                                     (1 + kinds_[kind].look.paletteDistanceTo(kinds_[model.first].look) / 2);
                hit = std::max(hit, {nearness * likeness[kind], kind});
                nearness *= 0.8F;
            }
            fit += hit.first;
            hits[hit.second] += 1.0F / static_cast<float>(rays.size());
        }
        if (fit > bestFit) {
            bestFit = fit;
            walls_ = std::move(hits);
            model_ = model.first;
        }
    }
}

// Joined walls are made of the same few quarters.
float Surroundings::distanceFromWalls(int kind) const {
    constexpr float far = 20;
    std::array<float, 4> nearest{far, far, far, far};
    float palette = far;
    for (const auto& [wall, share] : walls_) {
        // A piece may have been hit now and then, and must not vouch for itself.
        if (wall == kind && share < 0.2F && kind != model_)
            continue;
        const std::array<float, 4> distances = kinds_[kind].look.quarterDistancesTo(kinds_[wall].look);
        std::ranges::transform(nearest, distances, nearest.begin(), std::ranges::min);
        palette = std::min(palette, kinds_[kind].look.paletteDistanceTo(kinds_[wall].look));
    }
    return (nearest[0] + nearest[1] + nearest[2] + nearest[3]) / 4 * 0.5F + palette * 1;
}

float Surroundings::colourDistanceOf(int kind) const {
    return kinds_[kind].look.paletteDistanceTo(kinds_[model_].look);
}

float Surroundings::oddnessOf(int kind) const {
    if (oddness_[kind] < 0)
        oddness_[kind] =
            std::max(0.0F, std::log2(distanceFromWalls(kind) / (0.5F * usualDistance_ + 0.5F) + 0.01F) +
                               pieceLikenessOf(kind));
    return oddness_[kind];
}

// An outer wall may look odd too, beside a window's frame, but it has no wall behind it.
bool Surroundings::isWalledIn(Cell start) const {
    const Grid<int>& map = kinds_.map();
    const Area near = floor_.area.grownBy(12);
    return std::ranges::all_of(allDirections, [&](Direction side) {
        Cell cell = start + side;
        for (; map.contains(cell) && near.contains(cell); cell = cell + side)
            if (map[cell] != floor_.kind && oddnessOf(map[cell]) < 1.5F)
                return true;
        return floor_.mayBeCutOff && !map.contains(cell);
    });
}

// Takes in the oddest kind that touches what it has, again and again.
void Surroundings::findStrangers() {
    constexpr std::size_t mostStrangers = 12;
    const Grid<int>& map = kinds_.map();
    Grid<bool> seen(map.width(), map.height());
    std::map<int, std::vector<Cell>> touching;
    std::map<int, std::vector<Cell>> inside{{floor_.kind, {}}};
    const auto spreadFrom = [&](std::vector<Cell> pending) {
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            inside[map[cell]].push_back(cell);
            for (const Direction direction : allDirections)
                if (const Cell next = cell + direction;
                    map.contains(next) && !std::exchange(seen[next], true))
                    (inside.contains(map[next]) ? pending : touching[map[next]]).push_back(next);
        }
    };
    for (const Cell cell : floor_.cells)
        seen[cell] = true;
    spreadFrom(floor_.cells);
    while (strangers_.size() < mostStrangers && !touching.empty()) {
        auto oddest = touching.extract(std::ranges::max_element(touching, {}, [&](const auto& entry) {
            return oddnessOf(entry.first) + 2 * pieceLikenessOf(entry.first);
        }));
        const std::vector<Cell>& cells = oddest.mapped();
        if (oddnessOf(oddest.key()) < 0.3F ||
            2 * std::ranges::count_if(cells, [&](Cell cell) { return isWalledIn(cell); }) <=
                std::ssize(cells))
            continue;
        strangers_.push_back({oddest.key()});
        spreadFrom(cells);
    }
    for (Stranger& stranger : strangers_)
        stranger.cells = std::move(inside[stranger.kind]);
}

} // namespace skn::vision
