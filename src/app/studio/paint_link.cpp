#include "app/studio/paint_link.hpp"

#include "io/files.hpp"
#include "io/images.hpp"

namespace skn {

PaintLink::PaintLink(StudioDocument& document) : document_(document) {
    connect(&watcher_, &FileWatcher::changed, this, &PaintLink::takeSave);
    connect(&document, &StudioDocument::changed, this, &PaintLink::updateCopy);
    connect(&document, &StudioDocument::aboutToBeReplaced, this, [this] {
        copy_.clear();
        watcher_.watch({});
    });
}

Result<QString> PaintLink::fileToPaint() {
    const SknFile& file = document_.file();
    if (document_.skin().tiles.empty())
        return fail("no-strip", {}, "there is no strip to paint yet; add a tile first");
    SKN_TRY(bytes, file.imageBytes(ImageRole::Strip));
    const std::optional<ExternalImage>& external = file.external(ImageRole::Strip);
    if (external && document_.hasHome() && readFile(external->path) == bytes)
        return external->path;
    if (!copy_.isEmpty())
        return copy_;
    folder_.emplace();
    if (!folder_->isValid())
        return fail("cannot-write", {}, "cannot make a working copy of the strip: " + folder_->errorString());
    const QString path = folder_->filePath(safeFileName(stemOf(file.path())) + ".png");
    // Always PNG, so that the artist can use alpha.
    SKN_TRY(image, decodeImage(bytes, {}));
    SKN_CHECK(writeFile(path, encodePng(image)));
    copy_ = path;
    copied_ = image;
    watcher_.watch({copy_});
    return copy_;
}

void PaintLink::takeSave() {
    const QByteArray bytes = readFile(copy_).value_or("");
    const Result<QImage> image = decodeImage(bytes, {});
    if (!image || *image == copied_)
        return;
    copied_ = *image;
    document_.apply("Paint", [&](SknFile& file) {
        file.setImage(ImageRole::Strip, bytes);
        return Status();
    });
}

void PaintLink::updateCopy() {
    const SknFile& file = document_.file();
    if (copy_.isEmpty() || !file.hasImage(ImageRole::Strip))
        return;
    const Result<QImage> strip = decodeImage(file.imageBytes(ImageRole::Strip).value_or(""), {});
    // A save that has not been taken yet must not be overwritten.
    if (!strip || *strip == copied_ || readImage(copy_) != copied_ || !writeFile(copy_, encodePng(*strip)))
        return;
    copied_ = *strip;
    Q_EMIT document_.notice(
        "The strip has changed here. Reload it in your paint program before you paint on.");
}

} // namespace skn
