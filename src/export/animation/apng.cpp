#include "export/animation/animation_files.hpp"
#include "export/png_encoder.hpp"

namespace skn {
namespace {

QByteArray frameControl(quint32 sequence, const Frame& frame) {
    const QByteArray keepAndReplace(2, '\0');
    return bigEndianBytes(sequence) + bigEndianBytes<quint32>(frame.image.width()) +
           bigEndianBytes<quint32>(frame.image.height()) + bigEndianBytes<quint32>(frame.at.x()) +
           bigEndianBytes<quint32>(frame.at.y()) +
           bigEndianBytes(static_cast<quint16>(frame.endMs - frame.startMs)) + bigEndianBytes<quint16>(1000) +
           keepAndReplace;
}

} // namespace

Status encodeApng(QIODevice& device, const Animation& animation, const Progress& progress) {
    constexpr quint32 loopForever = 0;
    const Picture first = animation.firstPicture();
    writePngStart(device, first.area().size(), !first.isOpaque());
    writePngChunk(device, "acTL",
                  bigEndianBytes(static_cast<quint32>(animation.frameCount())) + bigEndianBytes(loopForever));
    quint32 sequence = 0;
    const auto writeFrame = [&](const Frame& frame) {
        writePngChunk(device, "fcTL", frameControl(sequence++, frame));
        const QByteArray data = pngImageData(frame.image);
        if (frame.startMs == 0)
            writePngChunk(device, "IDAT", data);
        else
            writePngChunk(device, "fdAT", bigEndianBytes(sequence++).append(data));
    };
    forEachFrame(animation, writeFrame, progress);
    writePngChunk(device, "IEND", {});
    return {};
}

} // namespace skn
