#pragma once

#include "formats/skn/skn_file.hpp"
#include "io/image_types.hpp"
#include "skin/skin.hpp"

#include <functional>
#include <map>

namespace skn {

/// One of a file's images: the strip as its tiles, or the background as one.
struct DecodedImage {
    ImageType type{};
    QSize size;
    std::vector<QImage> parts;
};

/// See SknFile::keepDecodedImages().
struct DecodedImages {
    struct Entry {
        std::string stored;
        DecodedImage image;
    };
    std::map<ImageRole, Entry> last;
    /// If set, it makes a changed strip's PNG in place of Qt's writer, which is too slow to follow a click.
    std::function<QByteArray(const QImage&)> encodeStrip;
};

/// Fills in the skin's tiles and tile size. Returns the strip's type if it could be read.
std::optional<ImageType> readStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics);

/// Null if there is none, or if it is broken, which is only a warning.
QImage readBackground(const SknFile& file, Diagnostics& diagnostics);

} // namespace skn
