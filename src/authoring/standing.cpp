#include "authoring/standing.hpp"

#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <numeric>

namespace skn {
namespace {

bool isGroundSlot(Slot slot) {
    return slot == Slot::Floor || slot == Slot::Goal || slot == Slot::Outside;
}

/// The first run of rows that are painted nearly from side to side.
QRect solidBodyOf(const QImage& picture) {
    const auto isSolid = [&](int y) {
        const auto count =
            std::ranges::count_if(constRow(picture, y), [](QRgb at) { return qAlpha(at) > 200; });
        return 3 * count >= 2 * qint64{picture.width()};
    };
    int top = 0;
    while (top < picture.height() && !isSolid(top))
        ++top;
    int end = top;
    while (end < picture.height() && isSolid(end))
        ++end;
    return {0, top, picture.width(), end - top};
}

/// The height of a block's top face: down to where its darker front clearly begins, or else all of it.
int topFaceHeightOf(const QImage& block) {
    const int height = block.height();
    if (height <= block.width())
        return height;
    std::vector<double> greys;
    for (int y = 0; y < height; ++y) {
        const std::span<const QRgb> row = constRow(block, y);
        greys.push_back(std::transform_reduce(row.begin(), row.end(), 0.0, std::plus(),
                                              [](QRgb pixel) { return qGray(pixel); }) /
                        block.width());
    }
    const double mean = std::reduce(greys.begin(), greys.end()) / height;
    double variance = 0;
    for (const double grey : greys)
        variance += (grey - mean) * (grey - mean) / height;
    // The split must explain most of how the rows differ.
    std::pair best(0.6 * variance, height);
    double excess = 0;
    for (int face = 1; face < height; ++face) {
        excess += greys[face - 1] - mean;
        if (excess > 0 && 2 * face >= block.width() && 8 * face <= 7 * height)
            best = std::max(best, {excess * excess / face / (height - face), face});
    }
    return best.second;
}

int inProportion(int length, int from, int to) {
    return std::max(1, qRound(std::min(static_cast<double>(length) * to / from, 1e9)));
}

} // namespace

CellPlan planCells(const QImage& floor, std::optional<int> width, std::optional<int> height) {
    const QRect body = solidBodyOf(floor);
    const bool isBlock =
        floor.height() > floor.width() && body.top() > 0 && 2 * body.height() >= floor.width();
    const int ownHeight = isBlock ? topFaceHeightOf(floor.copy(body)) : floor.height();
    const int across = width.value_or(floor.width());
    CellPlan plan{{across, height.value_or(inProportion(ownHeight, floor.width(), across))}};
    if (across < floor.width())
        plan.drawnFor = {floor.width(), height ? inProportion(*height, across, floor.width()) : ownHeight};
    plan.groundOverlaps = across <= floor.width() && floor.height() > plan.drawnFor.height() &&
                          body.height() >= plan.drawnFor.height();
    return plan;
}

CellPlan planOf(const Skin& skin) {
    return {.tile = skin.tileSize, .groundOverlaps = skin.tileOf(Slot::Floor).isLarge()};
}

bool standsOnCell(Slot slot) {
    return !isGroundSlot(slot) && slot != Slot::ManMarker && slot != Slot::PackMarker;
}

void SpritePlacer::foresee(Slot slot, const QImage& sprite) {
    if (!standsOnCell(slot))
        return;
    const Slot subject = pieceShownBy(slot).value_or(Slot::Wall);
    if (sprite.width() > plan_.drawnFor.width())
        painted_[{subject, sprite.width(), sprite.height()}] |= seenPartOf(sprite);
    else if (sprite.height() > plan_.drawnFor.height())
        isTall_[subject] = true;
}

std::optional<QPoint> SpritePlacer::shiftOfGround(const QImage& sprite) const {
    const QSize cell = plan_.drawnFor;
    if (!plan_.groundOverlaps || sprite.width() > cell.width() || sprite.height() <= cell.height())
        return std::nullopt;
    // What is no block lies on one, as a mark for the goal does.
    const QRect body = solidBodyOf(sprite);
    return QPoint(0, body.height() < cell.height() ? 0 : sprite.height() - body.top() - cell.height());
}

std::optional<QPoint> SpritePlacer::shiftOfStanding(Slot slot, QSize sprite) const {
    const QSize cell = plan_.drawnFor;
    const Slot subject = pieceShownBy(slot).value_or(Slot::Wall);
    if (sprite.width() <= cell.width())
        return sprite.height() > cell.height() || isTall_[subject] ? std::optional(QPoint()) : std::nullopt;
    // Character sheets leave room around the figure, and a man's arms may reach a little past his cell.
    const auto found = painted_.find({subject, sprite.width(), sprite.height()});
    const QRect painted = found == painted_.end() ? QRect({}, sprite) : found->second;
    if (painted.width() > cell.width() + (subject == Slot::Man ? cell.width() / 4 : 0))
        return std::nullopt;
    const int left = painted.x() + (cell.width() - sprite.width()) / 2;
    const bool staysWithin = left >= 0 && left + painted.width() <= cell.width();
    const int below = sprite.height() - 1 - painted.bottom();
    return QPoint(staysWithin ? 0 : (cell.width() - painted.width()) / 2 - left,
                  4 * below > cell.height() ? below - cell.height() / 16 : 0);
}

Result<Tile> SpritePlacer::tileOf(Slot slot, const QImage& sprite) const {
    std::optional<QPoint> shift;
    if (isGroundSlot(slot))
        shift = shiftOfGround(sprite);
    else if (standsOnCell(slot) && sizing_ == Sizing::Stand)
        shift = shiftOfStanding(slot, sprite.size());
    if (shift)
        return shiftedTileOf(slot, sprite, *shift);
    // Rounding must leave no line between cells that are not square.
    return Tile{sprite.size() == plan_.drawnFor ? scaledImage(sprite, plan_.tile, Filter::Smooth)
                                                : fittedSprite(sprite, plan_.tile)};
}

Result<Tile> SpritePlacer::shiftedTileOf(Slot slot, const QImage& sprite, QPoint shift) const {
    const QRect area =
        Scale{plan_.drawnFor, plan_.tile}.of(standingOn(plan_.drawnFor, sprite).area().translated(shift));
    const QImage scaled = scaledImage(sprite, area.size(), Filter::Smooth);
    SKN_TRY(tile, checkedTileShowing({scaled, area.topLeft()}, plan_.tile, slot, place_));
    // Where the stand-in is tiled, the block above must show through its ragged edge, as it does on a board.
    if (tile.isLarge() && (slot == Slot::Floor || slot == Slot::Outside))
        tile.image =
            blended(scaled.copy({QPoint(0, plan_.tile.height()) - area.topLeft(), plan_.tile}), tile.image);
    return std::move(tile);
}

Figure wholeFigureOf(const Tile& tile) {
    const Figure figure = tile.figure();
    const QRect whole = figure.area() | tile.image.rect();
    return {figure.image.copy(whole.translated(-figure.offset)), whole.topLeft()};
}

Result<Tile> turnedTile(const Tile& tile, Slot slot, Turn turn) {
    const QSize cell = tile.image.size();
    const Figure figure = tile.figure();
    const QImage image = turned(figure.image, turn);
    // The ground and the walls must still fill a cell that is not square.
    if (!tile.isLarge() && (image.size() == cell || !pieceShownBy(slot)))
        return Tile{scaledImage(image, cell, Filter::Smooth)};
    const auto middleOf = [](QSize size) { return QPoint(size.width(), size.height()); };
    // In half pixels, from the middle of the cell to that of the picture.
    const QPoint before = 2 * figure.offset + middleOf(figure.image.size()) - middleOf(cell);
    const std::map<Turn, QPoint> after{{Turn::Flip, {-before.x(), before.y()}},
                                       {Turn::Clockwise, {-before.y(), before.x()}},
                                       {Turn::Anticlockwise, {before.y(), -before.x()}},
                                       {Turn::Half, -before}};
    const QPoint twice = after.at(turn) + middleOf(cell) - middleOf(image.size());
    return checkedTileShowing({image, {twice.x() / 2, twice.y() / 2}}, cell, slot);
}

Result<Tile> checkedTileShowing(const Figure& figure, QSize cell, Slot slot, const Place& place) {
    SKN_CHECK(checkOverlap(figure.area(), cell, place));
    return tileShowing(figure, cell, slot);
}

} // namespace skn
