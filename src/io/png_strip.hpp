#pragma once

#include <QImage>
#include <optional>
#include <vector>

namespace skn {

/// Cuts the wanted square tiles from a PNG of `size`, a row at a time, without ever holding the strip or
/// decoding what lies right of the last wanted tile. The others are null. It takes only whole, plain 8-bit
/// colour files. For any other there is nothing, and decodeImage() will read it or say what is wrong.
std::optional<std::vector<QImage>> wantedPngTiles(const QByteArray& png, QSize size,
                                                  const std::vector<bool>& wanted);

/// The same decoder for a whole picture. It spares a short run the loading of Qt's image plug-ins.
std::optional<QImage> wholePng(const QByteArray& png, QSize size);

} // namespace skn
