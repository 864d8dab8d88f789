#include "skin/checks/measures.hpp"

#include "skin/pixels.hpp"

namespace skn {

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

} // namespace skn
