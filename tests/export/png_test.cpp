#include "export/png_encoder.hpp"
#include "io/images.hpp"
#include "io/png_strip.hpp"
#include "support/files.hpp"

#include <QBuffer>
#include <rapidcheck/gtest.h>

namespace skn::test {
namespace {

QByteArray pngOfData(QSize size, bool alpha, const QByteArray& data) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    writePngStart(png, size, alpha);
    writePngChunk(png, "IDAT", data);
    writePngChunk(png, "IEND", {});
    return png.data();
}

RC_GTEST_PROP(PngStrip, WantedTilesAreThoseOfTheWholeImage, ()) {
    const int side = *rc::gen::inRange(1, 12);
    const auto wanted =
        *rc::gen::container<std::vector<bool>>(*rc::gen::inRange(1, 6), rc::gen::arbitrary<bool>());
    QImage strip(side * static_cast<int>(wanted.size()), side,
                 *rc::gen::element(QImage::Format_ARGB32, QImage::Format_RGB32));
    // Slopes with a little noise, so that the encoder finds a use for each of its filters.
    const int across = *rc::gen::inRange(0, 9);
    const int down = *rc::gen::inRange(0, 9);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < strip.width(); ++x)
            strip.setPixel(x, y, qRgba(across * x + down * y, x * y, *rc::gen::inRange(0, 9), 250 - x));
    QByteArray png = encodePng(strip);
    const std::vector<QImage> tiles = wantedPngTiles(png, strip.size(), wanted).value();
    const QImage whole = must(decodeImage(png, {}));
    RC_ASSERT(wholePng(png, strip.size()) == whole);
    for (int index = 0; index < std::ssize(wanted); ++index)
        RC_ASSERT(tiles[index] == (wanted[index] ? whole.copy(index * side, 0, side, side) : QImage()));
    png[png.size() - 20] = static_cast<char>(~png[png.size() - 20]);
    RC_ASSERT(!wantedPngTiles(png, strip.size(), wanted));
}

// Any bytes are valid rows. The zeros make flat stretches, for which the decoder has a short cut.
RC_GTEST_PROP(PngStrip, EveryFilterIsUndoneAsQtDoes, (bool alpha)) {
    const QSize size(*rc::gen::inRange(1, 20), *rc::gen::inRange(1, 9));
    QByteArray rows;
    for (int y = 0; y < size.height(); ++y) {
        rows += *rc::gen::inRange<char>(0, 5);
        for (int x = 0; x < size.width(); ++x)
            for (int channel = 0, flat = *rc::gen::element(0, 1); channel < (alpha ? 4 : 3); ++channel)
                rows += flat == 1 ? '\0' : *rc::gen::resize(100, rc::gen::arbitrary<char>());
    }
    const QByteArray png = pngOfData(size, alpha, qCompress(rows).sliced(4));
    RC_ASSERT(wholePng(png, size) == QImage::fromData(png).convertToFormat(QImage::Format_ARGB32));
}

RC_GTEST_PROP(PngEncoder, RowsOfAnyWidthAreWrittenExactly, (bool alpha)) {
    QImage image(*rc::gen::inRange(1, 20), 3, alpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, *rc::gen::resize(100, rc::gen::arbitrary<QRgb>()));
    const QByteArray png = pngOfData(image.size(), alpha, pngImageData(image));
    RC_ASSERT(QImage::fromData(png) == image);
}

} // namespace
} // namespace skn::test
