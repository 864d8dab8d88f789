#pragma once

#include "export/png_encoder.hpp"
#include "io/claim.hpp"

#include <QSemaphore>

namespace skn {

enum class PictureType { Png, Jpeg, Webp, Bmp, Svg };

/// By the path's extension; "-" is PNG.
std::optional<PictureType> pictureTypeOf(const QString& path);

/// For types without alpha: the image as it looks on paper.
QImage onWhite(const QImage& image);

/// Writes an image as any type but SVG.
Status writeImage(const QString& path, const QImage& image, PictureType type, const Claim& claim);

/// Writes pictures of one type. Several threads may use one writer.
class PictureWriter {
public:
    /// With `turns`, threads take one to draw and encode, and give it back before they wait for the
    /// disk.
    PictureWriter(PictureType type, Claim claim, Compression compression = Compression::Fast,
                  QSemaphore* turns = nullptr);

    /// A picture that is too large is reported at `source`.
    Status write(const QString& path, const Picture& picture, const QString& title,
                 const Place& source) const;

private:
    Status encode(QIODevice& device, const Picture& picture, const QString& title) const;

    PictureType type_;
    Claim claim_;
    Compression compression_;
    QSemaphore* turns_;
};

} // namespace skn
