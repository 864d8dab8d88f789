#include "levels/move_lines.hpp"

#include "levels/move_text.hpp"
#include "levels/pasted_text.hpp"
#include "levels/spelled_moves.hpp"
#include "levels/text_lines.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

/// Patterns see only this much of a line, so that a long one costs them nothing.
constexpr std::size_t longestRemark = 100;

/// The text without a score at its end, such as "(2 moves, 2 pushes)" or "2/2".
std::string_view withoutScore(std::string_view text) {
    static const QRegularExpression score(
        R"([\s;,(\[-]++(?:(?:\d++(?:/\d++)++|\d++ ?(?:moves?|steps?|push(?:es)?)|(?:moves|pushes):? ?\d++))"
        R"((?:[\s,;/]|and)*+)++[)\]]?\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    const std::string_view end = text.substr(text.size() - std::min(text.size(), longestRemark));
    if (end.find_first_of("0123456789") != std::string_view::npos)
        text.remove_suffix(score.match(toQString(end)).capturedLength());
    return text;
}

std::optional<MovesLine> spelledLineOf(std::string_view line, bool headed) {
    const std::size_t colon = headed ? line.substr(0, longestRemark).rfind(':') : std::string_view::npos;
    const std::string_view text = line.substr(colon + 1);
    std::optional<std::string> moves = spelledMovesOf(text);
    if (!moves && colon != std::string_view::npos)
        moves = spelledMovesOf(withoutScore(text));
    if (!moves)
        return std::nullopt;
    return MovesLine{std::string(headed ? withoutSemicolon(line.substr(0, colon)) : ""), std::move(*moves),
                     true};
}

} // namespace

bool isMovesHeading(std::string_view line) {
    static const QRegularExpression heading(
        R"(^[;\s]*((best )?solution|save ?game|snapshot|moves)(?![a-z]| *(name|comment)))",
        QRegularExpression::CaseInsensitiveOption);
    // Most lines are ruled out by their first letters, far faster than by the pattern.
    const auto startsLine = [start = withoutSemicolon(line).substr(0, 2)](std::string_view letters) {
        return sameName(start, letters);
    };
    return std::ranges::any_of(std::array{"be", "so", "sa", "sn", "mo"}, startsLine) &&
           toQString(line.substr(0, longestRemark)).contains(heading);
}

std::optional<std::string_view> solutionAfter(std::string_view line) {
    static const QRegularExpression heading(
        R"(^[;\s]*(best )?solution(/moves|/pushes)?[\s\d/#]*(\([ -'*-~]*\))? *(:|$))",
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype size =
        isMovesHeading(line) ? heading.match(toQString(line.substr(0, longestRemark))).capturedLength() : 0;
    if (size == 0)
        return std::nullopt;
    return trimmed(withoutScore(line.substr(size)));
}

std::optional<MovesLine> movesLineOf(std::string_view line) {
    std::optional<std::string> plain = asPlainAscii(line);
    if (!plain)
        return spelledLineOf(line, isMovesHeading(line));
    if (hasOnlyMoveCharacters(*plain))
        return MovesLine{.moves = std::move(*plain)};
    const bool headed = isMovesHeading(*plain);
    if (!headed && !hasOnlyMoveCharacters(std::string_view(*plain).substr(0, 1)))
        return spelledLineOf(*plain, headed);
    const std::string_view text = withoutScore(*plain);
    const std::size_t colon = headed ? text.substr(0, longestRemark).rfind(':') : std::string_view::npos;
    const std::string_view moves = text.substr(colon + 1);
    if (!looksLikeMoves(moves))
        return spelledLineOf(*plain, headed);
    return MovesLine{std::string(headed ? withoutSemicolon(text.substr(0, colon)) : ""), std::string(moves)};
}

} // namespace skn
