#include "formats/skn/base64.hpp"

#include <algorithm>
#include <array>

namespace skn {
namespace {

// A table, because this is asked for nearly every byte of a skin.
constexpr auto base64Digits = [] {
    std::array<bool, 256> digits{};
    for (const char digit :
         std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))
        digits[digit] = true;
    return digits;
}();

} // namespace

// Checks each line itself, because Qt's decoder cannot say where the fault is.
Result<QByteArray> decodeBase64(const SknText::Section& section, const QString& file) {
    QByteArray digits;
    digits.reserve(std::ssize(section.body));
    bool padded = false;
    int lastLine = section.line;
    LineReader lines(section.body, section.line + 1);
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        if (text.empty() || text.starts_with(';'))
            continue;
        lastLine = line->number;
        const std::string_view data(text.begin(), std::ranges::find_if_not(text, [](unsigned char byte) {
                                        return base64Digits[byte];
                                    }));
        const std::string_view rest = text.substr(data.size());
        if (const std::size_t odd = rest.find_first_not_of('='); odd != std::string_view::npos)
            return fail(Code::BadBase64, {file, lastLine},
                        i18n("bad Base64 in [{}]: {} is out of place; expected only letters, digits, + and /",
                             section.name, quoted(toQString(rest.substr(odd, 4)).left(1))));
        if (padded && !data.empty())
            return fail(Code::BadBase64, {file, lastLine},
                        i18n("bad Base64 in [{}]: data goes on after the closing =", section.name));
        padded = padded || !rest.empty();
        digits.append(data.data(), std::ssize(data));
    }
    if (digits.size() % 4 == 1)
        return fail(Code::BadBase64, {file, lastLine},
                    i18n("bad Base64 in [{}]: it is cut short, or a character is missing", section.name));
    return QByteArray::fromBase64(digits);
}

} // namespace skn
