#pragma once

#include "skin/skin.hpp"

namespace skn {

/// What the text hidden in a sheet's settings tile says.
struct SheetSettings {
    Description description;
    bool directional = false;
    bool oldWallLayout = false;
    std::optional<int> tolerance;
    QMargins trim;
    bool found = false; ///< Whether the tile holds any text.
};

/// The defaults if the tile is plain artwork.
SheetSettings readSettingsTile(const QImage& tile, const QString& encoding);

/// Whether the picture's tile at `area` holds lines of text that no art has by chance.
bool holdsSettings(const QImage& picture, QRect area);

/// Nothing if the text does not fit a tile of this size.
std::optional<QImage> makeSettingsTile(const SheetSettings& settings, QSize size);

} // namespace skn
