#include "export/gallery/gallery.hpp"

#include "export/animation/animation_files.hpp"
#include "export/gallery/page.hpp"
#include "export/picture_writer.hpp"
#include "io/output.hpp"

#include <QDir>
#include <QThread>

namespace skn {
namespace {

int galleryTileWidth(const Skin& skin, const Board& board, std::optional<int> width) {
    constexpr int usualWidth = 32;
    constexpr QSize largestPicture(1600, 1600);
    return width.value_or(std::min(usualWidth, tileSizeToFit(skin, board, largestPicture).width()));
}

/// Writes the files of a level. Several threads may use one maker.
class CardMaker {
public:
    CardMaker(const Collection& collection, const Skin& skin, const GalleryOptions& options)
        : file_(collection.file), skin_(skin), options_(options) {
        for (const Level& level : collection.levels) {
            const int width = galleryTileWidth(skin, level.board, options.tileWidth);
            tilesByWidth_.try_emplace(width, skin, tileSizeForWidth(skin, width));
        }
    }

    Status make(const Level& level, GalleryCard& card) const {
        const TileSet& tiles = tilesByWidth_.at(galleryTileWidth(skin_, level.board, options_.tileWidth));
        const Picture picture{{level.board}, tiles};
        const Place source{file_, level.line};
        const QString pictureName = qformat("levels/{}.png", level.number);
        SKN_TRY(picturePath, pathOf(pictureName));
        SKN_CHECK(writer_.write(picturePath, picture, level.title, source));
        card = {.picture = pictureName, .size = picture.area().size()};
        if (const SavedMoves* solution = level.firstSolution()) {
            const QString animationName = qformat("solutions/{}.gif", level.number);
            SKN_TRY(animationPath, pathOf(animationName));
            const Moves moves = replay(level.board, solution->lurd).moves;
            SKN_CHECK(writeAnimation(animationPath, AnimationType::Gif, {level.board, moves, tiles, Pace()},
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
    std::map<int, TileSet> tilesByWidth_;
    PictureWriter writer_{PictureType::Png};
};

} // namespace

std::vector<Diagnostic> writeGallery(const Collection& collection, const Skin& skin,
                                     const GalleryOptions& options, const Progress& progress) {
    std::vector<GalleryCard> cards(collection.levels.size());
    const CardMaker maker(collection, skin, options);
    const auto make = [&](qsizetype index) { return maker.make(collection.levels[index], cards[index]); };
    std::vector<Diagnostic> errors = runBatch(std::ssize(cards), QThread::idealThreadCount(), make, progress);
    // On a full disk the page may still fit, and would replace a whole one with one that lacks pictures.
    if (std::ranges::count(errors, Code::CannotWrite, &Diagnostic::code) > 0)
        return errors;
    const QString page = QDir(options.folder).filePath("index.html");
    const Status written = refuseInput(page, options.inputs).and_then([&] {
        return writeFile(page, galleryPage(collection, cards, skin.description));
    });
    if (!written)
        errors.push_back(written.error());
    return errors;
}

} // namespace skn
