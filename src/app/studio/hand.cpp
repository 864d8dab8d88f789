#include "app/studio/hand.hpp"

#include "authoring/standing.hpp"
#include "io/files.hpp"
#include "io/message.hpp"
#include "slicing/survey.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

Result<std::vector<ArtSprite>> spritesInFile(const QString& path) {
    if (!hasAsepriteExtension(path))
        return artOfFiles({path}).sprites;
    Diagnostics ignored;
    SKN_TRY(source, loadArt(path, {}, ignored));
    const std::map<QString, std::vector<int>> tags = tagsOf(source);
    if (tags.size() != 1)
        return source.sprites;
    std::vector<ArtSprite> tagged;
    for (const int sprite : tags.begin()->second)
        tagged.push_back(source.sprites[sprite]);
    return tagged;
}

} // namespace

std::vector<QImage> Hand::spritesFor(Slot slot) const {
    return isAnimation && !mayHaveFrames(slot) ? std::vector{sprites.front()} : sprites;
}

bool Hand::hasLargeTilesFor(const Skin& skin) const {
    return std::ranges::any_of(tiles, &Tile::isLarge) && tiles.front().image.size() == skin.tileSize;
}

Hand handOfTiles(const Skin& skin, const std::vector<int>& tiles) {
    Hand hand;
    for (const int tile : tiles) {
        hand.tiles.push_back(skin.tiles[tile].unkeyed());
        hand.sprites.push_back(wholeFigureOf(hand.tiles.back()).image);
    }
    return hand;
}

Result<Hand> handOfSprites(const std::vector<ArtSprite>& sprites) {
    Hand hand{.isAnimation = sprites.size() == 1};
    qint64 pixels = 0;
    for (const ArtSprite& sprite : sprites) {
        SKN_TRY(frames, sprite.frames ? sprite.frames() : sprite.load().map([](const QImage& one) {
            return std::vector{one};
        }));
        for (const QImage& frame : frames) {
            pixels += qint64{frame.width()} * frame.height();
            hand.sprites.push_back(frame);
        }
        if (pixels > mostPixelsLoaded)
            return fail(Code::ImageTooLarge, {},
                        i18n("the sprites for the skin are together past the limit of {} megapixels; use "
                             "fewer frames, or smaller pictures",
                             mostPixelsLoaded / 1'000'000));
    }
    return hand;
}

Result<Hand> handOfFiles(const QStringList& paths) {
    std::vector<ArtSprite> sprites;
    for (const QString& path : paths) {
        SKN_TRY(more, spritesInFile(path));
        sprites.insert(sprites.end(), more.begin(), more.end());
    }
    SKN_TRY(hand, handOfSprites(sprites));
    hand.isAnimation = paths.size() == 1 && !hand.sprites.empty();
    return std::move(hand);
}

bool hasAsepriteExtension(const QString& path) {
    return extensionOf(path) == "ase" || extensionOf(path) == "aseprite";
}

bool holdsSeveralAnimations(const QString& path) {
    Diagnostics ignored;
    const Result<ArtSource> source = hasAsepriteExtension(path) ? loadArt(path, {}, ignored) : ArtSource();
    const auto isSlice = [](const ArtSprite& sprite) { return !hasAsepriteExtension(sprite.name); };
    return source && (tagsOf(*source).size() > 1 || std::ranges::any_of(source->sprites, isSlice));
}

// A tag names its frames "walk_0", "walk_1" and so on, and its only frame "walk".
std::map<QString, std::vector<int>> tagsOf(const ArtSource& source) {
    if (source.kind != ArtSource::Kind::Atlas)
        return {};
    static const QRegularExpression numbered(R"(^(.+)_(\d{1,6})$)");
    std::map<QString, std::map<int, int>> steps;
    for (int sprite = 0; sprite < std::ssize(source.sprites); ++sprite) {
        for (const QString& alias : source.sprites[sprite].aliases) {
            const QRegularExpressionMatch match = numbered.match(alias);
            steps[match.hasMatch() ? match.captured(1) : alias].emplace(match.captured(2).toInt(), sprite);
        }
    }
    std::map<QString, std::vector<int>> tags;
    for (const auto& [name, sprites] : steps)
        for (const auto& [step, sprite] : sprites)
            tags[name].push_back(sprite);
    return tags;
}

} // namespace skn
