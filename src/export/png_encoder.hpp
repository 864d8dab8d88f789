#pragma once

#include "export/deflate.hpp"
#include "render/picture.hpp"

#include <QIODevice>
#include <QtEndian>

namespace skn {

void writePngChunk(QIODevice& device, const char* type, QByteArrayView data);
/// The signature and the IHDR chunk.
void writePngStart(QIODevice& device, QSize size, bool alpha);

/// A number as PNG stores it.
template <class T>
QByteArray bigEndianBytes(T number) {
    QByteArray bytes(sizeof(T), '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// What the IDAT or fdAT chunk of one frame holds.
QByteArray pngImageData(const QImage& image);

/// Draws and writes the picture a band at a time, many times faster than Qt does.
void writePng(QIODevice& device, const Picture& picture, Compression compression);

} // namespace skn
