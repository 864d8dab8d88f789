#include "skin/art_checks.hpp"

#include "skin/checks/rules.hpp"
#include "skin/pixels.hpp"

#include <set>

namespace skn {
namespace {

void checkEmptyTiles(const Skin& skin, Findings& findings) {
    std::set<int> seen;
    for (const Slot slot : allSlots) {
        // An invisible tile is the only way to ask for no outside or no marker.
        const bool mayBeEmpty = slot == Slot::Outside || slot == Slot::ManMarker ||
                                slot == Slot::PackMarker ||
                                (slot == Slot::Floor && !skin.background.isNull());
        if (!mayBeEmpty && skin.indices[slot] && seen.insert(*skin.indices[slot]).second &&
            isInvisible(skin.tileOf(slot).figure().image))
            findings.add(Code::EmptyTile, slot,
                         i18n("{} (tile {}) is fully see-through, so nothing is drawn; paint it, or point "
                              "the key at another tile",
                              keyOf(slot), *skin.indices[slot]));
    }
}

void checkUnusedTiles(const Skin& skin, Findings& findings) {

    std::vector<int> unused;
    for (int index = 0; index < std::ssize(skin.tiles); ++index)
        if (skin.keysOfTile(index).isEmpty() && !skin.isFrame(index))
            unused.push_back(index);
    if (unused.empty())
        return;
    const auto shown = std::span(unused).first(std::min<std::size_t>(unused.size(), 20));
    findings.addForTile(
        Code::UnusedTile, unused.front(),
        i18np("no key uses %n tile: {}; give each a key, or cut it from the strip",
              "no key uses %n tiles: {}; give each a key, or cut it from the strip", std::ssize(unused),
              qformat("{}{}", fmt::join(shown, ", "), shown.size() < unused.size() ? ", ..." : "")));
}

} // namespace

std::vector<Diagnostic> checkArt(const Skin& skin) {
    Findings findings(skin);
    for (const auto rule : {checkSeams, checkWallJoins, checkWallBlocks, checkColourKeys, checkUnkeyedMagenta,
                            checkEmptyTiles, checkUnusedTiles, checkContrast, checkPiecesShow})
        rule(skin, findings);
    return std::move(findings).take();
}

} // namespace skn
