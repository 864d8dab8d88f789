#include "export/deflate.hpp"

#include <QByteArray>
#include <QtEndian>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace skn {
namespace {

using TakeBytes = std::function<void(QByteArrayView)>;

/// On scan lines, ISA-L is several times as fast as libdeflate's fastest level, for slightly larger files.
class FastDeflater {
public:
    explicit FastDeflater(const TakeBytes& take) : take_(take) {
        isal_deflate_init(&stream_);
        stream_.level = 1;
        stream_.level_buf = work_.data();
        stream_.level_buf_size = work_.size();
        stream_.next_out = out_.data();
        stream_.avail_out = out_.size();
    }

    void run(const DeflateInput& input) {
        std::uint32_t checksum = 1;
        for (std::span<std::uint8_t> piece; !(piece = input.next()).empty();) {
            checksum = libdeflate_adler32(checksum, piece.data(), piece.size());
            feed(std::exchange(started_, true) ? piece : startWith(piece));
        }
        stream_.end_of_stream = 1;
        feed({});
        std::array<std::uint8_t, 4> trailer{};
        qToBigEndian(checksum, trailer.data());
        put(trailer);
        drain();
    }

private:
    // With no history to start from, ISA-L 2.30 hashes the stream's own address, so its output varies from
    // run to run. So the first byte is stored as it is, and becomes the dictionary. That must come before any
    // input: one that is set later lets matches reach before the start.
    std::span<std::uint8_t> startWith(std::span<std::uint8_t> piece) {
        constexpr std::array<std::uint8_t, 2> zlibHeader{0x78, 0x01};
        constexpr std::array<std::uint8_t, 5> storedBlockOfOneByte{0, 1, 0, 0xFE, 0xFF};
        put(zlibHeader);
        put(storedBlockOfOneByte);
        put(piece.first(1));
        require(isal_deflate_set_dict(&stream_, piece.data(), 1));
        return piece.subspan(1);
    }

    void put(std::span<const std::uint8_t> bytes) {
        if (stream_.avail_out < bytes.size())
            drain();
        stream_.next_out = std::ranges::copy(bytes, stream_.next_out).out;
        stream_.avail_out -= bytes.size();
    }

    void feed(std::span<std::uint8_t> piece) {
        stream_.next_in = piece.data();
        stream_.avail_in = static_cast<std::uint32_t>(piece.size());
        require(isal_deflate(&stream_));
        while (stream_.avail_out == 0) {
            drain();
            require(isal_deflate(&stream_));
        }
    }

    void drain() {
        if (stream_.next_out != out_.data())
            take_(QByteArrayView(out_.data(), stream_.next_out));
        stream_.next_out = out_.data();
        stream_.avail_out = out_.size();
    }

    static void require(int status) {
        if (status != COMP_OK)
            throw std::logic_error("the compressor refused its input");
    }

    const TakeBytes& take_;
    bool started_ = false;
    // Left unset, because a tiny picture would spend most of its time clearing them.
    isal_zstream stream_;
    std::array<std::uint8_t, ISAL_DEF_LVL1_DEFAULT> work_;
    std::array<std::uint8_t, 256 << 10> out_;
};

void deflateSmall(const DeflateInput& input, const TakeBytes& take) {
    constexpr int level = 10;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    std::vector<std::uint8_t> whole;
    whole.reserve(input.size);
    for (std::span<std::uint8_t> piece; !(piece = input.next()).empty();)
        whole.insert(whole.end(), piece.begin(), piece.end());
    QByteArray out(static_cast<qsizetype>(libdeflate_zlib_compress_bound(compressor.get(), whole.size())),
                   Qt::Uninitialized);
    out.truncate(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), whole.data(), whole.size(), out.data(), out.size())));
    take(out);
}

} // namespace

void deflate(const DeflateInput& input, Compression compression, const TakeBytes& take) {
    if (compression == Compression::Fast)
        std::make_unique<FastDeflater>(take)->run(input);
    else
        deflateSmall(input, take);
}

} // namespace skn
