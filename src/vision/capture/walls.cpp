#include "vision/capture/walls.hpp"

#include "io/images.hpp"
#include "render/cell_rules.hpp"
#include "skin/pixels.hpp"
#include "vision/capture/see_through.hpp"
#include "vision/capture/stand_ins.hpp"
#include "vision/expectations.hpp"

namespace skn::vision {
namespace {

/// The two neighbours that shape each quarter of a wall, as bits of a WallMask.
constexpr std::array<int, 4> sidesOfQuarter{0x9, 0x3, 0xC, 0x6};

/// The middle of a block of walls. It is see-through where blocks differ, since the walls show there.
QImage wallTopOf(const ShownBoard& shown, const std::vector<Cell>& walls, QRect middle) {
    std::vector<Cell> blocks = walls;
    std::erase_if(blocks, [&](Cell cell) { return !startsWallBlock(shown.board, cell); });
    QImage top = shown.cells.medianOf(blocks, middle);
    for (const Cell block : shown.noise == 0 ? spreadOver(blocks, 64) : std::vector<Cell>()) {
        const QImage seen = shown.cells.at(block, middle);
        for (int y = 0; y < top.height(); ++y)
            std::ranges::transform(constRow(top, y), constRow(seen, y), mutableRow(top, y).begin(),
                                   [](QRgb usual, QRgb here) { return usual == here ? usual : 0; });
    }
    return top;
}

/// Puts walls together from quarters, because each quarter of a cell has its own ground, and because walls
/// that are not shown share their quarters with those that are.
class WallJoiner {
public:
    WallJoiner(const ShownBoard& shown, const Skin& skin, const std::map<Look, std::vector<Cell>>& looks)
        : shown_(shown), looks_(looks), quarters_(quartersOf(skin.tileSize)),
          floor_(skin.imageOf(Slot::Floor)),
          outside_(skin.background.isNull() ? skin.imageOf(Slot::Outside) : QImage()),
          cover_(skin.indices[Slot::WallTop] ? rolled(skin.imageOf(Slot::WallTop), skin.halfTile())
                                             : QImage()) {
        for (int quarter = 0; quarter < 4; ++quarter)
            for (const WallMask mask : allWallMasks)
                if ((mask.bits & ~sidesOfQuarter[quarter]) == 0) {
                    const WallViews views = viewsOf(quarter, mask, sidesOfQuarter[quarter]);
                    isSeeThrough_ = isSeeThrough_ || showsGround(views, shown.tolerance());
                    sharedViews_[{quarter, mask.bits}] = views;
                }
    }

    QImage wall(WallMask mask, const QImage& lastResort) const {
        QImage image = lastResort.copy();
        for (int quarter = 0; quarter < 4; ++quarter)
            if (const QImage part = quarterOf(mask, quarter); !part.isNull())
                paste(image, quarters_[quarter].topLeft(), part, part.rect());
        return image;
    }

private:
    /// The quarter as it shows with this corner, in the walls that agree with `mask` on `sides`.
    QImage seen(int quarter, WallMask mask, int sides, Corner corner) const {
        std::vector<Cell> cells;
        for (const auto& [look, list] : looks_)
            if (look.corners[quarter] == corner && ((wallMaskOf(look.slot)->bits ^ mask.bits) & sides) == 0)
                cells.insert(cells.end(), list.begin(), list.end());
        return shown_.cells.medianOf(cells, quarters_[quarter]);
    }

    WallViews viewsOf(int quarter, WallMask mask, int sides) const {
        return {{seen(quarter, mask, sides, Corner::Floor), floor_.copy(quarters_[quarter])},
                {seen(quarter, mask, sides, Corner::Outside), outside_.copy(quarters_[quarter])}};
    }

    QImage partOf(const WallViews& views, const QImage& similar) const {
        if (isSeeThrough_)
            return withoutGrounds(views, similar, shown_.tolerance());
        return views.overFloor.seen.isNull() ? views.overOutside.seen : views.overFloor.seen;
    }

    QImage quarterOf(WallMask mask, int quarter) const {
        const QImage shared = partOf(sharedViews_.at({quarter, mask.bits & sidesOfQuarter[quarter]}), {});
        if (QImage own = partOf(viewsOf(quarter, mask, 0xF), shared); !own.isNull())
            return own;
        QImage covered = seen(quarter, mask, 0xF, Corner::WallTop);
        if (covered.isNull() || shared.isNull())
            return covered.isNull() ? shared : covered;
        // What the wall top hides here is taken from the walls where it is bare.
        const QImage cover = cover_.copy(quarters_[quarter]);
        for (int y = 0; y < covered.height(); ++y)
            for (int x = 0; x < covered.width(); ++x)
                if (qAlpha(cover.pixel(x, y)) == 255)
                    covered.setPixel(x, y, shared.pixel(x, y));
        return covered;
    }

    const ShownBoard& shown_;
    const std::map<Look, std::vector<Cell>>& looks_;
    std::array<QRect, 4> quarters_;
    QImage floor_;
    QImage outside_;
    QImage cover_; ///< The wall top, with each pixel where it falls in a cell.
    std::map<std::pair<int, int>, WallViews> sharedViews_;
    bool isSeeThrough_ = false;
};

} // namespace

void takeWalls(const ShownBoard& shown, Draft& draft) {
    Skin& skin = draft.skin;
    std::map<Look, std::vector<Cell>> looks = cellsByLook(shown.board);
    std::erase_if(looks, [](const auto& entry) { return !entry.first.isWall(); });
    std::vector<Cell> walls;
    for (const auto& [look, cells] : looks)
        walls.insert(walls.end(), cells.begin(), cells.end());
    if (walls.empty()) {
        draft.compose(
            Slot::Wall, faded(skin.imageOf(Slot::Floor)),
            QT_TR_NOOP("the picture shows no {} of its own, so it was composed from the floor, faded"));
        return;
    }
    const QImage usual = shown.cells.medianOf(walls);
    if (std::ranges::all_of(looks, [&](const auto& entry) {
            return shown.areAlike(shown.cells.medianOf(entry.second), usual);
        })) {
        skin.assign(Slot::Wall, usual);
        return;
    }
    skin.wallTopOffset = skin.halfTile();
    if (const QImage top = wallTopOf(shown, walls, {skin.wallTopOffset, skin.tileSize});
        !top.isNull() && !isInvisible(top))
        skin.assign(Slot::WallTop, top);
    const WallJoiner joiner(shown, skin, looks);
    for (const WallMask mask : allWallMasks)
        if (std::ranges::any_of(looks, [&](const auto& entry) { return entry.first.slot == wallSlot(mask); }))
            skin.assign(wallSlot(mask), joiner.wall(mask, usual));
        else
            draft.compose(wallSlot(mask), joiner.wall(mask, usual),
                          QT_TR_NOOP("the picture shows no {} of its own, so it was composed from quarters "
                                     "of the other walls"));
}

} // namespace skn::vision
