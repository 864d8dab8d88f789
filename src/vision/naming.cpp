#include "vision/naming.hpp"

#include <algorithm>
#include <utility>

namespace skn::vision {
namespace {

float bounded(float value, float most) {
    return std::clamp(value, -most, most);
}

/// Tries each of the strangers in each role. Here the floor has the number 0, and they follow.
class Namer {
public:
    Namer(const Kinds& kinds, const Floor& floor, const Surroundings& surroundings) {
        add(kinds, floor.kind, floor.cells, surroundings);
        for (const Surroundings::Stranger& stranger : surroundings.strangers())
            add(kinds, stranger.kind, stranger.cells, surroundings);
        const float clearDistance = std::max(1.5F * kinds.tolerance(), 4 * entries_[0].spread);
        for (Entry& one : entries_)
            for (const Entry& other : entries_) {
                one.distances.push_back(one.look->distanceTo(*other.look));
                one.faintness.push_back(
                    4 * std::max(0.0F, std::log2(clearDistance / (one.distances.back() + 0.01F))));
                one.likeness.push_back((correlationOf(one.outline, other.outline) +
                                        correlationOf(one.silhouette, other.silhouette)) /
                                       2);
            }
    }

    std::vector<Naming> best() {
        const int count = static_cast<int>(entries_.size());
        for (int box = 0; box < count; ++box)
            for (int goal = 0; goal < count; ++goal)
                for (int both = 0; both < count; ++both)
                    if ((box > 0 ? box != goal && box != both && (goal != both || goal == 0)
                                 : goal == 0 && both > 0) &&
                        (goal == 0 || entries_[goal].cells <= 2 * entries_[box].cells))
                        weigh({0, goal, box, both, 0});
        keepBest();
        std::vector<Naming> namings;
        for (const Choice& choice : choices_) {
            Naming& naming = namings.emplace_back(Naming{.cost = choice.cost});
            for (std::size_t role = 0; role < naming.models.size(); ++role)
                naming.models[role] =
                    role == 0 || choice.models[role] > 0 ? entries_[choice.models[role]].kind : Naming::none;
            for (int each = 0; each < count; ++each)
                naming.roles[entries_[each].kind] = choice.roles[each];
        }
        return namings;
    }

private:
    struct Entry {
        int kind;
        int cells;
        const CellLook* look;
        CellLook::Map outline;
        /// Where it differs from the floor.
        CellLook::Map marks;
        /// The same, with all clear differences nearly alike.
        CellLook::Map silhouette;
        /// How much of the floor it hides, as a logarithm.
        float cover;
        /// From 0 to 1: how much its shape changes when it is laid on its side.
        float upright;
        /// The usual and the largest distance of its cells from their mean.
        float spread;
        float radius;
        float asWall;
        float asPiece;
        std::vector<float> distances;
        /// The cost of giving the two different roles. A difference hardly larger than the noise may be
        /// noise.
        std::vector<float> faintness;
        /// Of their shapes, whatever their colours.
        std::vector<float> likeness;
    };
    /// By role; 0 for one that is not shown.
    using Models = std::array<int, 5>;
    struct Choice {
        Models models;
        std::array<Role, 16> roles;
        float cost;
        /// With what the walls among the strangers will cost, if they touch the room.
        float rank;
    };

    void add(const Kinds& kinds, int kind, const std::vector<Cell>& cells, const Surroundings& surroundings) {
        const CellLook& look = kinds[kind].look;
        Entry entry{kind, static_cast<int>(cells.size()), &look, look.outline(),
                    look.differencesFrom(entries_.empty() ? look : *entries_[0].look)};
        for (int at = 0; at < CellLook::count; ++at) {
            entry.silhouette[at] = 100 * entry.marks[at] / (entry.marks[at] + 30);
            entry.cover += entry.silhouette[at] / 100 / CellLook::count;
        }
        CellLook::Map turned{};
        for (int at = 0; at < CellLook::count; ++at)
            turned[at] = entry.silhouette[at % CellLook::side * CellLook::side + at / CellLook::side];
        entry.upright = std::min(1.0F, 1 - correlationOf(entry.silhouette, turned));
        entry.cover = std::log2(entry.cover + 0.02F);
        std::vector<float> distances;
        for (const Cell cell : std::span(cells).first(std::min<std::size_t>(cells.size(), 300)))
            distances.push_back(kinds.looks()[cell].distanceTo(look));
        std::ranges::sort(distances);
        entry.spread = distances[distances.size() / 2];
        entry.radius = distances.back();
        entry.asWall = costAsWall(surroundings.oddnessOf(kind), cells.size());
        entry.asPiece = 2.5F * std::max(0.0F, 1.5F - surroundings.oddnessOf(kind));
        // A cell that is far from its kind may be something else.
        entry.asPiece += 2 * std::max(0.0F, std::log2(entry.radius / (0.5F + 1.5F * entry.spread)));
        entries_.push_back(std::move(entry));
    }

    /// A stranger that is no model is a wall, or a variant of the nearest model: in shade, say, or under a
    /// mark.
    std::pair<float, Role> likeliestRoleOf(const Entry& entry, const Models& models) const {
        std::pair<float, Role> nearest{99, Role::Floor};
        float second = 99;
        for (const Role role : {Role::Floor, Role::Goal, Role::Box, Role::BoxOnGoal})
            if (const int model = models[static_cast<std::size_t>(role)]; role == Role::Floor || model > 0) {
                second = std::min(second, std::max(nearest.first, entry.distances[model]));
                nearest = std::min(nearest, {entry.distances[model], role});
            }
        const float asVariant =
            1 + 4 * nearest.first / second + 4 * nearest.first / (nearest.first + 3) + entry.asPiece;
        return std::min(std::pair(asVariant, nearest.second), {entry.asWall, Role::Wall});
    }

    /// From -1 to 1: whether it differs from a box as a goal does from the floor.
    float signOfGoalIn(const Entry& entry, const Models& models) const {
        const auto [floor, goal, box, both, man] = models;
        float agreement = 0;
        float goalSquares = 100;
        float ownSquares = 100;
        for (int at = 0; at < CellLook::count; ++at) {
            const Colour ofGoal = entries_[goal].look->colours()[at] - entries_[floor].look->colours()[at];
            Colour own = entry.look->colours()[at] - entries_[box].look->colours()[at];
            // Where the box hides the goal, only its hue may follow that.
            own.light *= entries_[box].marks[at] < entries_[goal].marks[at] ? 1 : 0.3F;
            agreement += ofGoal.dot(own);
            goalSquares += ofGoal.squared();
            ownSquares += own.squared();
        }
        return agreement / std::sqrt(goalSquares * ownSquares);
    }

    float costOfLooks(const Models& models) const {
        const auto [floor, goal, box, both, man] = models;
        float cost = box == 0 ? 8 : goal == 0 ? 3 : 0;
        for (const int one : {goal, box, both})
            if (one > 0)
                cost += entries_[one].asPiece + entries_[one].faintness[floor] +
                        (one != goal && goal > 0 ? entries_[one].faintness[goal] : 0);
        // A goal lies flat, and a box hides the floor.
        if (goal > 0)
            cost += bounded(2 * (entries_[goal].cover - entries_[box].cover), 2);
        // A box on a goal is like a box, and may show very little of the goal.
        if (const Entry& onGoal = entries_[both]; both > 0 && box > 0)
            cost += 5 * (0.8F - onGoal.likeness[box]) +
                    0.5F * std::max(0.0F, entries_[box].cover - onGoal.cover - 0.3F) +
                    0.5F * onGoal.faintness[box] -
                    (goal > 0 ? bounded(4 * signOfGoalIn(onGoal, models), 2) : 0) + 2 * onGoal.upright;
        return cost;
    }

    float costAsMan(const Entry& entry, const Models& models) const {
        // A man has a top and a bottom, and a box seldom has.
        const int box = std::max(models[static_cast<std::size_t>(Role::Box)], 0);
        float cost = 3 * (entry.upright - entries_[box].upright) * (box > 0 ? -1 : 0) + entry.asPiece +
                     2 * std::max(0.0F, -2 - entry.cover) + entry.faintness[0];
        for (const int model : models)
            cost += model > 0 ? entry.faintness[model] : 0;
        return cost;
    }

    /// Tries these models with each man.
    void weigh(const Models& models) {
        Choice choice{.models = models, .cost = costOfLooks(models)};
        if (choice.cost > worstKept_ + 5)
            return;
        std::array<int, 6> cells{};
        std::array<float, 16> costs{};
        for (int each = 0; each < std::ssize(entries_); ++each) {
            const auto* model = std::ranges::find(models, each);
            std::tie(costs[each], choice.roles[each]) =
                model == models.end() ? likeliestRoleOf(entries_[each], models)
                                      : std::pair(0.0F, static_cast<Role>(model - models.begin()));
            (choice.roles[each] == Role::Wall ? choice.rank : choice.cost) += costs[each];
            cells[static_cast<std::size_t>(choice.roles[each])] += entries_[each].cells;
        }
        const int goals = cells[static_cast<std::size_t>(Role::Goal)];
        choice.rank -= std::log2(static_cast<float>(goals + 1));
        for (int man = 1; man < std::ssize(entries_); ++man) {
            if (entries_[man].cells > 1 || std::ranges::count(models, man) > 0)
                continue;
            Choice whole = choice;
            const Role was = std::exchange(whole.roles[man], Role::Man);
            whole.models.back() = man;
            (was == Role::Wall ? whole.rank : whole.cost) -= costs[man];
            whole.cost += costAsMan(entries_[man], models);
            const int hiddenGoals =
                cells[static_cast<std::size_t>(Role::Box)] - goals + (was == Role::Goal) - (was == Role::Box);
            whole.rank +=
                whole.cost + static_cast<float>(hiddenGoals < 0 ? 12 : std::min(3 * hiddenGoals, 7));
            if (whole.rank < worstKept_)
                choices_.push_back(whole);
        }
        if (choices_.size() > 48)
            keepBest();
    }

    void keepBest() {
        constexpr std::size_t mostKept = 16;
        std::ranges::stable_sort(choices_, {}, &Choice::rank);
        choices_.resize(std::min(choices_.size(), mostKept));
        if (!choices_.empty())
            worstKept_ = std::min(choices_.size() == mostKept ? choices_.back().rank : worstKept_,
                                  choices_.front().rank + 12);
    }

    std::vector<Entry> entries_;
    float worstKept_ = 35;
    std::vector<Choice> choices_;
};

} // namespace

float costAsWall(float oddness, std::size_t cells) {
    return 3 * std::max(0.0F, oddness - 0.7F) * (1 + 0.3F * std::log2(static_cast<float>(cells)));
}

std::vector<Naming> likelyNamings(const Kinds& kinds, const Floor& floor, const Surroundings& surroundings) {
    return Namer(kinds, floor, surroundings).best();
}

} // namespace skn::vision
