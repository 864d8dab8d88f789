#include "formats/catalog.hpp"

#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"

#include <QDir>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* bundledSkinFolder = ":/sknkit/skins";

QString defaultSkinPath() {
    return qformat("{}/{}.skn", bundledSkinFolder, defaultSkinName);
}

bool hasSkinExtension(const QString& name) {
    return readableExtensions().contains(extensionOf(name));
}

/// The pictures that belong to the other skins among these files, and so are no sheets of their own.
QStringList picturesOfSkins(const QStringList& paths) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (hasImageExtension(path) || isFolder(path) || extensionOf(path) == "zip")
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

Result<SkinLocation> mainFileOf(const QString& path, const QString& encoding) {
    if (const QString zip = zipOnPath(path); !zip.isEmpty()) {
        SKN_TRY(bytes, readFile(zip));
        SKN_TRY(tree, openZip(zip, bytes, encoding));
        return skinInZip({path, tree, zip});
    }
    if (!isFolder(path))
        return SkinLocation{path};
    QStringList found = namesIn(path);
    found.removeIf([](const QString& name) {
        return name.startsWith('.') || !hasSkinExtension(name) || hasImageExtension(name) ||
               extensionOf(name) == "zip";
    });
    // Windows leaves a desktop.ini in many a folder.
    if (found.size() > 1)
        found.removeIf([&](const QString& name) {
            return extensionOf(name) == "ini" && !isRecognisedSkin(readFile(path + '/' + name).value_or(""));
        });
    if (found.size() != 1)
        return fail(Code::NotASkin, {path},
                    found.isEmpty()
                        ? i18n("this folder holds no skin")
                        : i18n("this folder holds several skins; name one of {}", found.join(", ")));
    return SkinLocation{QDir(path).filePath(found.front())};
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

Result<SkinLocation> findSkin(const QString& pathOrName, const QString& encoding) {
    if (pathOrName.isEmpty())
        return SkinLocation{defaultSkinPath()};
    const bool exists = pathExists(pathOrName) || !zipOnPath(pathOrName).isEmpty();
    Result<SkinLocation> asPath = mainFileOf(pathOrName, encoding);
    if (exists && asPath)
        return asPath;
    // A bundled name needs no look at the installed skins.
    if (const QString bundled = qformat("{}/{}.skn", bundledSkinFolder, pathOrName);
        !pathOrName.contains('/') && pathExists(bundled))
        return SkinLocation{bundled};
    QStringList names;
    for (const CatalogEntry& entry : skinCatalog()) {
        if (entry.name.compare(pathOrName, Qt::CaseInsensitive) == 0)
            return mainFileOf(entry.path, encoding);
        names << entry.name;
    }
    if (exists)
        return asPath;
    return fail(Code::FileNotFound, {pathOrName},
                i18n("no such file, and no skin of that name; the skins are: {}", names.join(", ")));
}

Result<QString> locateSkin(const QString& pathOrName, const QString& encoding) {
    return findSkin(pathOrName, encoding).map([](const SkinLocation& found) { return found.path; });
}

} // namespace skn
