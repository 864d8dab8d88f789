#include "vision/chequers.hpp"

#include "sokoban/sketch.hpp"

#include <algorithm>

namespace skn::vision {
namespace {

int parityOf(Cell cell) {
    return (cell.x + cell.y) % 2;
}

bool keepsToOneColour(const Kinds::Kind& kind) {
    const auto even = std::ranges::count(kind.cells, 0, parityOf);
    return kind.cells.size() >= 3 &&
           10 * std::min(even, std::ssize(kind.cells) - even) <= std::ssize(kind.cells) / 2;
}

std::optional<std::pair<int, int>> chequeredKinds(const Kinds& kinds) {
    const int count = std::min(static_cast<int>(kinds.all().size()), 30);
    for (int one = 0; one < count; ++one) {
        if (!keepsToOneColour(kinds[one]))
            continue;
        std::vector<std::size_t> touches(kinds.all().size());
        for (const Cell cell : kinds[one].cells)
            for (const Direction side : allDirections)
                if (kinds.map().contains(cell + side))
                    ++touches[kinds.map()[cell + side]];
        const auto other = static_cast<int>(std::ranges::max_element(touches) - touches.begin());
        // The other may be the outside too, which is not chequered.
        if (touches[other] > kinds[one].cells.size() &&
            kinds[one].look.centredness() < 0.2F + kinds[other].look.centredness() &&
            std::abs(kinds[one].look.detail() - kinds[other].look.detail()) < 0.25F)
            return std::pair(one, other);
    }
    return std::nullopt;
}

} // namespace

std::optional<Grid<CellLook>> withoutChequers(const Kinds& kinds) {
    const std::optional<std::pair<int, int>> pair = chequeredKinds(kinds);
    if (!pair)
        return std::nullopt;
    Grid<CellLook> looks = kinds.looks();
    const CellLook::Colours& own = kinds[pair->first].look.colours();
    const CellLook::Colours& other = kinds[pair->second].look.colours();
    for (const Cell cell : Area{{0, 0}, {looks.width() - 1, looks.height() - 1}}.cells()) {
        if (parityOf(cell) != parityOf(kinds[pair->first].cells.front()))
            continue;
        CellLook::Colours colours = looks[cell].colours();
        for (int at = 0; at < CellLook::count; ++at) {
            // The farther a colour is from the floor's, the less of the floor shows in it.
            const float showing = std::clamp(1.15F - (colours[at] - own[at]).length() / 80, 0.0F, 1.0F);
            colours[at] = colours[at] + (other[at] - own[at]) * showing;
        }
        looks[cell] = CellLook(colours);
    }
    return looks;
}

} // namespace skn::vision
