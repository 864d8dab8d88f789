#pragma once

#include "formats/zipped_skins.hpp"

namespace skn {

inline constexpr const char* defaultSkinName = "warehouse";

/// A skin that can be given by name.
struct CatalogEntry {
    QString name;
    QString path; ///< A file, or a folder that holds one skin.
    bool bundled = false;
};

QString installedSkinFolder();

/// The bundled skins, the default first, and then the installed ones.
std::vector<CatalogEntry> skinCatalog();

/// The main file for a path, a folder or zip that holds a skin, or a name. The empty name is the default
/// skin.
Result<SkinLocation> findSkin(const QString& pathOrName);
/// Only the path of that file.
Result<QString> locateSkin(const QString& pathOrName);

/// A strip can only be inflated whole, so the default skin has a copy without the tiles of moves and markers.
/// Any other path is returned as it is.
QString smallestCopyForStart(const QString& path);

inline bool isBundled(const QString& path) {
    return path.startsWith(":/");
}

} // namespace skn
