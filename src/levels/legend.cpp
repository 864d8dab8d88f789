#include "levels/legend.hpp"

#include "io/limits.hpp"
#include "sokoban/board.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

/// Follows some emoji, or does not, by the whim of the keyboard.
constexpr std::string_view emojiSelector = "\xEF\xB8\x8F";

} // namespace

Result<Legend> Legend::parse(const QString& text) {
    static const QRegularExpression pair(R"(\G *?(\X) *=(?: *([#@+$*._-]) *| +)(?:,|\z))");
    Legend legend;
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch found = pair.match(text, at);
        const std::string symbol = found.captured(1).remove(QChar(0xFE0F)).toStdString();
        if (symbol.empty())
            return fail(
                Code::Usage, {},
                i18n("the legend cannot be read from {} on; expected pairs such as X=#,o=$, each with "
                     "one symbol of the file and one of #@+$*.- or a space",
                     quoted(text.mid(at))));
        const char square = found.capturedLength(2) > 0 ? found.captured(2).front().toLatin1() : ' ';
        if (std::ranges::any_of(legend.meanings_, [&](const auto& known) { return known.first == symbol; }))
            return fail(Code::Usage, {}, i18n("the legend names {} twice", quoted(found.captured(1))));
        legend.meanings_.emplace_back(symbol, square);
        at = found.capturedEnd();
    }
    return legend;
}

const Legend& Legend::ofMf8() {
    static const Legend legend = parse("H=#,h=#,a=@,A=@,x=+,X=+").value();
    return legend;
}

std::string Legend::appliedTo(std::string_view line) const {
    std::string squares;
    while (!line.empty()) {
        const auto meaning = std::ranges::find_if(
            meanings_, [line](const auto& each) { return line.starts_with(each.first); });
        squares += meaning == meanings_.end() ? line.front() : meaning->second;
        line.remove_prefix(meaning == meanings_.end() ? 1 : meaning->first.size());
        line.remove_prefix(line.starts_with(emojiSelector) ? emojiSelector.size() : 0);
    }
    return squares;
}

bool Legend::wouldSpoil(std::span<const std::string> rows) const {
    std::vector<std::string> applied;
    for (const std::string& row : rows) {
        if (row.find_first_not_of("#@+$*. -_") != std::string::npos || std::ssize(row) > limits::boardSide)
            return false;
        applied.push_back(appliedTo(row));
    }
    return Board::fromRows(rows).problems().empty() && !Board::fromRows(applied).problems().empty();
}

} // namespace skn
