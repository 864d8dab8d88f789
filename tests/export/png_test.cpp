#include "export/png_encoder.hpp"
#include "io/images.hpp"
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
