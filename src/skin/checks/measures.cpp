#include "skin/checks/measures.hpp"

#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Whether the patch at `place` is unlike each of the four walls around it, by more than their own texture
/// explains. Places are in sixteenths of the block, from its middle.
bool isPit(const QImage& block, QPoint place, QSize size) {
    constexpr double visibleGap = 36;
    // On smooth walls the eye needs less, which matters where both wall and pit are dark.
    constexpr double gapOnSmoothWalls = 16;
    constexpr std::array<QPoint, 4> onWalls{{{4, 0}, {-4, 0}, {0, 4}, {0, -4}}};
    const auto patchAt = [](const QImage& image, QPoint sixteenths, QSize patch) {
        return QRect(QPoint((image.width() * (8 + sixteenths.x()) - 8 * patch.width()) / 16,
                            (image.height() * (8 + sixteenths.y()) - 8 * patch.height()) / 16),
                     patch);
    };
    return std::ranges::all_of(onWalls, [&](QPoint wall) {
        const QRect sample = patchAt(block, wall, (block.size() / 10).expandedTo({2, 2}));
        const QRgb colour = meanColour(block, sample);
        const double texture = meanGap(block, sample, colour);
        const double gap = meanGap(block, patchAt(block, place, size), colour);
        // A small patch may have hit a speck or a line of mortar, so there only the second test counts.
        return (size == sample.size() && gap > texture + visibleGap) || gap > 6 * texture + gapOnSmoothWalls;
    });
}

} // namespace

int lengthAlong(const QImage& image, Axis axis) {
    return axis == Axis::Across ? image.width() : image.height();
}

double lineGap(const QImage& one, int oneLine, const QImage& other, int otherLine, Axis axis) {
    const bool across = axis == Axis::Across;
    const int length = across ? one.height() : one.width();
    double sum = 0;
    for (int at = 0; at < length; ++at) {
        const QRgb first = across ? constRow(one, at)[oneLine] : constRow(one, oneLine)[at];
        const QRgb second = across ? constRow(other, at)[otherLine] : constRow(other, otherLine)[at];
        sum += std::max(colourGap(qPremultiply(first), qPremultiply(second)),
                        std::abs(qAlpha(first) - qAlpha(second)));
    }
    return sum / length;
}

double joinGap(const QImage& first, const QImage& second, Axis axis) {
    return lineGap(first, lengthAlong(first, axis) - 1, second, 0, axis);
}

QRgb meanColour(const QImage& image, QRect area) {
    return image.copy(area)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0)
        .rgba();
}

double meanGap(const QImage& image, QRect area, QRgb colour) {
    area &= image.rect();
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (const QRgb pixel : constRow(image, y).subspan(area.x(), area.width()))
            sum += colourGap(pixel, colour);
    return sum / std::max(1, area.width() * area.height());
}

bool hasPit(const QImage& block) {
    // Walls that leave room for a shadow have their pit off the middle.
    constexpr std::array<QPoint, 5> nearMiddle{{{0, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const QSize usual = (block.size() / 10).expandedTo({2, 2});
    return isPit(block, {}, (block.size() / 40).expandedTo({2, 2})) ||
           std::ranges::any_of(nearMiddle, [&](QPoint place) { return isPit(block, place, usual); });
}

} // namespace skn
