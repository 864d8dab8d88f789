#include "formats/catalog.hpp"

#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"

#include <QDir>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* bundledSkinFolder = ":/sknkit/skins";

bool hasSkinExtension(const QString& name) {
    return readableExtensions().contains(extensionOf(name));
}

/// The pictures that belong to the other skins among these files, and so are no sheets of their own.
QStringList picturesOfSkins(const QStringList& paths) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (hasImageExtension(path) || isFolder(path))
            continue;
        Diagnostics ignored;
        if (const Result<LoadedSkin> skin = loadSkinWithFaults(path, {}, ignored);
            skin && !skin->imageFiles.isEmpty())
            pictures << skin->imageFiles << pathBeside(path, stemOf(path) + "-guide.png");
    }
    return pictures;
}

void addEntries(const QString& folder, bool bundled, std::vector<CatalogEntry>& catalog) {
    QStringList paths;
    for (const QString& name : namesIn(folder))
        if (const QString path = folder + '/' + name;
            !name.startsWith('.') && (hasSkinExtension(name) || isFolder(path)))
            paths << path;
    // The skins are read only if there is a picture to ask about.
    const QStringList owned =
        std::ranges::any_of(paths, hasImageExtension) ? picturesOfSkins(paths) : QStringList();
    for (const QString& path : paths)
        if (!owned.contains(path))
            catalog.push_back({isFolder(path) ? QFileInfo(path).fileName() : stemOf(path), path, bundled});
}

Result<QString> mainFileOf(const QString& path) {
    if (!isFolder(path))
        return path;
    QStringList found = namesIn(path);
    found.removeIf([](const QString& name) {
        return name.startsWith('.') || !hasSkinExtension(name) || hasImageExtension(name);
    });
    if (found.size() != 1)
        return fail(Code::NotASkin, {path},
                    found.isEmpty() ? "this folder holds no skin"
                                    : "this folder holds several skins; name one of " + found.join(", "));
    return QDir(path).filePath(found.front());
}

} // namespace

QString installedSkinFolder() {
    return userDataFolder() + "/skins";
}

std::vector<CatalogEntry> skinCatalog() {
    std::vector<CatalogEntry> catalog;
    addEntries(bundledSkinFolder, true, catalog);
    std::stable_partition(catalog.begin(), catalog.end(),
                          [](const CatalogEntry& entry) { return entry.name == defaultSkinName; });
    addEntries(installedSkinFolder(), false, catalog);
    return catalog;
}

Result<QString> locateSkin(const QString& pathOrName) {
    if (pathOrName.isEmpty())
        return qformat("{}/{}.skn", bundledSkinFolder, defaultSkinName);
    const bool exists = pathExists(pathOrName);
    Result<QString> asPath = mainFileOf(pathOrName);
    if (exists && asPath)
        return asPath;
    // A bundled name needs no look at the installed skins.
    if (const QString bundled = qformat("{}/{}.skn", bundledSkinFolder, pathOrName);
        !pathOrName.contains('/') && pathExists(bundled))
        return bundled;
    QStringList names;
    for (const CatalogEntry& entry : skinCatalog()) {
        if (entry.name.compare(pathOrName, Qt::CaseInsensitive) == 0)
            return mainFileOf(entry.path);
        names << entry.name;
    }
    if (exists)
        return asPath;
    return fail(Code::FileNotFound, {pathOrName},
                "no such file, and no skin of that name; the skins are: " + names.join(", "));
}

} // namespace skn
