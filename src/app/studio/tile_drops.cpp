#include "app/studio/tile_drops.hpp"

#include "app/widgets/file_choice.hpp"
#include "authoring/contact_sheet.hpp"
#include "authoring/edits.hpp"
#include "authoring/standing.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/images.hpp"
#include "skin/scaling.hpp"

#include <QCoreApplication>
#include <QDropEvent>
#include <QPainter>
#include <QPixmapCache>

namespace skn {
namespace {

constexpr const char* tileMimeType = "application/x-sknkit-tile";

bool isPictureFile(const QString& path) {
    return hasImageExtension(path) || hasAsepriteExtension(path) || extensionOf(path) == "apng";
}

Result<QImage> firstFrameOf(const QString& path) {
    if (!hasAsepriteExtension(path))
        return readImage(path);
    return handOfFiles({path}).map([](const Hand& hand) { return hand.sprites.front(); });
}

/// A tall image becomes a large tile, and any other what insertTiles() makes of it.
Status insertImage(SknFile& file, int before, const NamedImage& added, const Skin& skin) {
    if (added.copied.isLarge()) {
        SKN_CHECK(insertTiles(file, before, added.copied.image));
        return replaceTile(file, before, added);
    }
    SKN_CHECK(insertTiles(file, before, added.image));
    const bool isTall = !skin.tiles.empty() && added.image.width() <= skin.tileSize.width() &&
                        added.image.height() > skin.tileSize.height();
    return isTall ? replaceTile(file, before, added.image) : Status();
}

class DropFilter : public QObject {
public:
    DropFilter(QObject* parent, DropHandler drop, std::function<bool(const QStringList&)> takesFiles)
        : QObject(parent), drop_(std::move(drop)), takesFiles_(std::move(takesFiles)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drag = static_cast<QDropEvent*>(event);
        const QMimeData& data = *drag->mimeData();
        const QStringList files = localFilesOf(data);
        const bool usable = files.isEmpty() ? tileOf(data) || data.hasImage()
                                            : std::ranges::all_of(files, isPictureFile) &&
                                                  (!takesFiles_ || takesFiles_(files));
        // Never a move, after which a file manager would delete the file.
        drag->setDropAction(Qt::CopyAction);
        drag->setAccepted(usable);
        if (usable && event->type() == QEvent::Drop)
            drop_(data, drag->position().toPoint());
        return true;
    }

private:
    DropHandler drop_;
    std::function<bool(const QStringList&)> takesFiles_;
};

QByteArray processMark() {
    return QByteArray::number(QCoreApplication::applicationPid()) + ' ';
}

} // namespace

SpriteMimeData::SpriteMimeData(Hand hand) : hand_(std::move(hand)) {
    setImageData(hand_.sprites.front());
}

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
    // Beside wall_l.png or wall_up.png, the letter in wall_d.png is a direction, and no number of a wall.
    const bool hasOtherWalls = std::ranges::any_of(paths, [](const QString& path) {
        return stemOf(path).startsWith("wall", Qt::CaseInsensitive) && !slotOfLooseName(stemOf(path));
    });
    std::vector<NamedImage> images;
    for (const QString& path : paths) {
        SKN_TRY(image, firstFrameOf(path));
        std::optional<Slot> slot = slotOfLooseName(stemOf(path));
        // A second picture for one element would silently take the place of the first.
        if (slot &&
            ((hasOtherWalls && wallMaskOf(*slot)) || std::ranges::count(images, slot, &NamedImage::slot) > 0))
            slot.reset();
        images.push_back({image, slot});
    }
    return images;
}

Result<std::vector<NamedImage>> imagesOf(const QMimeData& data) {
    if (const auto* dragged = qobject_cast<const SpriteMimeData*>(&data)) {
        std::vector<NamedImage> images;
        const Hand& hand = dragged->hand();
        for (std::size_t at = 0; at < hand.sprites.size(); ++at)
            images.push_back(
                {.image = hand.sprites[at], .copied = hand.tiles.empty() ? Tile() : hand.tiles[at]});
        return images;
    }
    if (const QStringList files = localFilesOf(data); !files.isEmpty())
        return imagesOfFiles(files);
    if (const auto image = data.imageData().value<QImage>(); !image.isNull())
        return std::vector<NamedImage>{{image}};
    return fail(Code::BadImage, {}, i18n("there is no image to paste"));
}

Result<Hand> handOf(const QMimeData& data, const Skin& skin) {
    if (const std::optional<int> tile = tileOf(data); tile && *tile < std::ssize(skin.tiles))
        return handOfTiles(skin, {*tile});
    if (const auto* dragged = qobject_cast<const SpriteMimeData*>(&data))
        return dragged->hand();
    if (const QStringList files = localFilesOf(data); !files.isEmpty())
        return handOfFiles(files);
    SKN_TRY(images, imagesOf(data));
    return Hand{{images.front().image.convertToFormat(QImage::Format_ARGB32)}};
}

Status replaceTile(SknFile& file, int tile, const NamedImage& image) {
    SKN_CHECK(replaceTile(file, tile, image.image));
    if (!image.copied.isLarge())
        return {};
    return editSkin(file, [&](Skin& skin) {
        if (image.copied.image.size() == skin.tileSize)
            skin.tiles[tile] = image.copied;
        return Status();
    });
}

void addImages(StudioDocument& document, int before, const Result<std::vector<NamedImage>>& images) {
    QStringList placed;
    const bool added = document.apply(i18n("Add tiles"), [&](SknFile& file) -> Status {
        SKN_CHECK(images);
        // Backwards, as each goes in before the last.
        for (auto each = images->rbegin(); each != images->rend(); ++each)
            if (!each->slot)
                SKN_CHECK(insertImage(file, before, *each, document.skin()));
        for (const NamedImage& each : *images) {
            if (each.slot) {
                SKN_CHECK(assignImage(file, *each.slot, each.image));
                placed << keyOf(*each.slot);
            }
        }
        return {};
    });
    if (added && !placed.isEmpty())
        Q_EMIT document.notice(i18n("Placed by the names of their files: {}.", placed.join(", ")));
}

void acceptTileDrops(QWidget& widget, DropHandler drop, std::function<bool(const QStringList&)> takesFiles) {
    const auto* view = qobject_cast<QAbstractScrollArea*>(&widget);
    QWidget& target = view != nullptr ? *view->viewport() : widget;
    widget.setAcceptDrops(true);
    target.setAcceptDrops(true);
    target.installEventFilter(new DropFilter(&widget, std::move(drop), std::move(takesFiles)));
}

QPixmap tilePixmap(const Tile& tile, int side, const QWidget& view) {
    const QSize pixels = QSize(side, side) * view.devicePixelRatioF();
    // Most edits change one tile, so the others are not scaled again.
    const QString key = qformat("tile {} {} {} {} {} {}", tile.image.cacheKey(), tile.large.image.cacheKey(),
                                tile.large.offset.x(), tile.large.offset.y(), tile.keyed, pixels);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const Figure whole = tile.image.isNull() ? Figure() : wholeFigureOf(tile);
    if (whole.image.isNull()) {
        painter.fillRect(pixmap.rect(), checkerboard());
    } else {
        const QSize size = whole.image.size().scaled(pixels, Qt::KeepAspectRatio).expandedTo({1, 1});
        painter.translate(QPoint((pixels.width() - size.width()) / 2, (pixels.height() - size.height()) / 2));
        painter.fillRect(QRect({}, size), checkerboard());
        if (tile.isLarge())
            painter.fillRect(Scale{whole.image.size(), size}.of(tile.image.rect().translated(-whole.offset)),
                             QColor(47, 111, 208, 110));
        painter.drawImage(
            0, 0,
            scaledForDrawing(whole.image, size,
                             size.width() > whole.image.width() ? Filter::Crisp : Filter::Smooth));
    }
    painter.end();
    pixmap.setDevicePixelRatio(view.devicePixelRatioF());
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace skn
