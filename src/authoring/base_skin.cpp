#include "authoring/base_skin.hpp"

#include "io/message.hpp"
#include "skin/cut_out.hpp"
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
QImage tileOnNewGround(Slot slot, int index, const Skin& own, const Skin& base) {
    const bool standsOnFloor = slot == Slot::Goal || pieceShownBy(slot);
    const bool hasNewGround =
        (standsOnFloor && own.indices[Slot::Floor]) || (showsGoalUnderPiece(slot) && own.indices[Slot::Goal]);
    return hasNewGround ? withoutGround(base, slot, index) : base.tiles[index].visible();
}

} // namespace

Status fillFromBase(Skin& skin, const Skin& base, const Place& place, Diagnostics& diagnostics) {
    SKN_TRY(fitted, resizedSkin(base, skin.tileSize));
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
