#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

namespace skn {

struct Line {
    std::string_view text; ///< Without its line end.
    int number = 0;
};

/// Walks over lines that end in CRLF, LF or CR, without copying them.
class LineReader {
public:
    explicit LineReader(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber) {}

    std::optional<Line> next();
    /// What follows the last line that was read.
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    int number_;
};

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Text copied from a web page has these where spaces were meant.
inline constexpr std::string_view noBreakSpace = "\xC2\xA0";

std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);
/// Compares without regard to the case of ASCII letters.
bool sameName(std::string_view one, std::string_view other);
/// A decimal number, which may have a sign and leading zeros.
std::optional<int> toInteger(std::string_view text);

} // namespace skn
