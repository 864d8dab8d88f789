#include "authoring/base_skin.hpp"
#include "authoring/building.hpp"
#include "authoring/check.hpp"
#include "authoring/convert.hpp"
#include "authoring/edits.hpp"
#include "authoring/tile_folder.hpp"
#include "formats/losses.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "internals.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"

#include <sknkit/skin.hpp>

namespace sknkit {

struct Skin::Data {
    skn::LoadedSkin loaded;
    std::vector<Diagnostic> warnings;
    /// The elements that setTile() has set.
    std::vector<skn::Slot> picked;

    static skn::Result<Data> built(const QString& art, const BuildOptions& options) {
        if (options.margin < 0 || options.spacing < 0 ||
            std::max(options.margin, options.spacing) > skn::limits::tileSide ||
            (options.cell &&
             (options.cell->isEmpty() ||
              std::max(options.cell->width(), options.cell->height()) > skn::limits::tileSide)))
            return skn::fail(
                skn::Code::Usage, {},
                skn::qformat("a cell must be from 1 to {0} px a side, and a margin or spacing from 0 to {0}",
                             skn::limits::tileSide));
        skn::Diagnostics diagnostics;
        SKN_TRY(source, skn::loadArt(art, {options.cell, options.margin, options.spacing}, diagnostics));
        SKN_CHECK(skn::refuseOutsideFiles(source.path, source.inputs));
        skn::BuildOptions inner{.picks = options.picks, .join = options.joinsWalls};
        if (!options.base.isEmpty()) {
            SKN_TRY(base, skn::loadDrawableSkin(options.base, {}, diagnostics));
            SKN_CHECK(base.refuseOutsideImages());
            inner.base = base.skin;
        }
        SKN_TRY(skin, skn::buildSkin(source, inner, diagnostics));
        const QString name = skn::stemOf(art) + ".skn";
        SKN_TRY(file, skn::builtSknFile(skin, source, {}, name, diagnostics));
        skn::Diagnostics toldAtBuilding;
        return Data{{.format = &skn::sknFormat(),
                     .path = name,
                     .skin = skn::interpretSkn(file, toldAtBuilding),
                     .document = file},
                    publishedWarnings(diagnostics)};
    }

    skn::Result<skn::SknFile> asFile() const {
        skn::Diagnostics toldAtLoading;
        return skn::asSknFile(loaded, loaded.path, toldAtLoading);
    }

    skn::Result<Data> edited(const std::function<skn::Status(skn::SknFile&)>& edit) const {
        SKN_TRY(file, asFile());
        SKN_CHECK(edit(file));
        skn::Diagnostics toldAtLoading;
        return Data{{.format = &skn::sknFormat(),
                     .path = loaded.path,
                     .skin = skn::interpretSkn(file, toldAtLoading),
                     .imageFiles = loaded.imageFiles,
                     .document = file,
                     .zipPath = loaded.zipPath},
                    warnings,
                    picked};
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

    skn::Status convert(const QString& path, const QString& formatName, std::optional<int> tileWidth,
                        Existing existing, skn::Diagnostics& diagnostics) const {
        const skn::SkinFormat* format = formatName.isEmpty() ? skn::formatWrittenAs(skn::extensionOf(path))
                                                             : skn::formatNamed(formatName.toLower());
        if (format == nullptr || format->write == nullptr)
            return skn::fail(
                skn::Code::Usage, {path},
                "the format to write is not known; `sknkit convert --help` lists the names and extensions");
        SKN_CHECK(skn::refuseMisleadingName(path, format->writtenExtensions()));
        SKN_TRY(tileSize, skn::chooseTileSize(loaded.skin, tileWidth));
        SKN_TRY(files, skn::convertSkin(loaded, *format, tileSize, path, diagnostics));
        return skn::writeFiles(files, {.inputs = loaded.files(), .force = existing == Existing::Replace});
    }
};

const skn::Skin& Access::skinOf(const Skin& skin) {
    return skin.data_->loaded.skin;
}

Skin::Skin(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Result<Skin> Skin::load(const QString& pathOrName, const QString& encoding, std::optional<QSize> grid) {
    skn::Diagnostics diagnostics;
    return skn::loadDrawableSkin(pathOrName, {encoding, grid}, diagnostics)
        .map_error(published)
        .map([&](const skn::LoadedSkin& loaded) {
            skn::warnOfLosses(loaded.skin, skn::sknFormat(), loaded.path, diagnostics);
            return Skin({loaded, publishedWarnings(diagnostics)});
        });
}

Result<Skin> Skin::build(const QString& art, const BuildOptions& options) {
    return Data::built(art, options).map_error(published).map([](const Data& data) { return Skin(data); });
}

std::vector<Diagnostic> Skin::check(const QString& pathOrName, const QString& encoding) {
    std::vector<Diagnostic> found;
    std::ranges::transform(skn::checkSkin(pathOrName, {encoding}), std::back_inserter(found), published);
    return found;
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
    const skn::Stage stage = stageOf(Access::playOf(board));
    return skn::keyOf(skn::topSlotAt(stage.board, {cell.x(), cell.y()}, stage.pose));
}

Result<QImage> Skin::draw(const Board& board, std::optional<int> tileWidth) const {
    return Renderer::create(*this, tileWidth).and_then([&](const Renderer& renderer) {
        return renderer.draw(board);
    });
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
    const std::optional<skn::Slot> slot = skn::slotOfKey(key.toStdString());
    if (!slot)
        return refusal(
            skn::Code::UnknownKey,
            skn::qformat("{} is no element; expected a key such as Floor or Wall_A", skn::quoted(key)));
    if (image.isNull())
        return refusal(skn::Code::BadImage, "the image has no pixels");
    skn::Diagnostics diagnostics;
    const auto edit = [&](skn::SknFile& file) {
        return skn::replaceElement(file, *slot, image.convertToFormat(QImage::Format_ARGB32), data_->picked,
                                   diagnostics);
    };
    return data_->edited(edit).map_error(published).map([&](Data data) {
        data.picked.push_back(*slot);
        std::ranges::copy(publishedWarnings(diagnostics), std::back_inserter(data.warnings));
        *this = Skin(std::move(data));
    });
}

Result<void> Skin::save(const QString& path) const {
    return save(path, OutsideImages::Refuse);
}

Result<void> Skin::save(const QString& path, OutsideImages outside) const {
    return data_->save(path, outside).map_error(published);
}

Result<std::vector<Diagnostic>> Skin::convert(const QString& path, const QString& format,
                                              std::optional<int> tileWidth, Existing existing,
                                              OutsideImages outside) const {
    skn::Diagnostics diagnostics;
    return (outside == OutsideImages::Refuse ? data_->loaded.refuseOutsideImages() : skn::Status())
        .and_then([&] { return data_->convert(path, format, tileWidth, existing, diagnostics); })
        .map_error(published)
        .map([&] { return publishedWarnings(diagnostics); });
}

} // namespace sknkit
