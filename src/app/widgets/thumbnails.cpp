#include "app/widgets/thumbnails.hpp"

#include "app/widgets/theme.hpp"
#include "io/images.hpp"
#include "render/picture.hpp"
#include "skin/pixels.hpp"

namespace skn {

QListView* thumbnailList(const char* name, const QString& accessibleName) {
    auto* list = new QListView;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setIconSize(thumbnailSize);
    list->setSpacing(2);
    list->setWordWrap(true);
    list->setMinimumWidth(290);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return list;
}

QIcon thumbnailIcon(const Board& board, const Skin& skin, const QWidget& view) {
    const QSize room = thumbnailSize * view.devicePixelRatioF();
    const QImage image = drawThumbnail(board, skin, room);
    const QSize spare = (room - image.size()) / 2;
    QPixmap pixmap = QPixmap::fromImage(blended(blankImage(room), image, {spare.width(), spare.height()}));
    pixmap.setDevicePixelRatio(view.devicePixelRatioF());
    return untintedIcon(pixmap);
}

} // namespace skn
