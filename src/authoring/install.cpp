#include "authoring/install.hpp"

#include "authoring/convert.hpp"
#include "formats/catalog.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/stored_options.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/native_paths.hpp"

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
    if (loaded.document || loaded.format->write == nullptr)
        return convertSkin(loaded, sknFormat(), loaded.skin.tileSize, base + ".skn", diagnostics);
    // Written anew in a folder of its own, a skin of several files needs neither the options nor its old
    // paths.
    SKN_TRY(found, findSkin(loaded.path, options.encoding));
    SKN_TRY(bytes, found.tree->read(found.path));
    const std::optional<ImageType> sheetType = imageTypeOf(bytes);
    if (!sheetType)
        return skinFiles(loaded.skin, *loaded.format,
                         qformat("{}/{}.{}", base, name, loaded.format->extension()), diagnostics);
    const QString path = qformat("{}.{}", base, extensionOf(*sheetType));
    const FileContent stored = storedOptionsFile(path, options);
    if (options.grid || !options.encoding.isEmpty() || pathExists(stored.path))
        return FileSet{stored, {path, bytes}};
    return FileSet{{path, bytes}};
}

} // namespace

Result<QString> installSkin(const LoadedSkin& loaded, const ReadOptions& options, bool force,
                            Diagnostics& diagnostics) {
    const QString stem = safeFileName(QString::fromUtf8(toNativeBytes(stemOf(loaded.path))));
    QString name = stem;
    for (int number = 2; isTakenByAnother(name, loaded); ++number)
        name = qformat("{}-{}", stem, number);
    SKN_TRY(files, installedFiles(loaded, options, name, diagnostics));
    const bool isUpdate =
        QFileInfo::exists(files.back().path) && readFile(files.back().path) != files.back().bytes;
    // The installed copy may have been edited since, in the studio or by hand.
    SKN_CHECK(writeFiles(files, {.kind = OutputKind::Skin, .force = force}));
    if (isUpdate)
        diagnostics.warn(
            Code::SkinReplaced, {files.back().path},
            i18n("the skin of the same name and title that was installed here has been replaced"));
    return name;
}

} // namespace skn
