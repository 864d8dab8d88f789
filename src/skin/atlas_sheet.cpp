#include "skin/atlas_sheet.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

// An engine that filters without premultiplying would show a colour key as a fringe.
QImage withoutHiddenColours(const QImage& tile) {
    QImage plain = tile.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < plain.height(); ++y)
        std::ranges::replace_if(
            mutableRow(plain, y), [](QRgb pixel) { return qAlpha(pixel) == 0; }, QRgb(0));
    return plain;
}

void repeatEdges(QImage& sheet, QRect tile) {
    for (int y = tile.top(); y <= tile.bottom(); ++y) {
        const std::span<QRgb> row = mutableRow(sheet, y);
        row[tile.left() - 1] = row[tile.left()];
        row[tile.right() + 1] = row[tile.right()];
    }
    // The rows are now two pixels longer, so they bring the corners along.
    for (const auto& [from, to] : {std::pair(tile.top(), tile.top() - 1), {tile.bottom(), tile.bottom() + 1}})
        std::ranges::copy(constRow(sheet, from).subspan(tile.left() - 1, tile.width() + 2),
                          mutableRow(sheet, to).subspan(tile.left() - 1).begin());
}

} // namespace

int AtlasSheet::add(const QImage& tile) {
    const QImage plain = withoutHiddenColours(tile);
    const auto number = std::ranges::find(tiles_, plain) - tiles_.begin();
    if (number == std::ssize(tiles_))
        tiles_.push_back(plain);
    largest_ = largest_.expandedTo(tile.size());
    return static_cast<int>(number);
}

int AtlasSheet::columns() const {
    const double square = std::sqrt(static_cast<double>(tiles_.size()) * step().height() / step().width());
    return std::min(static_cast<int>(std::ceil(square)), static_cast<int>(tiles_.size()));
}

QRect AtlasSheet::placeOf(int number) const {
    return {QPoint(number % columns() * step().width() + 1, number / columns() * step().height() + 1),
            tiles_[number].size()};
}

QSize AtlasSheet::size() const {
    const int rows = (static_cast<int>(tiles_.size()) + columns() - 1) / columns();
    return {columns() * step().width(), rows * step().height()};
}

Result<QImage> AtlasSheet::picture(const Place& place) const {
    QImage sheet = blankImage(size());
    if (sheet.isNull())
        return outOfMemory(size(), place);
    for (int number = 0; number < std::ssize(tiles_); ++number) {
        paste(sheet, placeOf(number).topLeft(), tiles_[number], tiles_[number].rect());
        repeatEdges(sheet, placeOf(number));
    }
    return sheet;
}

} // namespace skn
