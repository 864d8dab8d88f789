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
/// skin. `encoding` is that of the names in a zip.
Result<SkinLocation> findSkin(const QString& pathOrName, const QString& encoding = {});
/// Only the path of that file.
Result<QString> locateSkin(const QString& pathOrName, const QString& encoding = {});

inline bool isBundled(const QString& path) {
    return path.startsWith(":/");
}

} // namespace skn
