#include "formats/zipped_skins.hpp"

#include "formats/boxman/boxman_format.hpp"
#include "formats/common/sheet_likeness.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"

#include <QDir>

namespace skn {
namespace {

void addFilesBelow(const FileTree& tree, const QString& folder, QStringList& paths) {
    for (const QString& name : tree.namesIn(folder)) {
        if (name.startsWith('.'))
            continue;
        if (const QString path = folder + '/' + name; tree.isFolder(path))
            addFilesBelow(tree, path, paths);
        else
            paths << path;
    }
}

/// The skins that are a text, which may name pictures.
Result<QStringList> textSkinsAmong(const FileTree& tree, const QStringList& paths) {
    const QStringList extensions = readableExtensions();
    QStringList skins;
    for (const QString& path : paths) {
        if (const QString extension = extensionOf(path);
            extension == "zip" || hasImageExtension(path) || !extensions.contains(extension))
            continue;
        SKN_TRY(bytes, tree.read(path));
        // Many an ini is no skin, but a damaged .skn deserves its reader's message.
        if (extensionOf(path) == "skn" || isRecognisedSkin(bytes))
            skins << path;
    }
    return skins;
}

/// Tells sheets from their previews.
Result<QStringList> sheetsAmong(const FileTree& tree, const QStringList& pictures, const QString& zipPath) {
    QStringList sheets;
    qint64 decodedBytes = 0;
    for (const QString& path : pictures) {
        SKN_TRY(bytes, tree.read(path));
        const QImage image = decodeImage(bytes, {path}).value_or(QImage());
        // A few bytes may decode to a huge picture.
        decodedBytes += image.sizeInBytes();
        if (decodedBytes > limits::zipBytes)
            return fail(Code::ZipTooLarge, {zipPath},
                        i18n("its pictures decode to more than the limit of {} MiB; name the skin among "
                             "them, as in {}",
                             limits::zipBytes >> 20, pictures.front()));
        if (looksLikeCommonSheet(image) || looksLikeBoxManSkin(image))
            sheets << path;
    }
    return sheets;
}

QString listOfSkins(const QStringList& paths) {
    constexpr qsizetype mostListed = 100;
    return shortList(paths, mostListed);
}

Result<QStringList> skinsBelow(const SkinLocation& folder) {
    QStringList paths;
    addFilesBelow(*folder.tree, QDir::cleanPath(folder.path), paths);
    SKN_TRY(texts, textSkinsAmong(*folder.tree, paths));
    // As in a folder on the disk, the pictures beside such a skin are its own.
    if (!texts.isEmpty())
        return texts;
    paths.removeIf([](const QString& path) { return !hasImageExtension(path); });
    // A lone picture is left to its reader, which may have been told its grid.
    if (paths.size() <= 1)
        return paths;
    SKN_TRY(sheets, sheetsAmong(*folder.tree, paths, folder.zipPath));
    if (sheets.isEmpty())
        return fail(
            Code::NotASheet, {folder.path},
            i18np("the zip holds no skin, and none of its %n pictures looks like a Common Skin Format sheet",
                  paths.size()));
    return sheets;
}

} // namespace

Result<SkinLocation> skinInZip(SkinLocation named) {
    const FileTree& tree = *named.tree;
    if (!tree.exists(named.path)) {
        const QStringList skins =
            skinsBelow({named.zipPath, named.tree, named.zipPath}).value_or(QStringList());
        return fail(Code::FileNotFound, {named.path},
                    skins.isEmpty() ? i18n("no such file in the zip")
                                    : i18n("no such file in the zip; its skins are: {}", listOfSkins(skins)));
    }
    if (!tree.isFolder(named.path))
        return named;
    SKN_TRY(skins, skinsBelow(named));
    if (skins.size() != 1)
        return fail(
            Code::NotASkin, {named.path},
            skins.isEmpty()
                ? i18n("the zip holds no skin; expected a .skn, an ini of JSoko or Sokoban++, or a sheet")
                : i18n("the zip holds several skins; name one of {}", listOfSkins(skins)));
    named.path = skins.front();
    return named;
}

} // namespace skn
