#pragma once

#include "slicing/art_source.hpp"

#include <QJsonValue>

#include <algorithm>
#include <cmath>

namespace skn {

/// A sprite as a packer has stored it.
struct PackedFrame {
    QString name;
    QRect area;           ///< As it lies in the sheet.
    bool rotated = false; ///< It was turned clockwise to fit.
    /// Where that part was before its see-through edges were trimmed, and the size then. Empty if they were
    /// not.
    QPoint offset;
    QSize fullSize;
};

/// A number from a file, held to where sums of a few cannot overflow. No image is that large.
inline int pixelsOf(double number) {
    return std::isnan(number) ? 0 : static_cast<int>(std::clamp(number, -1e8, 1e8));
}

/// From an object with x, y, w and h.
QRect rectOfJson(const QJsonValue& value);

/// Refuses a frame that leaves the sheet.
Status addFrame(ArtSource& source, const QImage& sheet, const PackedFrame& frame, const Place& place);

} // namespace skn
