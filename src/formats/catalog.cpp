#include "formats/catalog.hpp"

#include "io/files.hpp"

#include <QDir>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* bundledSkinFolder = ":/sknkit/skins";

void addEntries(const QString& folder, bool bundled, std::vector<CatalogEntry>& catalog) {
    const QStringList patterns{"*.skn", "*.png", "*.bmp", "*.jpg", "*.jpeg", "*.gif", "*.ini"};
    const QFileInfoList files = QDir(folder).entryInfoList(
        patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
    // An image named after a .skn or .ini beside it is that skin's image, not a sheet of its own.
    const auto hasOwner = [&](const QFileInfo& file) {
        const QString stem = file.dir().filePath(
            file.completeBaseName().remove("-background").remove("-sheet").remove("-guide"));
        return file.isFile() && !QStringList{"skn", "ini"}.contains(extensionOf(file.fileName())) &&
               (QFileInfo::exists(stem + ".skn") || QFileInfo::exists(stem + ".ini"));
    };
    for (const QFileInfo& file : files)
        if (!hasOwner(file))
            catalog.push_back(
                {file.isDir() ? file.fileName() : file.completeBaseName(), file.filePath(), bundled});
}

Result<QString> mainFileOf(const QString& path) {
    if (!QFileInfo(path).isDir())
        return path;
    const QStringList found = QDir(path).entryList({"*.ini", "*.skn"}, QDir::Files, QDir::Name);
    if (found.size() != 1)
        return fail(Code::NotASkin, {path},
                    found.isEmpty() ? "this folder holds no skin; expected a JSoko .ini or a .skn in it"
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
    const bool exists = QFileInfo::exists(pathOrName);
    Result<QString> asPath = mainFileOf(pathOrName);
    if (exists && asPath)
        return asPath;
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
