#include "authoring/install.hpp"

#include "authoring/convert.hpp"
#include "formats/catalog.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"

#include <QFileInfo>

#include <algorithm>

namespace skn {
namespace {

bool isTakenByAnother(const QString& name, const LoadedSkin& loaded) {
    return std::ranges::any_of(skinCatalog(), [&](const CatalogEntry& entry) {
        if (entry.name.compare(name, Qt::CaseInsensitive) != 0)
            return false;
        Diagnostics ignored;
        const Result<LoadedSkin> other = loadSkinWithFaults(entry.path, {}, ignored);
        return entry.bundled || entry.name != name || !other || other->format != loaded.format ||
               other->skin.description.title != loaded.skin.description.title;
    });
}

Result<FileSet> installedFiles(const LoadedSkin& loaded, const ReadOptions& options, const QString& name,
                               Diagnostics& diagnostics) {
    const QString base = installedSkinFolder() + '/' + name;
    // Embedded, the images of two skins cannot take each other's names.
    if (loaded.document)
        return convertSkin(loaded, *loaded.format, loaded.skin.tileSize, base + ".skn", diagnostics);
    if (loaded.imageFiles.isEmpty() && !options.grid && options.encoding.isEmpty()) {
        SKN_TRY(sheet, readFile(loaded.path));
        return FileSet{{qformat("{}.{}", base, extensionOf(*imageTypeOf(sheet))), sheet}};
    }
    // Written anew, it needs neither the options nor its old paths. JSoko's format holds all that a sheet
    // can.
    return skinFiles(loaded.skin, *formatNamed("jsoko"), qformat("{}/{}.ini", base, name), diagnostics);
}

} // namespace

Result<QString> installSkin(const LoadedSkin& loaded, const ReadOptions& options, Diagnostics& diagnostics) {
    const QString stem = safeFileName(stemOf(loaded.path));
    QString name = stem;
    for (int number = 2; isTakenByAnother(name, loaded); ++number)
        name = qformat("{}-{}", stem, number);
    SKN_TRY(files, installedFiles(loaded, options, name, diagnostics));
    const bool isUpdate =
        QFileInfo::exists(files.back().path) && readFile(files.back().path) != files.back().bytes;
    SKN_CHECK(writeFiles(files));
    if (isUpdate)
        diagnostics.warn(Code::SkinReplaced, {files.back().path},
                         "the skin of the same name and title that was installed here has been replaced");
    return name;
}

} // namespace skn
