#pragma once

#include "io/image_types.hpp"
#include "io/result.hpp"

#include <QImage>

namespace skn {

/// An image's size from its header, within the pixel limit. Errors are reported at `place`.
Result<QSize> imageSizeOf(const QByteArray& bytes, const Place& place);

/// A whole PNG, BMP, JPEG or GIF as Format_ARGB32, or an error: never half a picture.
Result<QImage> decodeImage(const QByteArray& bytes, const Place& place);
Result<QImage> readImage(const QString& path);

QByteArray encodePng(const QImage& image);

/// A Format_ARGB32 image with nothing on it.
QImage blankImage(QSize size);

Failure outOfMemory(QSize size, const Place& place);

} // namespace skn
