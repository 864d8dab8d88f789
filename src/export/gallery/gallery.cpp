#include "export/gallery/gallery.hpp"

#include "export/animation/animation_files.hpp"
#include "export/gallery/page.hpp"
#include "export/gallery/site_folder.hpp"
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
    CardMaker(const Collection& collection, const Skin& skin, const GalleryOptions& options, Claim claim)
        : file_(collection.file), skin_(skin), options_(options), claim_(std::move(claim)),
          writer_(PictureType::Png, claim_) {
        for (const Level& level : collection.levels) {
            const int width = galleryTileWidth(skin, level.board, options.tileWidth);
            tilesByWidth_.try_emplace(width, skin, tileSizeForWidth(skin, width));
        }
    }

    Status make(const Level& level, GalleryCard& card) const {
        // The page says what is wrong with it.
        if (!level.fault.empty())
            return {};
        const TileSet& tiles = tilesByWidth_.at(galleryTileWidth(skin_, level.board, options_.tileWidth));
        const Picture picture{{level.board}, tiles};
        const Place source{file_, level.line};
        const QString pictureName = qformat("levels/{}.png", level.number);
        SKN_CHECK(writer_.write(pathOf(pictureName), picture, level.title, source));
        card = {.picture = pictureName, .size = picture.area().size()};
        if (const SavedMoves* solution = level.firstSolution()) {
            const QString animationName = qformat("solutions/{}.gif", level.number);

            const Moves moves = replay(level.board, solution->lurd).moves;
            SKN_CHECK(writeAnimation(pathOf(animationName), AnimationType::Gif,
                                     {level.board, moves, tiles, Pace()}, claim_, source));
            card.animation = animationName;
        }
        return {};
    }

private:
    QString pathOf(const QString& name) const { return QDir(options_.folder).filePath(name); }

    QString file_;
    const Skin& skin_;
    const GalleryOptions& options_;
    std::map<int, TileSet> tilesByWidth_;
    Claim claim_;
    PictureWriter writer_;
};

QStringList picturesOf(std::span<const GalleryCard> cards, const QDir& folder) {
    QStringList paths;
    for (const GalleryCard& card : cards)
        for (const QString& name : {card.picture, card.animation})
            if (!name.isEmpty())
                paths << folder.filePath(name);
    return paths;
}

} // namespace

std::vector<Diagnostic> writeGallery(const Collection& collection, const Skin& skin,
                                     const GalleryOptions& options, const Progress& progress) {
    const QString page = QDir(options.folder).filePath("index.html");
    const SiteFolder folder(options.folder, options.inputs, options.force);
    const Claim& claim = folder.claim();
    // Asked first, so that someone else's site does not get our pictures either.
    if (const Status allowed = claim.check(page); !allowed)
        return {allowed.error()};
    std::vector<GalleryCard> cards(collection.levels.size());
    const CardMaker maker(collection, skin, options, claim);
    const auto make = [&](qsizetype index) { return maker.make(collection.levels[index], cards[index]); };
    std::vector<Diagnostic> errors = runBatch(std::ssize(cards), QThread::idealThreadCount(), make, progress);
    // On a full disk the page may still fit, and would replace a whole one with one that lacks pictures.
    if (std::ranges::any_of(errors,
                            [](const Diagnostic& error) { return error.code != Code::PictureTooLarge; }))
        return errors;
    const Status written =
        writeFiles({{page, galleryPage(collection, cards, skin.description)}}, claim).and_then([&] {
            return folder.finish(picturesOf(cards, options.folder) << page);
        });
    if (!written)
        errors.push_back(written.error());
    return errors;
}

} // namespace skn
