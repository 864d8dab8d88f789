#pragma once

#include "export/png_encoder.hpp"

namespace skn {

enum class PictureType { Png, Jpeg, Webp, Bmp, Svg };

/// By the path's extension; "-" is PNG.
std::optional<PictureType> pictureTypeOf(const QString& path);

/// For types without alpha: the image as it looks on paper.
QImage onWhite(const QImage& image);

/// Writes an image as any type but SVG.
Status writeImage(const QString& path, const QImage& image, PictureType type);

/// Writes pictures of one type. Use one for each thread.
class PictureWriter {
public:
    explicit PictureWriter(PictureType type, Compression compression = Compression::Fast)
        : type_(type), png_(compression) {}

    /// A picture that is too large is reported at `source`.
    Status write(const QString& path, const Picture& picture, const QString& title, const Place& source);

private:
    PictureType type_;
    PngEncoder png_;
};

} // namespace skn
