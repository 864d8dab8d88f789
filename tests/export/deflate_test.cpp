#include "export/png_encoder.hpp"

#include <QRandomGenerator>
#include <gtest/gtest.h>

namespace skn::test {
namespace {

QByteArray deflated(QByteArray bytes, std::size_t pieceSize, Compression compression) {
    std::span rest(reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size());
    const auto next = [&] {
        const std::span<std::uint8_t> piece = rest.first(std::min(pieceSize, rest.size()));
        rest = rest.subspan(piece.size());
        return piece;
    };
    QByteArray stream;
    deflate({rest.size(), next}, compression, [&](QByteArrayView piece) { stream.append(piece); });
    return stream;
}

TEST(Deflating, AnotherDecoderGetsTheBytesBack) {
    QRandomGenerator random(1);
    for (const int size : {1, 2, 300, 70'000, 1'500'000}) {
        QByteArray bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.bounded(40)); });
        for (const Compression compression : {Compression::Fast, Compression::Small})
            for (const std::size_t pieceSize : {7, 400'000})
                EXPECT_TRUE(qUncompress(bigEndianBytes<quint32>(size) +
                                        deflated(bytes, pieceSize, compression)) == bytes)
                    << size << " bytes in pieces of " << pieceSize;
    }
}

// Scan lines often repeat the first one after a zero, which invites a match from before the stream's start.
TEST(Deflating, NoMatchReachesBeforeTheStart) {
    QRandomGenerator random(2);
    for (int round = 0; round < 500; ++round) {
        const QByteArray line =
            '\2' + QByteArray(random.bounded(60), static_cast<char>(random.bounded(2))) + '\0';
        QByteArray bytes = line.repeated(random.bounded(1, 40));
        bytes[random.bounded(bytes.size())] = 'x';
        const QByteArray stream = deflated(bytes, random.bounded(1, 2000), Compression::Fast);
        ASSERT_EQ(qUncompress(bigEndianBytes<quint32>(bytes.size()) + stream), bytes) << round;
    }
}

TEST(Deflating, TheBytesDoNotDependOnWhereMemoryIsAllocated) {
    // Left to itself, ISA-L finds this repeat from only one in 8,192 addresses that are 64 KiB apart.
    const QByteArray bytes = QByteArray("-abcdefghijkl--cdefghijkl").leftJustified(600, '.');
    const QByteArray first = deflated(bytes, bytes.size(), Compression::Fast);
    std::vector<QByteArray> inTheWay;
    for (int round = 0; round < 16'384; ++round) {
        inTheWay.emplace_back(64 << 10, Qt::Uninitialized);
        ASSERT_EQ(deflated(bytes, bytes.size(), Compression::Fast), first) << round;
    }
}

} // namespace
} // namespace skn::test
