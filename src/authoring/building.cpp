#include "authoring/building.hpp"

#include "authoring/base_skin.hpp"
#include "authoring/casting.hpp"
#include "authoring/joined_walls.hpp"
#include "authoring/notes.hpp"
#include "formats/skn/shape_keys.hpp"
#include "io/message.hpp"
#include "io/text.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/tile_limits.hpp"
#include "slicing/sources.hpp"
#include "slicing/survey.hpp"

namespace skn {
namespace {

/// An element's pictures, each with the name of the sprite that it came from.
struct Element {
    Appearance appearance;
    QStringList names; ///< The still picture's, then those of the frames. Empty if they are no files.
};

class SkinBuilder {
public:
    SkinBuilder(const ArtSource& source, const BuildOptions& options, Cast cast, Diagnostics& diagnostics)
        : source_(source), options_(options), cast_(std::move(cast)), diagnostics_(diagnostics) {}

    Result<Skin> build() && {
        SKN_CHECK(checkPixelsLoaded(source_, allPicks()));
        SKN_CHECK(readNotes());
        SKN_TRY(plan, planTheCells());
        SKN_CHECK(checkTileLimits(plan.tile, 1, {source_.path}));
        skin_.tileSize = plan.tile;
        drawnFor_ = plan.drawnFor;
        skin_.wallTopOffset = skin_.halfTile();
        for (const auto& [role, part] : cast_)
            SKN_CHECK(take(role, part));
        SKN_CHECK(placeElements(plan));
        SKN_CHECK(completeWalls());
        if (options_.base)
            SKN_CHECK(fillFromBase(skin_, *options_.base, {source_.path}, diagnostics_));
        if (source_.notes)
            applyNotes(plan);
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

    Status readNotes() {
        if (!source_.notes)
            return {};
        const auto& [path, bytes] = *source_.notes;
        SKN_TRY(utf8, decodeText(bytes, options_.encoding, path));
        return readFolderNotes(SknText(utf8), path, diagnostics_).map([this](FolderNotes notes) {
            notes_ = std::move(notes);
        });
    }

    void applyNotes(const CellPlan& plan) {
        notes_.description.notes = skin_.description.notes;
        skin_.description = notes_.description;
        if (!notes_.trim.isNull())
            skin_.trim = Scale{plan.drawnFor, plan.tile}.of(notes_.trim);
        if (cast_.contains(Extra::Walls))
            return;
        const QPoint offset = Scale{stripTileOf(plan.drawnFor), plan.tile}.of(
            QPoint(notes_.wallTopX.value_or(0), notes_.wallTopY.value_or(0)));
        skin_.wallTopOffset = {notes_.wallTopX ? offset.x() : skin_.wallTopOffset.x(),
                               notes_.wallTopY ? offset.y() : skin_.wallTopOffset.y()};
    }

    QImage edited(QImage image, const Pick& pick) const {
        for (const Turn turn : pick.turns)
            image = turned(image, turn);
        return options_.keyColour ? withoutColour(image, *options_.keyColour) : image;
    }

    Result<QImage> imageOf(const Pick& pick) const {
        return source_.sprites[pick.sprite].load().map(
            [&](const QImage& image) { return edited(image, pick); });
    }

    /// The plan for a cell of a known size, at the size that is asked for.
    CellPlan planFor(QSize cell) const {
        const Skin shape{.tileSize = cell};
        const QSize even = options_.tile ? tileSizeForWidth(shape, *options_.tile) : cell;
        const QSize tile(even.width(), options_.tileHeight.value_or(even.height()));
        return {tile, tile == even && tile.width() < cell.width() ? cell : tile};
    }

    Result<CellPlan> planTheCells() const {
        if (notes_.cell)
            return planFor(*notes_.cell);
        if (const auto floor = cast_.find(Slot::Floor); floor != cast_.end()) {
            SKN_TRY(image, imageOf(floor->second.tile));
            const CellPlan plan = planCells(image, options_.tile, options_.tileHeight);
            if (plan.groundOverlaps && !options_.tileHeight && !notes_.shifts.contains("floor"))
                diagnostics_.warn(
                    Code::Guessed, {source_.path},
                    i18n("the floor of {} is taken for a block whose top face is a cell of {}; if "
                         "that is wrong, give the tile's width and height",
                         image.size(), plan.drawnFor));
            return plan;
        }
        if (const std::optional<SheetGrid> grid = partsOf(source_).front().source->grid) {
            // Tall cells are those of figures, which stand on the base's floor.
            const bool isTall = options_.base && grid->cell.height() > grid->cell.width();
            return planFor(isTall ? tileSizeForWidth(*options_.base, grid->cell.width()) : grid->cell);
        }
        if (options_.base)
            return planFor(options_.base->tileSize);
        if (options_.tile)
            return planFor({*options_.tile, *options_.tile});
        // Only a skin that may be incomplete gets here.
        SKN_TRY(image, imageOf(cast_.empty() ? Pick() : cast_.begin()->second.tile));
        return CellPlan{{image.width(), image.width()}};
    }

    Result<QImage> visibleImageOf(Role role, const Pick& pick, bool wasPicked) const {
        SKN_TRY(image, imageOf(pick));
        // A file may be blank on purpose, as for no marker. A blank pick is a slip in counting.
        if (wasPicked && isInvisible(image))
            return fail(Code::EmptyPick, {source_.path},
                        i18n("the pick for {}, {}, is empty; cells count from 0,0 as column,row", keyOf(role),
                             source_.sprites[pick.sprite].name));
        return std::move(image);
    }

    Status take(Role role, const Part& part) {
        SKN_TRY(image, visibleImageOf(role, part.tile, part.wasPicked));
        if (const Slot* slot = std::get_if<Slot>(&role))
            return takeElement(*slot, image, part);
        switch (std::get<Extra>(role)) {
        case Extra::Background:
            skin_.background = image;
            return {};
        case Extra::WallFill:
            wallFill_ = fittedSprite(image, skin_.tileSize);
            return {};
        case Extra::Walls:
            return takeWalls(image, part.tile.cells);
        default:
            return takeWalk(image, part.tile.cells);
        }
    }

    Status takeElement(Slot slot, const QImage& still, const Part& part) {
        if (slot == Slot::Floor && still.width() < skin_.tileSize.width())
            diagnostics_.warn(Code::TileSizeDiffers, {source_.path},
                              i18n("the floor is {} and does not fill a tile of {}, since sprites are never "
                                   "enlarged; convert the skin to enlarge it",
                                   still.size(), skin_.tileSize));
        Element element{{slot, still}, {source_.sprites[part.tile.sprite].name}};
        const bool isAnimated = source_.sprites[part.tile.sprite].frames && mayHaveFrames(slot);
        for (const Pick& pick : part.frames.empty() && isAnimated ? std::vector{part.tile} : part.frames) {
            const ArtSprite& sprite = source_.sprites[pick.sprite];
            SKN_TRY(frames, sprite.frames ? animationOf(pick)
                                          : visibleImageOf(slot, pick, part.wasPicked).map([](QImage image) {
                                                return std::vector{std::move(image)};
                                            }));
            element.appearance.frames.insert(element.appearance.frames.end(), frames.begin(), frames.end());
            element.names << QStringList(std::ssize(frames), sprite.name);
            SKN_CHECK(checkTileLimits(skin_.tileSize, std::ssize(element.appearance.frames), {source_.path}));
        }
        if (part.frames.empty() && element.appearance.frames.size() == 1)
            element.appearance.frames.clear();
        elements_.push_back(std::move(element));
        return {};
    }

    Result<std::vector<QImage>> animationOf(const Pick& pick) {
        SKN_TRY(frames, source_.sprites[pick.sprite].frames());
        for (QImage& frame : frames) {
            frame = edited(frame, pick);
            animatedPixels_ += qint64{frame.width()} * frame.height();
        }
        if (animatedPixels_ > mostPixelsLoaded)
            return fail(Code::ImageTooLarge, {source_.path},
                        i18n("the sprites for the skin are together past the limit of {} megapixels; use "
                             "fewer frames, or smaller pictures",
                             mostPixelsLoaded / 1'000'000));
        return std::move(frames);
    }

    Status takeWalls(const QImage& picture, QSize cells) {
        const Place place{source_.path};
        SKN_TRY(block,
                cells.isValid() ? (SpriteBlock{picture, cells}) : blockOfPicture(picture, drawnFor_, place));
        SKN_TRY(guess, guessWallLayout(block, place));
        if (!options_.layout && !guess.isClear) {
            QStringList choices;
            for (const WallLayout layout : guess.layouts)
                choices << qformat("{} ({})", idOf(layout), nameOf(layout));
            return fail(
                Code::UnclearLayout, place,
                i18n("the art does not show clearly how the block for Walls is laid out; these layouts "
                     "fit its shape, the likeliest first: {}",
                     choices.join(", ")));
        }
        return setWallsFromBlock(skin_, block, options_.layout.value_or(guess.layouts.front()), place);
    }

    Status takeWalk(const QImage& picture, QSize cells) {
        if (!cells.isValid())
            return fail(Code::BadPick, {source_.path},
                        i18n("Walk takes a block of a sheet's cells, such as 0,0-2,3; a character sheet in a "
                             "folder can be given as a source of its own"));
        const SpriteBlock block{picture, cells};
        SKN_TRY(poses, posesOfBlock(options_.walksInColumns ? block.transposed() : block, options_.rows,
                                    {source_.path}));
        if (!options_.walksInColumns && cells.width() == std::ssize(options_.rows) &&
            seemsToWalkInColumns(block))
            diagnostics_.warn(Code::Guessed, {source_.path},
                              i18n("each row of the block for Walk is read as a direction, but its columns "
                                   "look more like that; if they are, give their order"));
        for (const Appearance& pose : poses)
            if (!cast_.contains(pose.slot))
                elements_.push_back({pose});
        return {};
    }

    Status placeElements(const CellPlan& plan) {
        SpritePlacer placer(plan, options_.sizing, {source_.path});
        for (const Element& element : elements_) {
            placer.foresee(element.appearance.slot, element.appearance.still);
            for (const QImage& frame : element.appearance.frames)
                placer.foresee(element.appearance.slot, frame);
        }
        for (const Element& element : elements_) {
            const Appearance& shown = element.appearance;
            for (qsizetype index = 0; index <= std::ssize(shown.frames); ++index) {
                const QImage& image = index == 0 ? shown.still : shown.frames[index - 1];
                const auto shift =
                    notes_.shifts.find(bareName(element.names.value(index)).section('/', -1).toLower());
                const bool isShifted = shift != notes_.shifts.end() &&
                                       (options_.sizing == Sizing::Stand || !standsOnCell(shown.slot));
                SKN_TRY(tile, isShifted ? placer.shiftedTileOf(shown.slot, image, shift->second)
                                        : placer.tileOf(shown.slot, image));
                if (index == 0)
                    skin_.assign(shown.slot, tile);
                else
                    skin_.frames[shown.slot].push_back(skin_.intern(tile));
                SKN_CHECK(checkTileLimits(skin_.tileSize,
                                          std::max(std::ssize(skin_.tiles), std::ptrdiff_t{index}),
                                          {source_.path}));
            }
        }
        return {};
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
            joinWalls(skin_, skin_.tileOf(Slot::Wall));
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

    const ArtSource& source_;
    const BuildOptions& options_;
    Cast cast_;
    Diagnostics& diagnostics_;
    Skin skin_;
    FolderNotes notes_;
    QSize drawnFor_;
    std::vector<Element> elements_;
    qint64 animatedPixels_ = 0;
    QImage wallFill_;
};

} // namespace

Status requireSprites(const ArtSource& source) {
    if (source.sprites.empty())
        return noCellSize(source);
    return {};
}

Result<Skin> buildSkin(const ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics) {
    // A rectangle of pixels needs no cells.
    if (options.picks.isEmpty() && source.parts.empty())
        SKN_CHECK(requireSprites(source));
    ArtSource withPicks = source;
    SKN_TRY(cast, castSprites(withPicks, options, diagnostics));
    return SkinBuilder(withPicks, options, std::move(cast), diagnostics).build();
}

} // namespace skn
