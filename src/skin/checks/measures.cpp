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

} // namespace skn
