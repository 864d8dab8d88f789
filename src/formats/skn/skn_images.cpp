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
            i18n("both [{}] and {} are given; the embedded image is used", sectionOf(role), key.name));
    else if (file.external(role)->leavesFolder)
        diagnostics.advise(Code::PathLeavesFolder, place,
                           i18n("{} names {}, which lies outside the skin's folder and will not travel with "
                                "the skin; if it belongs to the skin, move it there",
                                key.name, file.external(role)->path));
}

Result<DecodedImage> decodedOnce(const SknFile& file, ImageRole role,
                                 const std::function<Result<DecodedImage>()>& decode) {
    DecodedImages* const kept = file.decodedImages();
    if (kept == nullptr)
        return decode();
    const std::string_view stored = file.storedImage(role);
    if (const auto found = kept->last.find(role); found != kept->last.end() && found->second.stored == stored)
        return found->second.image;
    SKN_TRY(image, decode());
    kept->last[role] = {std::string(stored), image};
    return image;
}

Result<DecodedImage> decodeStrip(const SknFile& file) {
    const Place place = file.placeOf(ImageRole::Strip);
    SKN_TRY(bytes, file.imageBytes(ImageRole::Strip));
    SKN_TRY(size, imageSizeOf(bytes, place));
    const int side = size.height();
    const int count = size.width() / side;
    SKN_CHECK(checkTileLimits({side, side}, count, place));
    if (count == 0)
        return fail(
            Code::StripTooNarrow, place,
            i18n("the strip is {}, higher than it is wide; expected square tiles side by side in one row",
                 size));
    SKN_TRY(strip, decodeImage(bytes, place));
    DecodedImage decoded{*imageTypeOf(bytes), size};
    for (int index = 0; index < count; ++index)
        decoded.parts.push_back(strip.copy(index * side, 0, side, side));
    return decoded;
}

Result<DecodedImage> decodeBackground(const SknFile& file) {
    SKN_TRY(bytes, file.imageBytes(ImageRole::Background));
    SKN_TRY(image, decodeImage(bytes, file.placeOf(ImageRole::Background)));
    return DecodedImage{*imageTypeOf(bytes), image.size(), {image}};
}

Result<ImageType> cutStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics) {
    SKN_TRY(strip, decodedOnce(file, ImageRole::Strip, [&] { return decodeStrip(file); }));
    const int side = strip.size.height();
    if (const int rest = strip.size.width() % side; rest != 0)
        diagnostics.warn(
            Code::StripWidth, file.placeOf(ImageRole::Strip),
            i18n("the strip is {}, so its width is no multiple of its height; the last {} px are ignored",
                 strip.size, rest));
    skin.tileSize = {side, side};
    for (const QImage& tile : strip.parts)
        skin.tiles.push_back({tile});
    return strip.type;
}

} // namespace

std::optional<ImageType> readStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics) {
    if (!file.hasImage(ImageRole::Strip)) {
        const SknText::Section* section = file.text().section(sections::skin);
        diagnostics.error(Code::NoStrip,
                          {file.path(), section == nullptr ? 1 : section->line, keys::imageFile.name},
                          i18n("the skin has no image; expected Image_File or an [IMAGE] section"));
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
    const Result<QImage> image = decodedOnce(file, ImageRole::Background, [&] {
                                     return decodeBackground(file);
                                 }).map([](const DecodedImage& decoded) { return decoded.parts.front(); });
    if (!image)
        diagnostics.warn(Code::BadBackground, image.error().place,
                         i18n("the background is left out: {}", image.error().message));
    return image.value_or(QImage());
}

} // namespace skn
