#include "app/studio/tile_drops.hpp"

#include "app/widgets/file_choice.hpp"
#include "authoring/contact_sheet.hpp"
#include "authoring/edits.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/scaling.hpp"

#include <QCoreApplication>
#include <QDropEvent>
#include <QPainter>
#include <QPixmapCache>

namespace skn {
namespace {

constexpr const char* tileMimeType = "application/x-sknkit-tile";

class DropFilter : public QObject {
public:
    DropFilter(QObject* parent, std::function<void(const QMimeData&, QPoint)> drop)
        : QObject(parent), drop_(std::move(drop)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drag = static_cast<QDropEvent*>(event);
        const QMimeData& data = *drag->mimeData();

        const bool usable = tileOf(data) || data.hasImage() || !localFilesOf(data).isEmpty();
        // Never a move, after which a file manager would delete the file.
        drag->setDropAction(Qt::CopyAction);
        drag->setAccepted(usable);
        if (usable && event->type() == QEvent::Drop)
            drop_(data, drag->position().toPoint());
        return true;
    }

private:
    std::function<void(const QMimeData&, QPoint)> drop_;
};

QByteArray processMark() {
    return QByteArray::number(QCoreApplication::applicationPid()) + ' ';
}

} // namespace

// Marked with the process, because a tile's number means nothing in another studio.
QMimeData* tileMimeData(int tile) {
    auto* data = new QMimeData;
    data->setData(tileMimeType, processMark() + QByteArray::number(tile));
    return data;
}

std::optional<int> tileOf(const QMimeData& data) {
    const QByteArray text = data.data(tileMimeType);
    return text.startsWith(processMark()) ? std::optional(text.sliced(processMark().size()).toInt())
                                          : std::nullopt;
}

Result<std::vector<NamedImage>> imagesOfFiles(const QStringList& paths) {
    std::vector<NamedImage> images;
    for (const QString& path : paths) {
        SKN_TRY(image, readImage(path));
        images.push_back({image, slotOfLooseName(stemOf(path))});
    }
    return images;
}

Result<std::vector<NamedImage>> imagesOf(const QMimeData& data) {
    if (const QStringList files = localFilesOf(data); !files.isEmpty())
        return imagesOfFiles(files);
    if (const auto image = data.imageData().value<QImage>(); !image.isNull())
        return std::vector<NamedImage>{{image}};
    return fail(Code::BadImage, {}, "there is no image to paste");
}

void addImages(StudioDocument& document, int before, const Result<std::vector<NamedImage>>& images) {
    document.apply("Add tiles", [&](SknFile& file) -> Status {
        SKN_CHECK(images);
        // Backwards, as each goes in before the last.
        for (auto each = images->rbegin(); each != images->rend(); ++each)
            if (!each->slot)
                SKN_CHECK(insertTiles(file, before, each->image));
        for (const NamedImage& each : *images)
            if (each.slot)
                SKN_CHECK(assignImage(file, *each.slot, each.image));
        return {};
    });
}

void acceptTileDrops(QAbstractItemView& view, std::function<void(const QMimeData&, QPoint)> drop) {
    view.setAcceptDrops(true);
    view.viewport()->setAcceptDrops(true);
    view.viewport()->installEventFilter(new DropFilter(&view, std::move(drop)));
}

QPixmap tilePixmap(const Tile& tile, int side, const QWidget& view) {
    const QSize pixels = QSize(side, side) * view.devicePixelRatioF();
    // Most edits change one tile, so the others are not scaled again.
    const QString key = qformat("tile {} {} {}", tile.image.cacheKey(), tile.keyed, pixels);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    QPainter painter(&pixmap);
    painter.fillRect(pixmap.rect(), checkerboard());
    if (!tile.image.isNull())
        painter.drawImage(
            0, 0,
            scaledForDrawing(tile.visible(), pixels,
                             pixels.width() > tile.image.width() ? Filter::Crisp : Filter::Smooth));
    painter.end();
    pixmap.setDevicePixelRatio(view.devicePixelRatioF());
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace skn
