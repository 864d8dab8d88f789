#pragma once

#include <QRgb>

namespace skn {

/// `top` laid over `bottom`, neither premultiplied. Unlike QPainter, it keeps the exact colour of a faint
/// pixel that lies over nothing.
inline QRgb laidOver(QRgb top, QRgb bottom) {
    if (qAlpha(top) == 0)
        return bottom;
    if (qAlpha(top) == 255 || qAlpha(bottom) == 0)
        return top;
    const int upper = qAlpha(top) * 255;
    const int lower = qAlpha(bottom) * (255 - qAlpha(top));
    const int sum = upper + lower;
    const auto mixed = [&](int (*of)(QRgb)) {
        return (of(top) * upper + of(bottom) * lower + sum / 2) / sum;
    };
    return qRgba(mixed(qRed), mixed(qGreen), mixed(qBlue), (sum + 127) / 255);
}

} // namespace skn
