#include "slicing/terrain.hpp"

#include <algorithm>

namespace skn {
namespace {

bool speaksOfWalls(const QString& name) {
    return name.contains("wall", Qt::CaseInsensitive);
}

/// From 1: the colour that is named for walls, or else the first.
int wallColourOf(const WangSet& set) {
    const auto named = std::ranges::find_if(set.colours, speaksOfWalls);
    const auto exact =
        std::ranges::find(set.colours, "wall", [](const QString& name) { return name.toLower(); });
    const auto best = exact != set.colours.end() ? exact : named;
    return best == set.colours.end() ? 1 : 1 + static_cast<int>(best - set.colours.begin());
}

/// The neighbours of a wall after its picture has been turned.
int turnedNeighbours(int bits, Turn turn) {
    const auto clockwise = [bits](int quarters) { return (bits << quarters | bits >> (4 - quarters)) & 0xF; };
    if (turn == Turn::Flip)
        return (bits & 0x5) | (clockwise(2) & 0xA);
    return clockwise(turn == Turn::Clockwise ? 1 : (turn == Turn::Half ? 2 : 3));
}

void addTurnedWalls(std::map<int, Pick>& walls, const std::vector<Turn>& turns) {
    for (auto [bits, pick] : std::map(walls)) {
        int neighbours = bits;
        for (const Turn turn : turns) {
            neighbours = turnedNeighbours(neighbours, turn);
            pick.turns.push_back(turn);
        }
        if (bits != Terrain::solid)
            walls.emplace(neighbours, pick);
    }
}

std::map<int, Pick> wallsOf(const WangSet& set) {
    const int wall = wallColourOf(set);
    std::map<int, Pick> walls;
    for (const auto& [sprite, id] : set.sprites) {
        int edges = 0;
        int corners = 0;
        for (std::size_t side = 0; side < 4; ++side) {
            edges |= (id[2 * side] == wall ? 1 : 0) << side;
            corners += id[2 * side + 1] == wall ? 1 : 0;
        }
        // With no wall on any side, a tile is the lone wall only if the other colour means "open". Beside a
        // colour such as "grass", it is plain grass.
        const bool isOtherGround = edges == 0 && std::ranges::any_of(id, [&](int colour) {
                                       return colour != 0 && set.colours.value(colour - 1) != "open";
                                   });
        // Of a set of 47, the tiles with some corners filled are not needed: the wall top fills them.
        if (!isOtherGround && (corners == 0 || (corners == 4 && edges == 0xF)))
            walls.emplace(corners == 0 ? edges : Terrain::solid, Pick{sprite});
    }
    return walls;
}

} // namespace

Terrain wallTerrainOf(const std::vector<WangSet>& sets, AllowedTurns allowed) {
    Terrain terrain;
    for (const WangSet& set : sets) {
        std::map<int, Pick> walls = wallsOf(set);
        const bool isNamed = speaksOfWalls(set.name) || std::ranges::any_of(set.colours, speaksOfWalls);
        if (walls.empty())
            continue;
        if (terrain.walls.empty() || (isNamed && !terrain.isNamedForWalls))
            terrain = {.name = set.name, .walls = std::move(walls), .isNamedForWalls = isNamed};
        else if (isNamed)
            terrain.rivals << set.name;
    }
    // Mirrors come first, as they keep the light from above.
    if (allowed.flipSideways)
        addTurnedWalls(terrain.walls, {Turn::Flip});
    if (allowed.flipUpsideDown)
        addTurnedWalls(terrain.walls, {Turn::Flip, Turn::Half});
    if (allowed.rotate)
        for (const Turn turn : {Turn::Clockwise, Turn::Half})
            addTurnedWalls(terrain.walls, {turn});
    return terrain;
}

} // namespace skn
