#include "io/text.hpp"

#include <QStringConverter>
#include <uniconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <span>

namespace skn {
namespace {

constexpr const char* utf8Bom = "\xEF\xBB\xBF";
constexpr const char* utf8OrLatin1 = "autodetect_utf8";

/// Takes over a buffer that libunistring allocated.
std::optional<QByteArray> adopt(void* buffer, std::size_t size) {
    const std::unique_ptr<void, decltype(&std::free)> owner(buffer, &std::free);
    if (buffer == nullptr)
        return std::nullopt;
    return QByteArray(static_cast<const char*>(buffer), static_cast<qsizetype>(size));
}

std::optional<QByteArray> toUtf8(const QByteArray& bytes, const QByteArray& name) {
    std::size_t size = 0;
    void* text = u8_conv_from_encoding(name.constData(), iconveh_error, bytes.constData(), bytes.size(),
                                       nullptr, nullptr, &size);
    return adopt(text, size);
}

std::optional<QByteArray> fromUtf8(const QByteArray& text, const QByteArray& name) {
    std::size_t size = 0;
    const auto* source = reinterpret_cast<const std::uint8_t*>(text.constData());
    void* bytes =
        u8_conv_to_encoding(name.constData(), iconveh_error, source, text.size(), nullptr, nullptr, &size);
    return adopt(bytes, size);
}

QByteArray encodingName(const QByteArray& bytes, const QString& encoding) {
    if (!encoding.isEmpty())
        return encoding.toUtf8();
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QStringConverter::nameForEncoding(*marked) : utf8OrLatin1;
}

bool isLatin1(const QByteArray& name) {
    return QStringConverter::encodingForName(name) == QStringConverter::Latin1;
}

enum class Towards { Punctuation, Codes };

/// As in browsers, Latin-1's control codes 0x80 to 0x9F stand for Windows-1252's punctuation. The five that
/// have none stay, so that any bytes are written back as they were read.
QByteArray swapWindowsPunctuation(const QByteArray& utf8, Towards towards) {
    constexpr std::u16string_view marks = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    constexpr char16_t firstCode = 0x80;
    QString text = QString::fromUtf8(utf8);
    for (char16_t& unit : std::span(reinterpret_cast<char16_t*>(text.data()), text.size())) {
        if (unit < firstCode)
            continue;
        if (towards == Towards::Punctuation && unit < firstCode + marks.size())
            unit = marks[unit - firstCode];
        else if (const std::size_t index = marks.find(unit);
                 towards == Towards::Codes && index < marks.size())
            unit = static_cast<char16_t>(firstCode + index);
    }
    return text.toUtf8();
}

bool isControl(QChar character) {
    return character.category() == QChar::Other_Control;
}

} // namespace

Result<QByteArray> decodeText(const QByteArray& bytes, const QString& encoding, const QString& file) {
    const QByteArray name = encodingName(bytes, encoding);
    // The converter drops an unfinished UTF-8 sequence at the very end, and a Latin-1 "é" looks like one.
    // GNU libiconv judges a sequence only once it has all of its bytes, which may be six.
    const QByteArray guard(name == utf8OrLatin1 ? 5 : 0, '\n');
    std::optional<QByteArray> text = toUtf8(bytes + guard, name);
    if (!text)
        return fail(
            Code::WrongEncoding, {file},
            errno == EILSEQ
                ? i18n("the text is not valid {}", QString(name))
                : i18n("unknown encoding {}; expected a name such as UTF-8, CP1252 or CP932", quoted(name)));
    text->chop(guard.size());
    if (name == utf8OrLatin1 ? *text != bytes : isLatin1(name))
        return swapWindowsPunctuation(*text, Towards::Punctuation);
    return text->startsWith(utf8Bom) ? text->sliced(3) : *text;
}

TextEncoding TextEncoding::of(const QByteArray& bytes, const QString& encoding, const QByteArray& text) {
    if (QStringConverter::encodingForData(bytes))
        return {.name = encodingName(bytes, {}), .bom = true};
    if (!encoding.isEmpty())
        return {.name = encoding.toUtf8(), .namedByUser = true};
    return bytes == text ? TextEncoding{"UTF-8"} : TextEncoding{};
}

QByteArray encodeText(const QByteArray& text, const TextEncoding& preferred) {
    const QByteArray spelled = isLatin1(preferred.name) ? swapWindowsPunctuation(text, Towards::Codes) : text;
    const std::optional<QByteArray> bytes =
        fromUtf8(preferred.bom ? utf8Bom + text : spelled, preferred.name);
    if (bytes && decodeText(*bytes, preferred.namedByUser ? preferred.name : "", {}) == text)
        return *bytes;
    // The decoder lets sequences past U+10FFFF through, but would refuse them after a BOM.
    return utf8Bom + QString::fromUtf8(text).toUtf8();
}

bool hasControlCharacters(const QString& text) {
    return std::ranges::any_of(text, [](QChar character) {
        return isControl(character) && !QStringView(u"\t\r\n").contains(character);
    });
}

bool warnOfControlCharacters(const QString& name, const Place& place, Diagnostics& diagnostics) {
    const bool has = hasControlCharacters(name);
    if (has)
        diagnostics.warn(
            Code::ControlCharacters, place,
            i18n("a title or a name holds control characters, so the file is probably in another code page"));
    return has;
}

QString singleLine(QString text) {
    std::replace_if(text.begin(), text.end(), isControl, u' ');
    return text;
}

} // namespace skn
