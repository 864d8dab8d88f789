#include "export/gallery/gallery.hpp"

#include "export/animation/animation_files.hpp"
#include "export/gallery/page.hpp"
#include "export/picture_writer.hpp"
#include "io/output.hpp"

#include <QDir>

namespace skn {
namespace {

QSize galleryTileSize(const Skin& skin, const Board& board, std::optional<int> width) {
    constexpr int usualWidth = 32;
    constexpr QSize largestPicture(1600, 1600);
    return tileSizeForWidth(
        skin, width.value_or(std::min(usualWidth, tileSizeToFit(skin, board, largestPicture).width())));
}

/// Writes the files of one level after another, and keeps its tiles while the size stays the same.
class CardMaker {
public:
    CardMaker(const Collection& collection, const Skin& skin, const GalleryOptions& options)
        : file_(collection.file), skin_(skin), options_(options) {}

    Status make(const Level& level, GalleryCard& card) {
        const QSize tileSize = galleryTileSize(skin_, level.board, options_.tileWidth);
        if (!tiles_ || tiles_->tileSize() != tileSize)
            tiles_.emplace(skin_, tileSize);
        const Picture picture{{level.board}, *tiles_};
        const Place source{file_, level.line};
        const QString pictureName = qformat("levels/{}.png", level.number);
        SKN_TRY(picturePath, pathOf(pictureName));
        SKN_CHECK(writer_.write(picturePath, picture, level.title, source));
        card = {.picture = pictureName, .size = picture.area().size()};
        if (const SavedMoves* solution = level.firstSolution()) {
            const QString animationName = qformat("solutions/{}.gif", level.number);
            SKN_TRY(animationPath, pathOf(animationName));
            const Moves moves = replay(level.board, solution->lurd).moves;
            SKN_CHECK(writeAnimation(animationPath, AnimationType::Gif, {level.board, moves, *tiles_, Pace()},
                                     source));
            card.animation = animationName;
        }
        return {};
    }

private:
    Result<QString> pathOf(const QString& name) const {
        const QString path = QDir(options_.folder).filePath(name);
        SKN_CHECK(refuseInput(path, options_.inputs));
        return path;
    }

    QString file_;
    const Skin& skin_;
    const GalleryOptions& options_;
    std::optional<TileSet> tiles_;
    PictureWriter writer_{PictureType::Png};
};

} // namespace

std::vector<Diagnostic> writeGallery(const Collection& collection, const Skin& skin,
                                     const GalleryOptions& options, const Progress& progress) {
    std::vector<GalleryCard> cards(collection.levels.size());
    const auto makeWorker = [&]() -> Worker {
        return [&, maker = std::make_shared<CardMaker>(collection, skin, options)](qsizetype index) {
            return maker->make(collection.levels[index], cards[index]);
        };
    };
    std::vector<Diagnostic> errors = runBatch(std::ssize(cards), 0, makeWorker, progress);
    const QString page = QDir(options.folder).filePath("index.html");
    const Status written = refuseInput(page, options.inputs).and_then([&] {
        return writeFile(page, galleryPage(collection, cards, skin.description));
    });
    if (!written)
        errors.push_back(written.error());
    return errors;
}

} // namespace skn
