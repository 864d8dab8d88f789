#include "io/lines.hpp"

#include <algorithm>

namespace skn {
namespace {

// 0x1A is the end-of-file mark of DOS editors.
bool isWhiteSpace(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v' || byte == '\x1A';
}

// A window at a time, or in a file with only one kind of line end, every line would search all of it for the
// other.
std::size_t lineLength(std::string_view text) {
    constexpr std::size_t windowSize = 256;
    for (std::size_t start = 0;; start += windowSize) {
        const std::string_view window = text.substr(start, windowSize);
        const std::size_t end = std::min({window.find('\n'), window.find('\r'), window.size()});
        if (end < windowSize)
            return start + end;
    }
}

} // namespace

std::optional<Line> LineReader::next() {
    if (rest_.empty())
        return std::nullopt;
    const Line line{rest_.substr(0, lineLength(rest_)), number_++};
    rest_.remove_prefix(line.text.size());
    if (!rest_.empty())
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::string_view trimmedRight(std::string_view text) {
    for (;; text.remove_suffix(noBreakSpace.size())) {
        while (!text.empty() && isWhiteSpace(text.back()))
            text.remove_suffix(1);
        if (!text.ends_with(noBreakSpace))
            return text;
    }
}

std::string_view trimmed(std::string_view text) {
    for (;; text.remove_prefix(noBreakSpace.size())) {
        text.remove_prefix(std::ranges::find_if_not(text, isWhiteSpace) - text.begin());
        if (!text.starts_with(noBreakSpace))
            return trimmedRight(text);
    }
}

bool sameName(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, lower, lower);
}

std::optional<int> toInteger(std::string_view text) {
    bool valid = false;
    const int number = QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).toInt(&valid, 10);
    return valid && text.find('\0') == std::string_view::npos ? std::optional(number) : std::nullopt;
}

} // namespace skn
