#include "authoring/convert.hpp"

#include "authoring/edits.hpp"
#include "authoring/packing.hpp"
#include "authoring/sample_board.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/message.hpp"
#include "io/zip_writer.hpp"
#include "render/picture.hpp"
#include "skin/scaling.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

QByteArray creditsText(const Description& description) {
    QStringList lines{description.title, description.copyright, description.notes, description.email,
                      description.url};
    lines.removeAll(QString());
    return (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace

Result<FileSet> convertSkin(const LoadedSkin& loaded, const SkinFormat& format, QSize tileSize,
                            const QString& path, Diagnostics& diagnostics) {
    if (loaded.document && &format == loaded.format) {
        SknFile file = *loaded.document;
        SKN_CHECK(pack(file));
        if (tileSize != loaded.skin.tileSize)
            SKN_CHECK(resizeTiles(file, tileSize.width()));
        return file.savedAs(path).files();
    }
    SKN_TRY(skin, resizedSkin(loaded.skin, tileSize));
    return skinFiles(skin, format, path, diagnostics);
}

Result<FileSet> zipToShare(const LoadedSkin& loaded, const SkinFormat& format, QSize tileSize,
                           const QString& path, Diagnostics& diagnostics) {
    constexpr QSize previewRoom(832, 832);
    // A name that starts with a dot would be hidden.
    static const QRegularExpression hiding(R"(^\.|^$)");
    const QString stem = path + '/' + safeFileName(stemOf(path)).replace(hiding, "_");
    SKN_TRY(files, convertSkin(loaded, format, tileSize, stem + '.' + format.extension(), diagnostics));
    const QImage preview = drawThumbnail(sampleBoard(), loaded.skin, previewRoom);
    if (preview.isNull())
        return outOfMemory(previewRoom, {path});
    const Description& description = loaded.skin.description;
    if (description.credit().isEmpty())
        diagnostics.warn(Code::NoCopyright, {path},
                         i18n("the skin names no author, so the zip credits nobody"));
    files.push_back({stem + "-preview.png", encodePng(preview)});
    files.push_back({stem + "-credits.txt", creditsText(description)});
    SKN_TRY(zip, zippedFiles(files, path));
    return FileSet{zip};
}

} // namespace skn
