#include "io/native_paths.hpp"

#include <algorithm>
#include <unistr.h>

namespace skn {
namespace {

// Unlike lone surrogates, private characters survive formatting and the settings file.
constexpr char16_t firstRawByte = 0xEF80;

bool isRawByte(QChar character) {
    return character.unicode() >= firstRawByte && character.unicode() < firstRawByte + 0x80;
}

} // namespace

QString fromNativeBytes(QByteArrayView bytes) {
    QString text;
    while (!bytes.isEmpty()) {
        const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
        const std::uint8_t* invalid = u8_check(start, bytes.size());
        const qsizetype valid = invalid == nullptr ? bytes.size() : invalid - start;
        text += QString::fromUtf8(bytes.first(valid));
        if (invalid != nullptr)
            text += QChar(firstRawByte + *invalid - 0x80);
        bytes = bytes.sliced(std::min(valid + 1, bytes.size()));
    }
    return text;
}

QByteArray toNativeBytes(const QString& text) {
    QByteArray bytes;
    for (auto from = text.begin(); from != text.end();) {
        const auto raw = std::find_if(from, text.end(), isRawByte);
        bytes += QStringView(from, raw).toUtf8();
        if (raw == text.end())
            break;
        bytes += static_cast<char>(raw->unicode() - firstRawByte + 0x80);
        from = raw + 1;
    }
    return bytes;
}

bool hasRawBytes(const QString& text) {
    return std::ranges::any_of(text, isRawByte);
}

} // namespace skn
