#pragma once

#include "export/png_filter.hpp"
#include "render/picture.hpp"

#include <QIODevice>

#include <memory>

struct libdeflate_compressor;

namespace skn {

void writePngChunk(QIODevice& device, const char* type, QByteArrayView data);
/// The signature and the IHDR chunk.
void writePngStart(QIODevice& device, QSize size, bool alpha);

/// A number as PNG stores it.
template <class T>
QByteArray bigEndianBytes(T number) {
    QByteArray bytes(sizeof(T), '\0');
    for (qsizetype at = bytes.size(); at-- > 0; number >>= 8)
        bytes[at] = static_cast<char>(number & 0xFF);
    return bytes;
}

/// Writes PNG many times faster than Qt does. It keeps its buffers between pictures, so use one for each
/// thread.
class PngEncoder {
public:
    explicit PngEncoder(Compression compression);

    void write(QIODevice& device, const Picture& picture);
    /// The image data of one picture or frame. It lasts until the next call.
    QByteArrayView compress(const QImage& image);

private:
    QByteArrayView deflate(std::span<const std::uint8_t> lines);
    void writeWhole(QIODevice& device, const Picture& picture, PngFilter& filter);
    void writeStreamed(QIODevice& device, const Picture& picture, PngFilter& filter);

    Compression compression_;
    std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
    QByteArray lines_;
    QByteArray compressed_;
};

} // namespace skn
