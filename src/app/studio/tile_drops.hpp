#pragma once

#include "app/studio/hand.hpp"
#include "app/studio/studio_document.hpp"

#include <QAbstractItemView>
#include <QMimeData>

/// What can be dragged or pasted in the studio: a tile of the strip, sprites, image files, or an image.
namespace skn {

/// Sprites on their way within the studio.
class SpriteMimeData : public QMimeData {
    Q_OBJECT

public:
    explicit SpriteMimeData(Hand hand);
    const Hand& hand() const { return hand_; }

private:
    Hand hand_;
};

QMimeData* tileMimeData(int tile);
std::optional<int> tileOf(const QMimeData& data);

struct NamedImage {
    QImage image;
    /// The element that its file is named after, as in Wall_A.png.
    std::optional<Slot> slot;
    /// The large tile that it was copied from, if any.
    Tile copied;
};

Result<std::vector<NamedImage>> imagesOfFiles(const QStringList& paths);
Result<std::vector<NamedImage>> imagesOf(const QMimeData& data);

/// The pictures with all their frames, or that of a tile.
Result<Hand> handOf(const QMimeData& data, const Skin& skin);

/// replaceTile(), where a copied large tile keeps its foot.
Status replaceTile(SknFile& file, int tile, const NamedImage& image);

/// Adds images to the strip as one edit. Those named after an element go to that element.
void addImages(StudioDocument& document, int before, const Result<std::vector<NamedImage>>& images);

using DropHandler = std::function<void(const QMimeData&, QPoint)>;
/// Makes a widget take such drops. `drop` gets the data and the position. Files that are no pictures, and
/// those that `takesFiles` refuses, pass on to the window.
void acceptTileDrops(QWidget& widget, DropHandler drop,
                     std::function<bool(const QStringList&)> takesFiles = {});

/// A tile on a checkerboard, sharp on the screen of `view`. A large one is shown whole, with its cell tinted.
QPixmap tilePixmap(const Tile& tile, int side, const QWidget& view);

} // namespace skn
