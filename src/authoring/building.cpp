#include "authoring/building.hpp"

#include "authoring/base_skin.hpp"
#include "authoring/casting.hpp"
#include "authoring/joined_walls.hpp"
#include "formats/skn/key_values.hpp"
#include "io/message.hpp"
#include "io/text.hpp"
#include "skin/pixels.hpp"
#include "skin/tile_limits.hpp"
#include "slicing/survey.hpp"

namespace skn {
namespace {

class SkinBuilder {
public:
    SkinBuilder(const ArtSource& source, const BuildOptions& options, Cast cast, Diagnostics& diagnostics)
        : source_(source), options_(options), cast_(std::move(cast)), diagnostics_(diagnostics) {}

    Result<Skin> build() && {
        SKN_CHECK(checkPixelsLoaded(source_, allPicks()));
        SKN_TRY(size, tileSize());
        SKN_CHECK(checkTileLimits(size, 1, {source_.path}));
        skin_.tileSize = size;
        skin_.wallTopOffset = skin_.halfTile();
        for (const auto& [role, part] : cast_)
            SKN_CHECK(place(role, part));
        SKN_CHECK(completeWalls());
        if (options_.base)
            SKN_CHECK(fillFromBase(skin_, *options_.base, {source_.path}, diagnostics_));
        if (source_.notes)
            SKN_CHECK(readNotes(source_.notes->first, source_.notes->second));
        return std::move(skin_);
    }

private:
    std::vector<Pick> allPicks() const {
        std::vector<Pick> picks;
        for (const auto& [role, part] : cast_) {
            picks.push_back(part.tile);
            picks.insert(picks.end(), part.frames.begin(), part.frames.end());
        }
        return picks;
    }

    Result<QImage> imageOf(const Pick& pick) const {
        SKN_TRY(image, source_.sprites[pick.sprite].load());
        for (const Turn turn : pick.turns)
            image = turned(image, turn);
        return options_.keyColour ? withoutColour(image, *options_.keyColour) : image;
    }

    Result<QSize> tileSize() const {
        if (options_.tile)
            return QSize(*options_.tile, *options_.tile);
        if (const auto floor = cast_.find(Slot::Floor); floor != cast_.end())
            return imageOf(floor->second.tile).map(&QImage::size);
        if (source_.grid)
            return source_.grid->cell;
        if (options_.base)
            return options_.base->tileSize;
        // Only a skin that may be incomplete gets here.
        return imageOf(cast_.empty() ? Pick() : cast_.begin()->second.tile).map(&QImage::size);
    }

    Result<QImage> tileOf(Role role, const Pick& pick, bool wasPicked) const {
        SKN_TRY(image, imageOf(pick));
        // A file may be blank on purpose, as for no marker. A blank pick is a slip in counting.
        if (wasPicked && isInvisible(image))
            return fail(Code::EmptyPick, {source_.path},
                        i18n("the pick for {}, {}, is empty; cells count from 0,0 as column,row", keyOf(role),
                             source_.sprites[pick.sprite].name));
        if (role == Role(Slot::Floor) && image.width() < skin_.tileSize.width())
            diagnostics_.warn(Code::TileSizeDiffers, {source_.path},
                              i18n("the floor is {} and does not fill a tile of {}, since sprites are never "
                                   "enlarged; convert the skin to enlarge it",
                                   image.size(), skin_.tileSize));
        return role == Role(Extra::Background) ? image : fittedSprite(image, skin_.tileSize);
    }

    Status place(Role role, const Part& part) {
        SKN_TRY(tile, tileOf(role, part.tile, part.wasPicked));
        const Slot* slot = std::get_if<Slot>(&role);
        if (slot == nullptr) {
            (role == Role(Extra::Background) ? skin_.background : wallFill_) = tile;
            return {};
        }
        skin_.assign(*slot, tile);
        for (const Pick& pick : part.frames) {
            SKN_TRY(frame, tileOf(role, pick, part.wasPicked));
            skin_.frames[*slot].push_back(skin_.intern(frame));
            SKN_CHECK(checkTileLimits(skin_.tileSize,
                                      std::max(std::ssize(skin_.tiles), std::ssize(skin_.frames[*slot])),
                                      {source_.path}));
        }
        return checkTileLimits(skin_.tileSize, std::ssize(skin_.tiles), {source_.path});
    }

    bool isSet(Slot slot) const { return skin_.indices[slot].has_value(); }

    Status completeWalls() {
        const bool isComplete = (options_.join || !isSet(Slot::Wall)) && completeWallsFromQuarters(skin_);
        if (!isComplete)
            SKN_CHECK(completeWallsFromOne());
        if (!wallFill_.isNull() && !cast_.contains(Slot::WallTop))
            skin_.assign(Slot::WallTop, wallTopFromCap(wallFill_));
        return {};
    }

    Status completeWallsFromOne() {
        if (options_.join && isSet(Slot::Wall)) {
            joinWalls(skin_, skin_.imageOf(Slot::Wall));
        } else if (options_.join) {
            return fail(Code::MissingKey, {source_.path},
                        i18n("walls are joined from one Wall, or from Wall_0 (alone), Wall_A (horizontal), "
                             "Wall_5 (vertical), Wall_F (cross) and Wall_Fill; pick those"));
        } else if (!isSet(Slot::Wall) && isSet(wallSlot({0})) && !options_.base) {
            diagnostics_.warn(
                Code::WallsIncomplete, {source_.path},
                i18n("Wall_0 stands for the missing walls; add Wall_5, Wall_A and Wall_F to have them made"));
        }
        return {};
    }

    Status readNotes(const QString& path, const QByteArray& bytes) {
        SKN_TRY(utf8, decodeText(bytes, options_.encoding, path));
        const SknText text(utf8);
        Diagnostics found;
        const KeyIndex index(text, path, found);
        const QString ofBase = skin_.description.notes;
        skin_.description = readDescription(index, found).withoutPlaceholder();
        skin_.description.notes = ofBase;
        skin_.wallTopOffset = readWallTopOffset(index, skin_.wallTopOffset, found);
        if (const std::optional<Diagnostic> error = found.firstError())
            return Failure(*error);
        // Nothing else will show these, and a slip in a key would cost the title.
        for (const Diagnostic& each : found.all())
            diagnostics_.warn(each.code, each.place, each.message);
        return {};
    }

    const ArtSource& source_;
    const BuildOptions& options_;
    Cast cast_;
    Diagnostics& diagnostics_;
    Skin skin_;
    QImage wallFill_;
};

} // namespace

Status requireSprites(const ArtSource& source) {
    if (source.sprites.empty())
        return fail(Code::NoCellSize, {source.path},
                    i18n("the picture is {}, and does not show clearly how large its cells are",
                         source.sheet.size()));
    return {};
}

Result<Skin> buildSkin(const ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics) {
    SKN_CHECK(requireSprites(source));
    SKN_TRY(cast, castSprites(source, options, diagnostics));
    return SkinBuilder(source, options, std::move(cast), diagnostics).build();
}

} // namespace skn
