#include "vision/readings.hpp"

#include <algorithm>
#include <utility>

namespace skn::vision {
namespace {

char squareOf(Role role) {
    return " .$*@#"[static_cast<std::size_t>(role)];
}

/// Lays one naming on the cells, and weighs what comes of it.
class Reader {
public:
    Reader(const Kinds& kinds, const Floor& floor, const Surroundings& surroundings, const Naming& naming)
        : kinds_(kinds), floor_(floor), surroundings_(surroundings), naming_(naming),
          man_(std::ranges::find(surroundings.strangers(), naming.modelOf(Role::Man),
                                 &Surroundings::Stranger::kind)
                   ->cells.front()),
          isInside_(kinds.map().width(), kinds.map().height()) {}

    void addReadings(const Lattice& lattice, std::vector<Reading>& readings) {
        fillRoom();
        const int hiddenGoals = static_cast<int>(cellsOf(Role::Box).size() - cellsOf(Role::Goal).size());
        if (isOpen_ || cellsOf(Role::Floor).empty() || cellsOf(Role::Man).size() > 1 || hiddenGoals < 0 ||
            cellsOf(Role::Box).size() + cellsOf(Role::BoxOnGoal).size() == 0)
            return;
        Reading reading{.lattice = lattice,
                        .cost = naming_.cost + costOfWalls() + costOfLeftOvers() - evidence()};
        if (reading.cost > 12)
            return;
        reading.sketch = sketch();
        reading.doubts = doubts();
        reading.hasStrangeWalls = std::ranges::count_if(reading.doubts, [&](PlacedSquare doubt) {
                                      return !isInside_[doubt.cell];
                                  }) > 1;
        reading.kinds = Grid<int>(reading.sketch.board().width(), reading.sketch.board().height());
        for (const Cell cell : reading.sketch.bounds().cells())
            reading.kinds[reading.sketch.toBoard(cell)] = kinds_.map()[cell];
        if (hiddenGoals == 0) {
            reading.cost += std::max(0.0F, signOfGoalUnder(man_, Role::Man));
            readings.push_back(std::move(reading));
        } else {
            hideGoals(reading, hiddenGoals, readings);
        }
    }

private:
    Role roleAt(Cell cell) const { return naming_.roleOf(kinds_.map()[cell]); }
    const std::vector<Cell>& cellsOf(Role role) const { return cells_[static_cast<std::size_t>(role)]; }
    const CellLook& modelOf(Role role) const { return kinds_[naming_.modelOf(role)].look; }

    void fillRoom() {
        std::vector<Cell> pending{man_};
        isInside_[man_] = true;
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            cells_[static_cast<std::size_t>(roleAt(cell))].push_back(cell);
            area_ = area_.including(cell);
            for (const Direction direction : allDirections) {
                const Cell next = cell + direction;
                if (!isInside_.contains(next))
                    isOpen_ = true;
                else if (roleAt(next) == Role::Wall)
                    ++wallKinds_[kinds_.map()[next]];
                else if (!std::exchange(isInside_[next], true))
                    pending.push_back(next);
            }
        }
    }

    float costOfWalls() const {
        float cost = 0;
        float colourDistances = 0;
        int allTouches = 1;
        for (const auto& [kind, touches] : wallKinds_) {
            cost += costAsWall(surroundings_.oddnessOf(kind),
                               std::min<std::size_t>(touches, kinds_[kind].cells.size()));
            colourDistances += surroundings_.colourDistanceOf(kind) * static_cast<float>(touches);
            allTouches += touches;
        }
        // A board has the same walls on all sides, and they seldom show less than its floor.
        return cost + 4 * std::log2(1 + colourDistances / static_cast<float>(allTouches)) +
               6 * std::max(0.0F, modelOf(Role::Floor).detail() - surroundings_.usualWall().detail());
    }

    /// Floor and pieces that the man could never get to.
    float costOfLeftOvers() const {
        const auto leftOf = [&](const std::vector<Cell>& cells) {
            return static_cast<float>(std::ranges::count_if(
                cells, [&](Cell cell) { return !isInside_[cell] && area_.grownBy(1).contains(cell); }));
        };
        const auto outside = std::ranges::count_if(floor_.cells, [&](Cell cell) { return !isInside_[cell]; });
        float cost = 5 * static_cast<float>(outside) / static_cast<float>(floor_.cells.size());
        for (const auto& [kind, role] : naming_.roles)
            if (role != Role::Floor && role != Role::Wall)
                cost += 3 * std::log2(1 + leftOf(kinds_[kind].cells));
        return cost;
    }

    /// The larger a room is, and the more boxes and goals agree in it, the less can it be chance. A wide
    /// empty floor is more likely a window's background, though, and so is one among walls that are all
    /// different.
    float evidence() const {
        const auto doublings = [](auto count) { return std::log2(1 + static_cast<float>(count)); };
        const std::vector<Cell>& floor = cellsOf(Role::Floor);
        const std::size_t pairs = std::min(cellsOf(Role::Goal).size(), cellsOf(Role::Box).size());
        float evidence =
            1.5F * doublings(std::min<std::size_t>(floor.size(), 60)) + 2 * doublings(pairs) -
            14 * floor_.openShare - 2 * doublings(surroundings_.usualDistance()) -
            doublings(kinds_.tolerance()) -
            2 * std::max(0.0F, doublings(floor.size()) - doublings(40 * cellsOf(Role::Box).size() +
                                                                   40 * cellsOf(Role::BoxOnGoal).size()));
        evidence -= std::min(area_.width(), area_.height()) == 1   ? 8
                    : std::min(area_.width(), area_.height()) == 2 ? 3
                                                                   : 0;
        for (const Role role : {Role::Goal, Role::Box, Role::Man})
            evidence += naming_.modelOf(role) == Naming::none ? 1 : 2 * modelOf(role).symmetry();
        return evidence;
    }

    /// Above 0 if a goal seems to show around the man or a box, and below if plain floor does.
    float signOfGoalUnder(Cell cell, Role role) const {
        if (naming_.modelOf(Role::Goal) == Naming::none)
            return 0;
        const CellLook::Colours& shown = kinds_.looks()[cell].colours();
        const CellLook::Colours& floor = modelOf(Role::Floor).colours();
        const CellLook::Colours& goal = modelOf(Role::Goal).colours();
        float sign = 0;
        for (int at = 0; at < CellLook::count; ++at) {
            const Colour mark = goal[at] - floor[at];
            const float scale = 16 + mark.squared() / 6;
            const auto match = [&](Colour colour) {
                return scale / (scale + (shown[at] - colour).squared());
            };
            sign += role == Role::Man
                        ? match(goal[at]) - match(floor[at])
                        : mark.dot(shown[at] - modelOf(Role::Box).colours()[at]) / (mark.squared() + 400);
        }
        return std::clamp(0.4F * sign, -4.0F, 4.0F);
    }

    bool isInCorner(Cell cell) const {
        const auto isBlocked = [&](Direction side) {
            return !isInside_.valueAt(cell + side) || !isInside_.valueAt(cell - side);
        };
        return isBlocked(Direction::Up) && isBlocked(Direction::Right);
    }

    /// There are too few goals, so the man stands on one, or some boxes do and look like the rest.
    void hideGoals(const Reading& plain, int count, std::vector<Reading>& readings) const {
        const float underMan = signOfGoalUnder(man_, Role::Man);
        std::vector<std::pair<float, Cell>> boxes;
        for (const Cell box : cellsOf(Role::Box))
            boxes.emplace_back((isInCorner(box) ? 5 : 0) + signOfGoalUnder(box, Role::Box), box);
        std::ranges::stable_sort(boxes, std::greater(), &std::pair<float, Cell>::first);
        const bool showsBoxOnGoal = !cellsOf(Role::BoxOnGoal).empty();
        for (const int hidden : {count - 1, count})
            // The last of them is the least certain, and each of a few others may be it.
            for (int last = hidden - 1; last < (hidden == 0 ? 0 : std::min<int>(hidden + 4, boxes.size()));
                 ++last) {
                Reading reading = plain;
                std::vector<PlacedSquare> squares;
                if (hidden < count)
                    squares.push_back({man_, '+'});
                reading.cost += hidden < count ? 2.5F - underMan : std::max(0.0F, underMan);
                for (int each = 0; each < hidden; ++each)
                    squares.push_back({boxes[each + 1 < hidden ? each : last].second, '*'});
                if (hidden > 0) {
                    reading.cost += 5 + (showsBoxOnGoal ? 4 : 0) + std::log2(static_cast<float>(hidden)) +
                                    boxes[hidden - 1].first - boxes[last].first;
                    for (int each = 0; each < std::ssize(boxes); ++each)
                        reading.doubts.push_back({boxes[each].second, each < hidden ? '$' : '*'});
                }
                reading.sketch = reading.sketch.with(squares);
                readings.push_back(std::move(reading));
            }
    }

    /// Besides those that hold the room, walls are taken as far as they join these within the board's
    /// rectangle.
    Sketch sketch() const {
        const Area whole = area_.grownBy(1);
        std::vector<std::string> rows(whole.height(), std::string(whole.width(), ' '));
        const auto squareAt = [&](Cell cell) -> char& {
            return rows[cell.y - whole.first.y][cell.x - whole.first.x];
        };
        std::vector<Cell> walls;
        for (const Cell cell : whole.cells())
            if (isInside_.valueAt(cell))
                squareAt(cell) = squareOf(roleAt(cell));
            else if (std::ranges::any_of(allDirections,
                                         [&](Direction side) { return isInside_.valueAt(cell + side); }))
                walls.push_back(cell);
        for (const Cell cell : walls)
            squareAt(cell) = '#';
        const auto looksLikeWall = [&](Cell cell) {
            const int kind = kinds_.map()[cell];
            const bool isCorner = std::ranges::any_of(allDirections, [&](Direction side) {
                return isInside_.valueAt(cell + side + turnedRight(side));
            });
            // A plain outside may have the walls' colour.
            const bool isLikeOutside =
                kinds_[kind].look.detail() < 0.3F * surroundings_.usualWall().detail() &&
                !wallKinds_.contains(kind) && !std::ranges::all_of(kinds_[kind].cells, [&](Cell each) {
                    return whole.grownBy(-1).contains(each);
                });
            return roleAt(cell) == Role::Wall && !isLikeOutside &&
                   surroundings_.oddnessOf(kind) < (isCorner ? 3.2F : 1.8F);
        };
        while (!walls.empty()) {
            const Cell wall = walls.back();
            walls.pop_back();
            for (const Direction side : allDirections)
                if (const Cell next = wall + side; whole.contains(next) && isInside_.contains(next) &&
                                                   !isInside_[next] && squareAt(next) == ' ' &&
                                                   looksLikeWall(next)) {
                    squareAt(next) = '#';
                    walls.push_back(next);
                }
        }
        return Sketch(rows, whole.first);
    }

    std::vector<PlacedSquare> doubts() const {
        std::vector<PlacedSquare> doubts;
        for (const Cell cell : area_.grownBy(1).cells()) {
            const bool holdsRoom = std::ranges::any_of(
                allDirections, [&](Direction side) { return isInside_.valueAt(cell + side); });
            if (!isInside_.contains(cell) || !holdsRoom)
                continue;
            const Role role = roleAt(cell);
            std::pair<float, Role> other{99, Role::Floor};
            for (const Role each : {Role::Floor, Role::Goal, Role::Box, Role::BoxOnGoal})
                if (each != role && naming_.modelOf(each) != Naming::none)
                    other = std::min(other, {kinds_.looks()[cell].distanceTo(modelOf(each)), each});
            const bool isDoubtful =
                role == Role::Wall ? surroundings_.oddnessOf(kinds_.map()[cell]) > 2
                                   : kinds_.looks()[cell].distanceTo(modelOf(role)) > 0.55F * other.first;
            if (isDoubtful)
                doubts.push_back({cell, squareOf(other.second)});
        }
        return doubts;
    }

    const Kinds& kinds_;
    const Floor& floor_;
    const Surroundings& surroundings_;
    const Naming& naming_;
    Cell man_;
    Grid<bool> isInside_;
    Area area_;
    /// Of the room, by role.
    std::array<std::vector<Cell>, 5> cells_;
    /// How often each touches the room.
    std::map<int, int> wallKinds_;
    bool isOpen_ = false;
};

} // namespace

std::vector<Reading> readingsOf(const Kinds& kinds, const Lattice& lattice) {
    std::vector<Reading> readings;
    for (const Floor& floor : possibleFloors(kinds, false)) {
        const Surroundings surroundings(kinds, floor);
        for (const Naming& naming : likelyNamings(kinds, floor, surroundings))
            Reader(kinds, floor, surroundings, naming).addReadings(lattice, readings);
    }
    return readings;
}

} // namespace skn::vision
