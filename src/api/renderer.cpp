#include "internals.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "render/picture.hpp"
#include "render/sprite_texture.hpp"

namespace sknkit {

struct Renderer::Data {
    Data(const skn::Skin& skin, QSize tileSize) : tiles(skin, tileSize) {}

    skn::Result<skn::Picture> pictureOf(const Board& board, double time) const {
        if (!(time >= 0 && time <= 1))
            return skn::fail(skn::Code::Usage, {}, "the time must be from 0 to 1");
        const skn::Play& play = Access::playOf(board);
        if (!play.facts().fault.empty())
            return skn::fail(skn::Code::BadRow, {},
                             skn::qformat("the level cannot be read: {}", play.facts().fault));
        const skn::Picture picture{stageOf(play, time), tiles};
        SKN_CHECK(skn::checkPictureSize(picture, {skn::limits::pictureSide, skn::limits::picturePixels}, {}));
        return picture;
    }

    /// It scales every tile, which drawing one board need not wait for.
    const skn::Result<skn::SpriteTexture>& texture() const {
        std::call_once(textureMade, [this] { madeTexture = skn::SpriteTexture::of(tiles); });
        return madeTexture;
    }

    skn::TileSet tiles;
    mutable std::once_flag textureMade;
    mutable skn::Result<skn::SpriteTexture> madeTexture;
};

const skn::TileSet& Access::tilesOf(const Renderer& renderer) {
    return renderer.data_->tiles;
}

Result<Renderer> Renderer::create(const Skin& skin, std::optional<int> tileWidth) {
    return skn::chooseTileSize(Access::skinOf(skin), tileWidth).map_error(published).map([&](QSize tileSize) {
        Renderer renderer;
        renderer.data_ = std::make_shared<const Data>(Access::skinOf(skin), tileSize);
        return renderer;
    });
}

QSize Renderer::tileSize() const {
    return data_->tiles.tileSize();
}

Result<QImage> Renderer::draw(const Board& board, double time) const {
    const auto drawn = [](const skn::Picture& picture) -> skn::Result<QImage> {
        const QImage image = picture.draw();
        if (image.isNull())
            return skn::outOfMemory(picture.area().size(), {});
        return image;
    };
    return data_->pictureOf(board, time).and_then(drawn).map_error(published);
}

Result<DrawList> Renderer::drawList(const Board& board, double time) const {
    const auto listed = [this](const skn::Picture& picture) -> skn::Result<DrawList> {
        SKN_CHECK(data_->texture());
        const QRect area = picture.area();
        DrawList list{area.size(), -area.topLeft()};
        for (const skn::SpriteTexture::Copy& copy : data_->texture()->copiesFor(picture.scene(area)))
            list.sprites.push_back({copy.source, copy.target});
        return list;
    };
    return data_->pictureOf(board, time).and_then(listed).map_error(published);
}

Result<QImage> Renderer::texture() const {
    const skn::Result<skn::SpriteTexture>& made = data_->texture();
    return made ? Result<QImage>(made->image()) : tl::unexpected(published(made.error()));
}

} // namespace sknkit
