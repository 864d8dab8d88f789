#pragma once

#include <QString>

#include <optional>

namespace skn {

/// The image types that skins use. No other decoder ever sees a skin's bytes.
enum class ImageType { Png, Bmp, Jpeg, Gif };

/// The type by the file's first bytes.
std::optional<ImageType> imageTypeOf(const QByteArray& bytes);
/// The usual extension, which is also Qt's name for the type.
const char* extensionOf(ImageType type);

bool hasImageExtension(const QString& path);

/// Whether the file reaches its end. Qt decodes a BMP, JPEG or GIF that is cut short without complaint.
bool isCompleteImage(const QByteArray& bytes, ImageType type);

} // namespace skn
