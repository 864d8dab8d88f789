#include "vision/capture/stand_ins.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace skn::vision {
namespace {

bool isLight(const QImage& tile) {
    qint64 balance = 0;
    for (int y = 0; y < tile.height(); ++y)
        for (const QRgb pixel : constRow(tile, y))
            balance += qint64{qAlpha(pixel)} * (qGray(pixel) - 110);
    return balance > 0;
}

} // namespace

QImage plainFloor(const QImage& cell) {
    std::map<QRgb, int> counts;
    for (int y = 0; y < cell.height(); ++y)
        for (int x = 0; x < cell.width(); ++x)
            if (x == 0 || y == 0 || x == cell.width() - 1 || y == cell.height() - 1)
                ++counts[cell.pixel(x, y)];
    QImage floor = blankImage(cell.size());
    floor.fill(std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second)->first);
    return floor;
}

QImage markedAsGoal(const QImage& tile) {
    constexpr QRgb fill = qRgb(0x7c, 0xf0, 0x8c);
    constexpr QRgb outline = qRgb(0x10, 0x38, 0x18);
    const int side = std::min(tile.width(), tile.height());
    const double radius = std::max(side * 0.3, 2.0);
    const double line = std::max(side / 14.0, 1.0);
    QImage marked = tile.copy();
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x)
            if (const double out =
                    std::abs(x + 0.5 - tile.width() / 2.0) + std::abs(y + 0.5 - tile.height() / 2.0);
                out <= radius)
                marked.setPixel(x, y, out <= radius - line ? fill : outline);
    return marked;
}

QImage faded(const QImage& piece) {
    const int towards = isLight(piece) ? 0 : 255;
    QImage result = piece.copy();
    for (int y = 0; y < result.height(); ++y)
        for (QRgb& pixel : mutableRow(result, y)) {
            const auto fade = [&](int channel) { return (channel + 2 * qGray(pixel) + towards) / 4; };
            pixel = qRgba(fade(qRed(pixel)), fade(qGreen(pixel)), fade(qBlue(pixel)), qAlpha(pixel));
        }
    return result;
}

} // namespace skn::vision
