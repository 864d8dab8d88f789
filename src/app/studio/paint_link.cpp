#include "app/studio/paint_link.hpp"

#include "io/files.hpp"
#include "io/images.hpp"

#include <QDateTime>

namespace skn {

PaintLink::PaintLink(StudioDocument& document) : document_(document) {
    connect(&watcher_, &FileWatcher::changed, this, &PaintLink::takeSave);
    connect(&document, &StudioDocument::replaced, this, [this] {
        watcher_.watch(document_.paintCopy().isEmpty() ? QStringList() : QStringList(document_.paintCopy()));
    });
    connect(&document, &StudioDocument::recovered, this, &PaintLink::takeSave);
}

Result<QString> PaintLink::fileToPaint() {
    const SknFile& file = document_.file();
    if (document_.skin().tiles.empty())
        return fail(Code::NoStrip, {}, i18n("there is no strip to paint yet; add a tile first"));
    SKN_TRY(bytes, file.imageBytes(ImageRole::Strip));
    const std::optional<ExternalImage>& external = file.external(ImageRole::Strip);
    if (external && document_.hasHome() && readFile(external->path) == bytes) {
        document_.notePainting(document_.paintCopy());
        return external->path;
    }
    SKN_TRY(image, decodeImage(bytes, {}));
    QString copy = document_.paintCopy();
    if (readImage(copy) != image) {
        // Always PNG, so that the artist can use alpha.
        copy = qformat("{}/painting/{} {}.png", userDataFolder(), safeFileName(stemOf(file.path())),
                       QDateTime::currentDateTime().toString("yyyy-MM-dd hh.mm.ss.zzz"));
        SKN_CHECK(replaceFile(copy, encodePng(image)));
    }
    document_.notePainting(copy);
    document_.noteSeen(copy, readFile(copy).value_or(""));
    watcher_.watch({copy});
    return copy;
}

void PaintLink::takeSave() {
    const QByteArray bytes = readFile(document_.paintCopy()).value_or("");
    // A half-written image is passed over; the rest of it will come.
    if (document_.hasSeen(document_.paintCopy(), bytes) || !decodeImage(bytes, {}))
        return;
    document_.noteSeen(document_.paintCopy(), bytes);
    document_.takePainting(ImageRole::Strip, bytes);
}

} // namespace skn
