#include "authoring/edits.hpp"
#include "formats/losses.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "internals.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"
#include "render/picture.hpp"

#include <sknkit/skin.hpp>

namespace sknkit {

struct Skin::Data {
    skn::LoadedSkin loaded;
    std::vector<Diagnostic> warnings;

    skn::Result<skn::SknFile> asFile() const {
        skn::Diagnostics toldAtLoading;
        return skn::asSknFile(loaded, loaded.path, toldAtLoading);
    }

    skn::Result<Data> edited(const std::function<skn::Status(skn::SknFile&)>& edit) const {
        SKN_TRY(file, asFile());
        SKN_CHECK(edit(file));
        skn::Diagnostics toldAtLoading;
        return Data{{.path = loaded.path,
                     .skin = skn::interpretSkn(file, toldAtLoading),
                     .imageFiles = loaded.imageFiles,
                     .document = file,
                     .zipPath = loaded.zipPath},
                    warnings};
    }

    skn::Status save(const QString& path, OutsideImages outside) const {
        SKN_CHECK(skn::refuseMisleadingName(path, skn::sknFormat().extensions));
        // The caller has named the .skn. Its images are given up with it only where it is saved in place, and
        // those that it still names are then not copied.
        const bool inPlace = loaded.document && skn::isSameFile(path, loaded.path);
        const QStringList staying = inPlace ? loaded.document->externalPaths() : QStringList();
        skn::LoadedSkin copied = loaded;
        copied.imageFiles.removeIf([&](const QString& image) { return staying.contains(image); });
        if (outside == OutsideImages::Refuse)
            SKN_CHECK(copied.refuseOutsideImages());
        SKN_TRY(file, asFile());
        SKN_TRY(files, file.savedAs(path).files());
        return skn::writeFiles(files, {.kind = skn::OutputKind::Skin,
                                       .inputs = loaded.zipPath.isEmpty() ? QStringList() : loaded.files(),
                                       .granted = staying + QStringList(path)});
    }
};

Skin::Skin(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Result<Skin> Skin::load(const QString& pathOrName, const QString& encoding, std::optional<QSize> grid) {
    skn::Diagnostics diagnostics;
    return skn::loadDrawableSkin(pathOrName, {encoding, grid}, diagnostics)
        .map_error(published)
        .map([&](const skn::LoadedSkin& loaded) {
            skn::warnOfLosses(loaded.skin, skn::sknFormat(), loaded.path, diagnostics);
            Data data{loaded};
            for (const skn::Diagnostic& warning : diagnostics.all())
                if (warning.severity != skn::Severity::Advice)
                    data.warnings.push_back(published(warning));
            return Skin(std::move(data));
        });
}

std::vector<Diagnostic> Skin::warnings() const {
    return data_->warnings;
}

QString Skin::text(Field field) const {
    const skn::Description& description = data_->loaded.skin.description;
    return std::array{description.title, description.credit(), description.email, description.url}.at(
        static_cast<std::size_t>(field));
}

QSize Skin::tileSize() const {
    return data_->loaded.skin.tileSize;
}

QImage Skin::tile(const QString& key) const {
    const std::optional<int> index = tileIndex(key);
    return index ? data_->loaded.skin.tiles[*index].visible() : QImage();
}

std::optional<int> Skin::tileIndex(const QString& key) const {
    const std::optional<skn::Slot> slot = skn::slotOfKey(key.toStdString());
    return slot ? data_->loaded.skin.resolvedIndex(*slot) : std::nullopt;
}

QString Skin::keyAt(const Board& board, QPoint cell) {
    return skn::keyOf(skn::topSlotAt(board.data_->board, {cell.x(), cell.y()}, board.data_->pose));
}

Result<QImage> Skin::draw(const Board& board, std::optional<int> tileWidth) const {
    const auto drawAt = [&](QSize tileSize) -> skn::Result<QImage> {
        const skn::TileSet tiles(data_->loaded.skin, tileSize);
        const skn::Picture picture{{board.data_->board, board.data_->pose}, tiles};
        SKN_CHECK(skn::checkPictureSize(picture, {skn::limits::pictureSide, skn::limits::picturePixels}, {}));
        return picture.draw();
    };
    return skn::chooseTileSize(data_->loaded.skin, tileWidth).and_then(drawAt).map_error(published);
}

Result<void> Skin::setText(Field field, const QString& text) {
    constexpr std::array fieldKeys{skn::keys::title, skn::keys::copyright, skn::keys::email, skn::keys::url};
    const auto edit = [&](skn::SknFile& file) {
        skn::setDescription(file, fieldKeys.at(static_cast<std::size_t>(field)), text);
        return skn::Status();
    };
    return data_->edited(edit).map_error(published).map([this](const Data& data) { *this = Skin(data); });
}

Result<void> Skin::setTile(const QString& key, const QImage& image) {
    const auto edit = [&](skn::SknFile& file) -> skn::Status {
        const std::optional<skn::Slot> slot = skn::slotOfKey(key.toStdString());
        if (!slot)
            return skn::fail(
                skn::Code::UnknownKey, {},
                skn::qformat("{} is no element; expected a key such as Floor or Wall_A", skn::quoted(key)));
        return skn::assignImage(file, *slot, image);
    };
    return data_->edited(edit).map_error(published).map([this](const Data& data) { *this = Skin(data); });
}

Result<void> Skin::save(const QString& path) const {
    return save(path, OutsideImages::Refuse);
}

Result<void> Skin::save(const QString& path, OutsideImages outside) const {
    return data_->save(path, outside).map_error(published);
}

} // namespace sknkit
