#include "formats/skn/skn_images.hpp"

#include "io/images.hpp"
#include "skin/tile_limits.hpp"

namespace skn {
namespace {

void warnOfImageSource(const SknFile& file, ImageRole role, Diagnostics& diagnostics) {
    const SknKey key = fileKeyOf(role);
    const std::optional<SknText::Entry> entry = file.text().find(key);
    if (!entry || entry->value().empty())
        return;
    const Place place{file.path(), entry->line, key.name};
    if (file.isEmbedded(role))
        diagnostics.warn(
            Code::ImageTwice, place,
            qformat("both [{}] and {} are given; the embedded image is used", sectionOf(role), key.name));
    else if (file.external(role)->leavesFolder)
        diagnostics.advise(Code::PathLeavesFolder, place,
                           qformat("{} lies outside the skin's folder, so it will not travel with the skin; "
                                   "move it there, or embed it with `sknkit pack`",
                                   key.name));
}

Result<ImageType> cutStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics) {
    const Place place = file.placeOf(ImageRole::Strip);
    SKN_TRY(bytes, file.imageBytes(ImageRole::Strip));
    SKN_TRY(size, imageSizeOf(bytes, place));
    const int side = size.height();
    const int count = size.width() / side;
    SKN_CHECK(checkTileLimits({side, side}, count, place));
    if (count == 0)
        return fail(
            Code::StripTooNarrow, place,
            qformat("the strip is {}, higher than it is wide; expected square tiles side by side in one row",
                    size));
    SKN_TRY(strip, decodeImage(bytes, place));
    if (size.width() % side != 0)
        diagnostics.warn(
            Code::StripWidth, place,
            qformat("the strip is {}, so its width is no multiple of its height; the last {} px are ignored",
                    size, size.width() % side));
    skin.tileSize = {side, side};
    for (int index = 0; index < count; ++index)
        skin.tiles.push_back({strip.copy(index * side, 0, side, side)});
    return *imageTypeOf(bytes);
}

} // namespace

std::optional<ImageType> readStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics) {
    if (!file.hasImage(ImageRole::Strip)) {
        const SknText::Section* section = file.text().section(sections::skin);
        diagnostics.error(Code::NoStrip,
                          {file.path(), section == nullptr ? 1 : section->line, keys::imageFile.name},
                          "the skin has no image; expected Image_File or an [IMAGE] section");
        return std::nullopt;
    }
    warnOfImageSource(file, ImageRole::Strip, diagnostics);
    const Result<ImageType> type = cutStrip(file, skin, diagnostics);
    if (!type)
        diagnostics.add(type.error());
    return type ? std::optional(*type) : std::nullopt;
}

QImage readBackground(const SknFile& file, Diagnostics& diagnostics) {
    if (!file.hasImage(ImageRole::Background))
        return {};
    warnOfImageSource(file, ImageRole::Background, diagnostics);
    const Result<QImage> image =
        file.imageBytes(ImageRole::Background).and_then([&](const QByteArray& bytes) {
            return decodeImage(bytes, file.placeOf(ImageRole::Background));
        });
    if (!image)
        diagnostics.warn(Code::BadBackground, image.error().place,
                         "the background is left out: " + image.error().message);
    return image.value_or(QImage());
}

} // namespace skn
