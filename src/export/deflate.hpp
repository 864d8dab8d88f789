#pragma once

#include <QByteArrayView>

#include <cstdint>
#include <functional>
#include <span>

namespace skn {

enum class Compression {
    Fast,  ///< Streams, so that it needs little memory whatever the size.
    Small, ///< Holds all of its input at once.
};

struct DeflateInput {
    std::size_t size = 0;
    /// Gives the next piece, which must last until the call after. An empty one is the end, and is never the
    /// first.
    std::function<std::span<std::uint8_t>()> next;
};

/// Makes one zlib stream, and hands it to `take` in pieces. The same input always gives the same bytes.
void deflate(const DeflateInput& input, Compression compression,
             const std::function<void(QByteArrayView)>& take);

} // namespace skn
