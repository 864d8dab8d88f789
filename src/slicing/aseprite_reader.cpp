#include "io/blending.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "slicing/aseprite.hpp"
#include "slicing/aseprite_file.hpp"
#include "slicing/grid_guess.hpp"
#include "slicing/readers.hpp"
#include "slicing/survey.hpp"

#include <QJsonObject>
#include <libdeflate.h>

// Makes of an Aseprite file the sheet and the names that Aseprite would export.
namespace skn {
namespace {

/// The layers that show in a frame, from the back.
std::vector<int> shownLayersOf(const AsepriteFile& file, const AsepriteFile::Frame& frame) {
    std::vector<int> layers;
    for (const auto& [layer, cel] : frame.cels)
        if (file.layers[layer].isExported && !cel.area.isEmpty())
            layers.push_back(layer);
    std::ranges::sort(layers, {}, [&](int layer) {
        const int zIndex = frame.cels.at(layer).zIndex;
        return std::pair(layer + zIndex, zIndex);
    });
    return layers;
}

/// Refuses what cannot be drawn, or would take too long, before a pixel is decoded.
Status checkDrawable(const AsepriteFile& file, const Place& place) {
    qint64 total = 0;
    for (const AsepriteFile::Frame& frame : file.frames) {
        for (const int index : shownLayersOf(file, frame)) {
            const AsepriteFile::Layer& layer = file.layers[index];
            if (!layer.obstacle.isEmpty())
                return fail(Code::BadAtlas, place,
                            i18n("{}; in Aseprite, hide it or flatten the layers, or export a sprite sheet",
                                 layer.obstacle));
            const AsepriteFile::Cel& cel = frame.cels.at(index);
            const qint64 pixels = qint64{cel.area.width()} * cel.area.height();
            // A linked cel is decoded anew for each frame, however long its data is.
            total += std::max<qint64>(pixels, cel.pixels.size() / 4);
            if (pixels > limits::imagePixels)
                return fail(Code::ImageTooLarge, place,
                            i18n("the layer {} is {} pixels, past the limit of {} megapixels",
                                 quoted(layer.name), cel.area.size(), limits::imagePixels / 1'000'000));
            if (total > mostPixelsLoaded)
                return fail(
                    Code::ImageTooLarge, place,
                    i18n("the visible layers of all frames are together past the limit of {} megapixels",
                         mostPixelsLoaded / 1'000'000));
        }
    }
    return {};
}

/// Nothing if the data does not hold just the cel's pixels.
std::optional<QByteArray> bytesOfCel(const AsepriteFile::Cel& cel, int bytesPerPixel) {
    const qint64 size = qint64{cel.area.width()} * cel.area.height() * bytesPerPixel;
    if (!cel.isCompressed)
        return cel.pixels.size() < size ? std::nullopt : std::optional(cel.pixels.first(size).toByteArray());
    // Unlike qUncompress(), it stops at the size that it is given.
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    QByteArray bytes(size, Qt::Uninitialized);
    if (libdeflate_zlib_decompress(inflater.get(), cel.pixels.data(), cel.pixels.size(), bytes.data(), size,
                                   nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    return bytes;
}

/// Draws one layer of a frame into `area` of the sheet. False if its pixels are damaged.
bool drawCel(QImage& sheet, QRect area, const AsepriteFile& file, const AsepriteFile::Frame& frame,
             int index) {
    const AsepriteFile::Layer& layer = file.layers[index];
    const AsepriteFile::Cel& cel = frame.cels.at(index);
    const std::optional<QByteArray> bytes = bytesOfCel(cel, file.bytesPerPixel);
    if (!bytes)
        return false;
    const auto colourAt = [&](const uchar* pixel) -> QRgb {
        if (file.bytesPerPixel == 4)
            return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (file.bytesPerPixel == 2)
            return qRgba(pixel[0], pixel[0], pixel[0], pixel[1]);
        return *pixel == file.transparentIndex && !layer.isBackground ? 0 : frame.palette[*pixel];
    };
    const int opacity = (cel.opacity * layer.opacity + 127) / 255;
    const QRect placed = cel.area.translated(area.topLeft());
    const QRect shown = placed & area;
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const auto* from =
            reinterpret_cast<const uchar*>(bytes->constData()) +
            (qint64{y - placed.y()} * placed.width() + shown.x() - placed.x()) * file.bytesPerPixel;
        auto* to = reinterpret_cast<QRgb*>(sheet.scanLine(y));
        for (int x = shown.left(); x <= shown.right(); ++x, from += file.bytesPerPixel) {
            const QRgb colour = colourAt(from);
            const auto alpha = static_cast<QRgb>((qAlpha(colour) * opacity + 127) / 255);
            to[x] = laidOver((colour & RGB_MASK) | alpha << 24, to[x]);
        }
    }
    return true;
}

/// The frames in a row, or in several if that would be very long, with the names that an export gives them.
std::vector<PackedFrame> packedFramesOf(const AsepriteFile& file, const QString& path) {
    constexpr int longestRow = 4096;
    const int columns = std::max(1, longestRow / file.size.width());
    // In an export, " #" comes before the name of a tag.
    const QString title = stemOf(path).replace(" #", " ");
    std::vector<PackedFrame> frames;
    frames.reserve(file.frames.size());
    for (int index = 0; index < std::ssize(file.frames); ++index)
        frames.push_back(
            {.name = file.frames.size() == 1 ? title + ".aseprite" : qformat("{} {}.aseprite", title, index),
             .area = SheetGrid{file.size}.areaOf({index % columns, index / columns})});
    return frames;
}

Result<QImage> flattenedSheetOf(const AsepriteFile& file, const std::vector<PackedFrame>& frames,
                                const Place& place) {
    QRect whole;
    for (const PackedFrame& frame : frames)
        whole |= frame.area;
    QImage sheet = blankImage(whole.size());
    for (std::size_t at = 0; at < frames.size(); ++at)
        for (const int layer : shownLayersOf(file, file.frames[at]))
            if (!drawCel(sheet, frames[at].area, file, file.frames[at], layer))
                return damagedAsepriteFile(place,
                                           i18n("the pixels of the layer {} in frame {} cannot be decoded",
                                                quoted(file.layers[layer].name), at + 1));
    return sheet;
}

} // namespace

Result<ArtSource> readAsepriteFile(const ArtFile& file, const SliceOptions& options,
                                   Diagnostics& diagnostics) {
    const Place place{file.path};
    SKN_TRY(parsed, parseAsepriteFile(file.bytes, place));
    SKN_CHECK(checkDrawable(parsed, place));
    const std::vector<PackedFrame> frames = packedFramesOf(parsed, file.path);
    SKN_TRY(sheet, flattenedSheetOf(parsed, frames, place));
    ArtSource source{.path = file.path, .sheet = sheet};
    // A tile set is often drawn as one frame, with nothing named.
    if (const SheetGrid grid{options.cell.value_or(QSize()), options.margin, options.spacing};
        options.cell && frames.size() == 1 && parsed.slices.isEmpty() && fitsSheet(grid, sheet.size())) {
        SKN_CHECK(cutSheet(source, grid));
        return source;
    }
    source.kind = ArtSource::Kind::Atlas;
    for (const PackedFrame& frame : frames)
        SKN_CHECK(addFrame(source, sheet, frame, place));
    SKN_CHECK(addAsepriteNames(
        source, frames, QJsonObject{{"frameTags", parsed.tags}, {"slices", parsed.slices}}, diagnostics));
    return source;
}

} // namespace skn
