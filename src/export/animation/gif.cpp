#include "export/animation/animation_files.hpp"
#include "export/animation/palette.hpp"
#include "export/picture_writer.hpp"
#include "skin/pixels.hpp"

#include <gif_lib.h>

namespace skn {
namespace {

/// The index that means "as in the frame before".
constexpr int unchangedIndex = 255;

/// The first frame, and each look that a piece can have later: enough to choose one palette without drawing
/// twice.
std::vector<QImage> paletteSamples(const Animation& animation) {
    std::vector<QImage> samples{onWhite(animation.firstPicture().draw())};
    const auto add = [&](const char* row, Pose pose) {
        const Board board = Board::fromRows(std::array{std::string(row)});
        samples.push_back(onWhite(Picture{{board, pose}, animation.tiles}.draw()));
    };
    add("@ .$*", {});
    for (const Direction direction : allDirections)
        for (const bool pushing : {false, true})
            add("@+", {direction, pushing});
    return samples;
}

class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, Palette palette)
        : palette_(std::move(palette)), shown_(size.width(), size.height(), unchangedIndex),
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

    void add(const Frame& frame) {
        const auto centiseconds = [](qint64 ms) { return static_cast<int>((ms + 5) / 10); };
        const GraphicsControlBlock control{
            .DisposalMode = DISPOSE_DO_NOT,
            .UserInputFlag = false,
            .DelayTime = centiseconds(frame.endMs) - centiseconds(frame.startMs),
            .TransparentColor = frame.startMs == 0 ? NO_TRANSPARENT_COLOR : unchangedIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        note(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        const QImage image = onWhite(frame.image);
        note(EGifPutImageDesc(gif_.get(), frame.at.x(), frame.at.y(), image.width(), image.height(), false,
                              nullptr));
        for (int y = 0; y < image.height(); ++y)
            addRow(constRow(image, y), {frame.at.x(), frame.at.y() + y});
    }

    Status finish() && {
        note(EGifCloseFile(gif_.release(), nullptr));
        return failed_ ? fail(Code::CannotWrite, {}, "cannot write the GIF") : Status();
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

    void addRow(std::span<const QRgb> pixels, Cell at) {
        row_.clear();
        for (const QRgb pixel : pixels) {
            const std::uint8_t index = palette_.indexOf(pixel);
            row_.push_back(std::exchange(shown_[at], index) == index ? unchangedIndex : index);
            ++at.x;
        }
        note(EGifPutLine(gif_.get(), row_.data(), static_cast<int>(row_.size())));
    }

    Palette palette_;
    Grid<std::uint8_t> shown_;
    std::vector<GifPixelType> row_;
    std::unique_ptr<GifFileType, Closer> gif_;
    bool failed_ = false;
};

} // namespace

Status encodeGif(QIODevice& device, const Animation& animation, const Progress& progress) {
    GifWriter writer(device, animation.firstPicture().area().size(),
                     Palette(paletteSamples(animation), unchangedIndex));
    forEachFrame(
        animation, [&](const Frame& frame) { writer.add(frame); }, progress);
    return std::move(writer).finish();
}

} // namespace skn
