#pragma once

#include "app/studio/studio_document.hpp"

#include <QAbstractItemView>
#include <QMimeData>

/// What can be dragged or pasted in the studio: a tile of the strip, image files, or an image.
namespace skn {

QMimeData* tileMimeData(int tile);
std::optional<int> tileOf(const QMimeData& data);

struct NamedImage {
    QImage image;
    /// The element that its file is named after, as in Wall_A.png.
    std::optional<Slot> slot;
};

Result<std::vector<NamedImage>> imagesOfFiles(const QStringList& paths);
Result<std::vector<NamedImage>> imagesOf(const QMimeData& data);

/// Adds images to the strip as one edit. Those named after an element go to that element.
void addImages(StudioDocument& document, int before, const Result<std::vector<NamedImage>>& images);

/// Makes a view take such drops. `drop` gets the data and the position in the viewport.
void acceptTileDrops(QAbstractItemView& view, std::function<void(const QMimeData&, QPoint)> drop);

/// A tile on a checkerboard, sharp on the screen of `view`.
QPixmap tilePixmap(const Tile& tile, int side, const QWidget& view);

} // namespace skn
