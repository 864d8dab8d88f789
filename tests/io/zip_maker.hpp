#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>
#include <isa-l/crc.h>
#include <vector>

namespace skn::test {

struct ZipEntry {
    QByteArray name;
    QByteArray bytes;
    bool deflated = true;
    quint16 flags = 0;   ///< 1 says that it is encrypted.
    int statedSize = -1; ///< A size for the headers other than the true one.
};

/// Written by hand, so that it can have the names and lies that libraries refuse to write.
inline QByteArray zipOf(const std::vector<ZipEntry>& entries) {
    QByteArray body;
    QByteArray list;
    QDataStream bodyOut(&body, QIODevice::WriteOnly);
    QDataStream listOut(&list, QIODevice::WriteOnly);
    bodyOut.setByteOrder(QDataStream::LittleEndian);
    listOut.setByteOrder(QDataStream::LittleEndian);
    for (const ZipEntry& entry : entries) {
        const bool deflated = entry.deflated && !entry.bytes.isEmpty();
        // Qt's length, and zlib's header and checksum, are around the deflated data.
        const QByteArray data = deflated ? qCompress(entry.bytes, 1).sliced(6).chopped(4) : entry.bytes;
        const quint32 crc =
            crc32_gzip_refl(0, reinterpret_cast<const uchar*>(entry.bytes.constData()), entry.bytes.size());
        const auto describe = [&](QDataStream& out) {
            out << quint16{20} << entry.flags << quint16(deflated ? 8 : 0) << quint32{0} << crc
                << quint32(data.size())
                << quint32(entry.statedSize < 0 ? entry.bytes.size() : entry.statedSize)
                << quint16(entry.name.size()) << quint16{0};
        };
        describe(listOut << quint32{0x02014B50} << quint16{20});
        listOut << quint16{0} << quint64{0} << quint32(body.size());
        listOut.writeRawData(entry.name.constData(), static_cast<int>(entry.name.size()));
        describe(bodyOut << quint32{0x04034B50});
        bodyOut.writeRawData((entry.name + data).constData(),
                             static_cast<int>(entry.name.size() + data.size()));
    }
    const auto listSize = quint32(list.size());
    listOut << quint32{0x06054B50} << quint32{0} << quint16(entries.size()) << quint16(entries.size())
            << listSize << quint32(body.size()) << quint16{0};
    return body + list;
}

} // namespace skn::test
