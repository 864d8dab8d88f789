#include "export/marks.hpp"

#include <QtEndian>
#include <string_view>

namespace skn {
namespace {

using namespace std::string_view_literals;

// Our fast deflater opens with a stored block of one byte, which no other encoder has a reason to do.
bool isOurPng(std::string_view file) {
    constexpr std::size_t longestStart = 128;
    return file.starts_with("\x89PNG") &&
           file.substr(0, longestStart).find("IDAT\x78\x01\0\x01\0\xFE\xFF"sv) != std::string_view::npos;
}

// One full palette, a loop, and a last frame that is see-through at index 255 and rests for two seconds.
bool isOurGif(std::string_view file) {
    constexpr std::size_t paletteEnd = 13 + 3 * 256;
    constexpr std::string_view opening = "\0\0\0!\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0!\xF9\x04\x04"sv;
    constexpr std::string_view laterFrame = "\0!\xF9\x04\x05"sv;
    constexpr int restCentiseconds = 200;
    if (file.size() < paletteEnd || !file.starts_with("GIF89a") || file.substr(10, 3) != "\xF7\0\0"sv ||
        !file.substr(paletteEnd - 3).starts_with(opening))
        return false;
    const std::size_t last = file.rfind(laterFrame);
    const std::string_view control =
        last == std::string_view::npos ? ""sv : file.substr(last + laterFrame.size(), 3);
    return control.size() == 3 && qFromLittleEndian<quint16>(control.data()) > restCentiseconds &&
           control[2] == '\xFF';
}

} // namespace

Claim pictureClaim(QStringList inputs, bool force) {
    const auto bearsOurMark = [](QByteArrayView bytes) {
        const std::string_view file(bytes.data(), bytes.size());
        return isOurPng(file) || isOurGif(file);
    };
    return {.kind = OutputKind::Picture,
            .inputs = std::move(inputs),
            .force = force,
            .bearsOurMark = bearsOurMark};
}

} // namespace skn
