#pragma once

#include "vision/rooms.hpp"

namespace skn::vision {

enum class Role : std::uint8_t { Floor, Goal, Box, BoxOnGoal, Man, Wall };

/// What each of a floor's strangers is taken for. A cost says how unlikely something is: each 1 of it about
/// halves the odds.
struct Naming {
    static constexpr int none = -1;

    /// For each role but that of the walls, the kind that shows it best.
    std::array<int, 5> models{none, none, none, none, none};
    /// Of the floor and the strangers. Any other kind is a wall, or outside.
    std::map<int, Role> roles;
    float cost = 0;

    int modelOf(Role role) const { return models[static_cast<std::size_t>(role)]; }
    Role roleOf(int kind) const {
        const auto found = roles.find(kind);
        return found == roles.end() ? Role::Wall : found->second;
    }
};

/// For a kind that touches the floor and is taken for a wall.
float costAsWall(float oddness, std::size_t cells);

/// The likeliest few by the looks and the numbers of the kinds: there is one man, and there are as many goals
/// as boxes.
std::vector<Naming> likelyNamings(const Kinds& kinds, const Floor& floor, const Surroundings& surroundings);

} // namespace skn::vision
