#include "levels/board_rows.hpp"

#include "io/limits.hpp"
#include "io/lines.hpp"
#include "levels/budget.hpp"
#include "levels/foreign_boards.hpp"
#include "levels/pasted_text.hpp"
#include "levels/run_length.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {

static_assert(limits::boardSide == Board::longestSide);
namespace {

using RowList = std::vector<std::string>;

bool isRunLengthCharacter(char character) {
    return (character >= '0' && character <= '9') || character == '(' || character == ')' || character == '|';
}

bool holdsAnyOf(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// The line with indenting tabs as spaces; nothing if it is not board text.
std::optional<std::string> asBoardText(std::string_view pasted) {
    constexpr std::size_t tabStop = 8;
    const std::string plain = asPlainAscii(pasted).value_or("");
    const std::string_view line = trimmedRight(plain);
    std::string text;
    text.reserve(line.size());
    bool indenting = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        indenting = indenting && (line[at] == ' ' || line[at] == '\t') && at < limits::boardSide;
        if (line[at] == '\t' && indenting) {
            text.append(tabStop - text.size() % tabStop, ' ');
        } else if (Board::isSquare(line[at]) || isRunLengthCharacter(line[at])) {
            text += line[at];
        } else {
            return std::nullopt;
        }
    }
    return text;
}

Result<RowList> splitRows(std::string_view text, const Place& place) {
    RowList rows;
    while (!text.empty()) {
        if (std::ssize(rows) == limits::boardSide)
            return boardTooLarge(place);
        rows.emplace_back(text.substr(0, text.find('|')));
        text.remove_prefix(std::min(rows.back().size() + 1, text.size()));
    }
    return rows;
}

/// A date or a serial number, as in "*** 20240101 ***" or "#1234567 (3)". As a count it would fit no board.
bool hasLongNumberAsWord(std::string_view text) {
    static const QRegularExpression number(R"((^#| )\d{4,}( |-\d))");
    constexpr std::size_t longestTitle = 200;
    return text.size() <= longestTitle && !holdsAnyOf(text, "|") && toQString(text).contains(number);
}

/// A title between marks, such as "## 1 ##". Some could be read as run lengths, but no program writes those
/// so.
bool isMarkedHeading(std::string_view text) {
    static const QRegularExpression heading(
        R"(^(?:[#*]+ +\d+(?: +[#*]+)?|([#*]{2,})(?:\d+| +(?:\d[\d./-]*|[A-Z][a-z]{2}[^#]*) +)\1)$)");
    constexpr std::size_t longestHeading = 100;
    return text.size() <= longestHeading && (text.starts_with('#') || text.starts_with('*')) &&
           toQString(text).contains(heading);
}

Result<RowList> encodedRows(std::string_view text, const Place& place) {
    const bool surelyBoard = holdsAnyOf(text, "#*");
    // Without a wall it can only be an empty row. This keeps titles such as "1." or "3B" text.
    if ((!surelyBoard && holdsAnyOf(text, "@+$.pPbB")) || hasLongNumberAsWord(text) ||
        isMarkedHeading(trimmed(text)))
        return RowList{};
    constexpr qint64 largestBoard = qint64{limits::boardSide} * (limits::boardSide + 1);
    const auto expanded = expandRunLengths(text, surelyBoard ? largestBoard : limits::boardSide);
    if (expanded)
        return splitRows(*expanded, place);
    if (!surelyBoard || expanded.error() == RunLengthFault::Malformed)
        return RowList{};
    return expanded.error() == RunLengthFault::TooDeep ? groupsTooDeep(place) : boardTooLarge(place);
}

} // namespace

Result<RowList> rowsOf(std::string_view line, const Place& place) {
    std::optional<std::string> text = asBoardText(line);
    if (!text || trimmed(*text).empty())
        return RowList{};
    if (std::ranges::any_of(*text, isRunLengthCharacter))
        return encodedRows(*text, place);
    // A list in braces would copy the row.
    RowList rows;
    rows.push_back(std::move(*text));
    return rows;
}

bool isSolidRow(std::string_view row) {
    const std::size_t first = row.find_first_not_of(" -_");
    const auto isSolid = [](char square) { return square == '#' || square == '*' || square == 'B'; };
    return first != std::string_view::npos && isSolid(row[first]) &&
           isSolid(row[row.find_last_not_of(" -_")]);
}

bool hasWallsOfRow(std::string_view line) {
    line = trimmed(line);
    const std::size_t last = line.rfind('#');
    return line.starts_with('#') && last >= 2 && !holdsWord(line.substr(0, last)) && !isMarkedHeading(line);
}

bool isMereDrawing(const Board& board) {
    return !board.man() &&
           std::ranges::none_of(board.rows(), [](const std::string& row) { return holdsAnyOf(row, "@+$."); });
}

bool resemblesRow(std::string_view line) {
    const std::optional<std::string> plain = asPlainAscii(line);
    line = trimmed(plain ? std::string_view(*plain) : line);
    if (isMarkedHeading(line))
        return false;
    const auto squares =
        std::ranges::count_if(line, [](char byte) { return Board::isSquare(byte) || byte == '\t'; });
    const auto pieces = std::ranges::count_if(line, [](char byte) { return holdsAnyOf({&byte, 1}, "#@$"); });
    const auto countsWalls = [](char one, char next) { return isRunLengthCharacter(one) && next == '#'; };
    const bool encoded = std::ranges::adjacent_find(line, countsWalls) != line.end();
    const auto counts = encoded ? std::ranges::count_if(line, isRunLengthCharacter) : 0;
    return (pieces >= 2 && (squares + counts) * 5 >= std::ssize(line) * 3) ||
           (pieces == 1 && squares == std::ssize(line));
}

} // namespace skn
