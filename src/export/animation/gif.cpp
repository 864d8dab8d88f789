#include "export/animation/animation_files.hpp"
#include "export/animation/palette.hpp"
#include "export/picture_writer.hpp"
#include "skin/pixels.hpp"

#include <gif_lib.h>

namespace skn {
namespace {

/// The index that leaves a pixel as it is: as in the frame before, or see-through if nothing was drawn there.
constexpr int unchangedIndex = 255;

/// The first frame, and each look that a piece can have later: enough to choose one palette without drawing
/// twice.
std::vector<QImage> paletteSamples(const Animation& animation) {
    std::vector<QImage> samples{onWhite(animation.firstPicture().draw())};
    const auto add = [&](const char* row, Pose pose) {
        const Board board = Board::fromRows(std::array{std::string(row)});
        samples.push_back(onWhite(animation.pictureOf({board, pose}).draw()));
    };
    add("@ .$*", {});
    for (const Direction direction : allDirections)
        for (const bool pushing : {false, true})
            add("@+", {direction, pushing});
    for (const auto& [slot, frames] : animation.tiles.skin().frames)
        for (int tick = 0; posePartsOf(slot) && tick < std::ssize(frames); ++tick)
            samples.push_back(onWhite(animation.tiles.frame(slot, tick)->image));
    return samples;
}

class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, Palette palette, Backdrop backdrop)
        : palette_(std::move(palette)), backdrop_(backdrop),
          shown_(size.width(), size.height(), unchangedIndex), wanted_(shown_),
          gif_(EGifOpen(&device, writeBytes, nullptr)) {
        if (!gif_)
            throw std::bad_alloc();
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(palette_.colours(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{
            .ColorCount = 256, .BitsPerPixel = 8, .SortFlag = false, .Colors = colours.data()};
        EGifSetGifVersion(gif_.get(), true);
        note(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, &map));
        loopForever();
    }

    // A frame cannot make a pixel see-through again; only the frame before it can, by wiping its own area as
    // it ends. So each frame waits for the next.
    void add(const Frame& frame) {
        const QRect area(frame.at, frame.image.size());
        const Grid<std::uint8_t> indices = indicesOf(frame.image);
        bool opensHole = false;
        forEachPixel(area, [&](Cell at, Cell inFrame) {
            opensHole |= indices[inFrame] == unchangedIndex && wanted_[at] != unchangedIndex;
        });
        if (opensHole)
            waiting_.area |= area;
        if (frame.startMs > 0)
            writeWaiting(opensHole ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT);
        forEachPixel(area, [&](Cell at, Cell inFrame) { wanted_[at] = indices[inFrame]; });
        waiting_ = {opensHole ? waiting_.area : area, frame.startMs, frame.endMs};
    }

    Status finish() && {
        writeWaiting(DISPOSE_DO_NOT);
        note(EGifCloseFile(gif_.release(), nullptr));
        return failed_ ? fail(Code::CannotWrite, {}, i18n("cannot write the GIF")) : Status();
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int writeBytes(GifFileType* gif, const GifByteType* bytes, int count) {
        return static_cast<int>(
            static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
    }

    void note(int status) { failed_ = failed_ || status != GIF_OK; }

    void loopForever() {
        constexpr std::array<GifByteType, 3> noEnd{1, 0, 0};
        note(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        note(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        note(EGifPutExtensionBlock(gif_.get(), noEnd.size(), noEnd.data()));
        note(EGifPutExtensionTrailer(gif_.get()));
    }

    template <class Visit>
    static void forEachPixel(QRect area, Visit visit) {
        for (int y = 0; y < area.height(); ++y)
            for (int x = 0; x < area.width(); ++x)
                visit(Cell{area.x() + x, area.y() + y}, Cell{x, y});
    }

    // A GIF has no half alpha, so a soft edge looks as it does on white.
    Grid<std::uint8_t> indicesOf(const QImage& image) {
        const QImage flat = onWhite(image);
        Grid<std::uint8_t> indices(image.width(), image.height());
        for (int y = 0; y < image.height(); ++y) {
            const std::span<const QRgb> pixels = constRow(image, y);
            const std::span<const QRgb> colours = constRow(flat, y);
            for (int x = 0; x < image.width(); ++x)
                indices[{x, y}] = backdrop_ == Backdrop::None && qAlpha(pixels[x]) < 128
                                      ? unchangedIndex
                                      : palette_.indexOf(colours[x]);
        }
        return indices;
    }

    void writeWaiting(int disposal) {
        const auto centiseconds = [](qint64 ms) { return static_cast<int>((ms + 5) / 10); };
        const bool solid = waiting_.startMs == 0 && backdrop_ == Backdrop::Skin;
        const GraphicsControlBlock control{.DisposalMode = disposal,
                                           .UserInputFlag = false,
                                           .DelayTime =
                                               centiseconds(waiting_.endMs) - centiseconds(waiting_.startMs),
                                           .TransparentColor = solid ? NO_TRANSPARENT_COLOR : unchangedIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        note(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        const QRect area = waiting_.area;
        note(EGifPutImageDesc(gif_.get(), area.x(), area.y(), area.width(), area.height(), false, nullptr));
        std::vector<GifPixelType> row(area.width());
        forEachPixel(area, [&](Cell at, Cell inFrame) {
            row[inFrame.x] = shown_[at] == wanted_[at] ? unchangedIndex : wanted_[at];
            shown_[at] = disposal == DISPOSE_BACKGROUND ? unchangedIndex : wanted_[at];
            if (inFrame.x + 1 == area.width())
                note(EGifPutLine(gif_.get(), row.data(), area.width()));
        });
    }

    Palette palette_;
    Backdrop backdrop_;
    Grid<std::uint8_t> shown_;  ///< After the frames that are written.
    Grid<std::uint8_t> wanted_; ///< After the one that waits.
    struct {
        QRect area;
        qint64 startMs = 0;
        qint64 endMs = 0;
    } waiting_;
    std::unique_ptr<GifFileType, Closer> gif_;
    bool failed_ = false;
};

} // namespace

Status encodeGif(QIODevice& device, const Animation& animation, const Progress& progress) {
    GifWriter writer(device, animation.firstPicture().area().size(),
                     Palette(paletteSamples(animation), unchangedIndex), animation.backdrop);
    forEachFrame(
        animation, [&](const Frame& frame) { writer.add(frame); }, progress);
    return std::move(writer).finish();
}

} // namespace skn
