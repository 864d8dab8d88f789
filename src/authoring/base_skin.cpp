#include "authoring/base_skin.hpp"

#include "authoring/edits.hpp"
#include "authoring/standing.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/message.hpp"
#include "skin/cut_out.hpp"
#include "skin/large_sprites.hpp"
#include "skin/scaling.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Whether the base's tile for the slot shows something that `own` has anew.
bool isOutdated(Slot slot, const Skin& own, const Skin& base) {
    const auto isOwn = [&](Slot each) { return own.indices[each].has_value(); };
    if (isOwn(slot))
        return true;
    if (slot >= Slot::Wall && slot <= Slot::WallTop)
        return isOwn(Slot::Wall) ||
               std::ranges::all_of(allWallMasks, [&](WallMask mask) { return isOwn(wallSlot(mask)); });
    if (slot == Slot::Outside)
        return isOwn(Slot::Floor) && base.imageOf(slot) == base.imageOf(Slot::Floor);
    // A new Man_Left outdates Push_Left, which falls back on it; a man who can stand outdates all of the old
    // one.
    const std::optional<Slot> piece = pieceShownBy(slot);
    return piece && (own.resolve(*piece) || std::ranges::any_of(fallbacksOf(slot), isOwn));
}

/// The base's tile, freed from a floor or a goal that it was painted on, if `own` has another.
Tile tileOnNewGround(Slot slot, int index, const Skin& own, const Skin& base) {
    const bool standsOnFloor = slot == Slot::Goal || pieceShownBy(slot);
    const bool hasNewGround =
        (standsOnFloor && own.indices[Slot::Floor]) || (showsGoalUnderPiece(slot) && own.indices[Slot::Goal]);
    const Tile& tile = base.tiles[index];
    return hasNewGround && !tile.isLarge() ? Tile{withoutGround(base, slot, index)} : tile.unkeyed();
}

/// The base on cells of this size. The ground and the walls must fill them, but the pieces keep their
/// proportions.
Result<Skin> baseOnCells(const Skin& base, QSize cell) {
    SKN_TRY(fitted, resizedSkin(base, cell));
    const QSize even = tileSizeForWidth(base, cell.width());
    if (even == cell)
        return std::move(fitted);
    SKN_TRY(unstretched, resizedSkin(base, even));
    const auto stand = [&](Slot slot, int& index) {
        Figure figure = movingFigure(unstretched, slot, index);
        figure.offset.ry() += cell.height() - even.height();
        index = fitted.intern(standsOnCell(slot) ? tileShowing(figure, cell, slot)
                                                 : Tile{fittedSprite(figure.image, cell)});
    };
    for (const Slot slot : allSlots)
        if (std::optional<int>& index = fitted.indices[slot]; index && pieceShownBy(slot))
            stand(slot, *index);
    for (auto& [slot, frames] : fitted.frames)
        for (int& frame : frames)
            stand(slot, frame);
    return std::move(fitted);
}

/// Changes only what differs, so that the other tiles keep their places and their colour keys.
void takeLook(Skin& skin, const Skin& look) {
    const auto tilesOf = [](const Skin& from, Slot slot) {
        std::vector<Tile> tiles;
        if (const auto frames = from.frames.find(slot); frames != from.frames.end())
            for (const int frame : frames->second)
                tiles.push_back(from.tiles[frame].unkeyed());
        return tiles;
    };
    for (const Slot slot : allSlots) {
        if (const std::vector<Tile> frames = tilesOf(look, slot); frames != tilesOf(skin, slot)) {
            skin.frames.erase(slot);
            for (const Tile& frame : frames)
                skin.frames[slot].push_back(skin.intern(frame));
        }
        if (!look.indices[slot])
            skin.indices[slot].reset();
        else if (!skin.indices[slot] || skin.tileOf(slot) != look.tileOf(slot))
            putTile(skin, slot, look.tileOf(slot));
    }
    skin.trim = look.trim;
}

} // namespace

Status replaceElement(SknFile& file, Slot slot, const QImage& image, std::span<const Slot> picked,
                      Diagnostics& diagnostics) {
    bool losesBackground = false;
    SknFile edited = file;
    SKN_CHECK(editSkinTidily(edited, [&](Skin& skin) -> Status {
        Skin look{.tileSize = skin.tileSize};
        for (const Slot each : picked)
            look.assign(each, skin.tileOf(each));
        SKN_TRY(tile, repaintedTile(skin, slot, skin.tileOf(slot), image));
        look.assign(slot, tile);
        SKN_CHECK(fillFromBase(look, skin, {}, diagnostics));
        losesBackground = look.background.isNull() && !skin.background.isNull();
        takeLook(skin, look);
        return {};
    }));
    if (Diagnostics ignored; losesBackground)
        SKN_CHECK(setBackgroundTile(edited, interpretSkn(edited, ignored).indices[Slot::Outside]));
    file = edited;
    return {};
}

Status fillFromBase(Skin& skin, const Skin& base, const Place& place, Diagnostics& diagnostics) {
    SKN_TRY(fitted, baseOnCells(base, skin.tileSize));
    const Skin own = skin;
    QStringList cut;
    for (const Slot slot : allSlots) {
        if (isOutdated(slot, own, fitted))
            continue;
        if (const std::optional<int> index = fitted.indices[slot]) {
            skin.assign(slot, tileOnNewGround(slot, *index, own, fitted));
            if (skin.imageOf(slot) != fitted.imageOf(slot))
                cut << keyOf(slot);
        }
        if (const auto frames = fitted.frames.find(slot); frames != fitted.frames.end())
            for (const int frame : frames->second)
                skin.frames[slot].push_back(skin.intern(tileOnNewGround(slot, frame, own, fitted)));
        if (slot == Slot::WallTop)
            skin.wallTopOffset = fitted.wallTopOffset;
        if (slot == Slot::Wall && !own.resolve(slot))
            skin.trim = fitted.trim;
    }
    if (!cut.isEmpty())
        diagnostics.warn(
            Code::ComposedTile, place,
            i18n("these tiles of the base were painted on its old ground, and are cut out of it: {}",
                 cut.join(", ")));
    if (base.indices[Slot::PackGoal] && !skin.indices[Slot::PackGoal])
        diagnostics.warn(Code::BoxSameOnGoal, place,
                         i18n("the base's Pack_Goal shows its old box, so Pack stands for it; pick Pack_Goal "
                              "to tell the two apart"));
    if (skin.background.isNull() && !own.indices[Slot::Outside])
        skin.background = fitted.background;
    if (const QString credit = base.description.credit(); !credit.isEmpty())
        skin.description.notes = qformat("based on {}: {}", base.description.title, credit);
    return {};
}

} // namespace skn
