#pragma once

#include "io/result.hpp"

#include <QImage>
#include <vector>

/// Animated GIF and APNG files. Each function takes a still picture too, as an animation of one frame.
namespace skn {

namespace limits {
/// Of one GIF or APNG. Its frames together may have limits::imagePixels.
inline constexpr int animationFrames = 1000;
} // namespace limits

/// Whether it has more than one frame.
bool isAnimated(const QByteArray& bytes);

/// The size of each frame, found without decoding a pixel.
Result<QSize> frameSizeOf(const QByteArray& bytes, const Place& place);

/// Every frame as a browser shows it, as Format_ARGB32 and of the picture's whole size.
Result<std::vector<QImage>> decodeFrames(const QByteArray& bytes, const Place& place);

/// The first of those, however many follow. It differs from decodeImage() for an APNG that has a picture of
/// its own for programs that cannot play it.
Result<QImage> decodeFirstFrame(const QByteArray& bytes, const Place& place);

} // namespace skn
