#include "levels/pasted_text.hpp"

#include "io/lines.hpp"

#include <algorithm>
#include <array>

namespace skn {
namespace {

bool isAsciiByte(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t size = 1;
    while (size < std::min<std::size_t>(text.size(), 4) && (text[size] & 0xC0) == 0x80)
        ++size;
    return text.substr(0, size);
}

// One character at a time, because normalising a long run of combining marks takes quadratic time.
std::string plainForm(std::string_view character) {
    if (isAsciiByte(character.front()))
        return std::string(character);
    const QString text = toQString(character);
    if (QChar::category(char32_t{text.toUcs4().value(0)}) == QChar::Other_Format)
        return {};
    return text.normalized(QString::NormalizationForm_KC).toStdString();
}

/// A fence with the name of its language, or the code around a string that holds a whole board.
std::string_view markAtEdge(std::string_view line) {
    constexpr std::size_t longestFence = 100;
    const std::string_view text = line.size() > longestFence ? std::string_view() : trimmed(line);
    if (text.starts_with("```") || text.starts_with("~~~")) {
        const std::string_view info =
            trimmed(text.substr(std::min(text.find_first_not_of("`~"), text.size())));
        const auto isLetter = [](char each) { return (each | 0x20) >= 'a' && (each | 0x20) <= 'z'; };
        if (info.empty() || ((isLetter(info[0]) || info[0] == '{') &&
                             info.find_first_of(text[0] == '~' ? "`~| " : "`~|") == std::string_view::npos))
            return text;
    }
    const std::size_t quote = text.find_first_of("`\"");
    if (quote == std::string_view::npos || text.find_first_of("`\"", quote + 1) != std::string_view::npos)
        return {};
    const std::string_view before = trimmed(text.substr(0, quote));
    if (trimmed(text.substr(quote + 1)).starts_with("##"))
        return text.substr(0, quote + 1);
    return before.ends_with("##") ? text.substr(quote) : std::string_view();
}

} // namespace

std::optional<std::string> asPlainAscii(std::string_view text) {
    std::string plain;
    for (;;) {
        const auto ascii =
            static_cast<std::size_t>(std::ranges::find_if_not(text, isAsciiByte) - text.begin());
        plain += text.substr(0, ascii);
        text.remove_prefix(ascii);
        if (text.empty())
            return plain;
        const std::string form = plainForm(firstCharacter(text));
        if (!std::ranges::all_of(form, isAsciiByte))
            return std::nullopt;
        plain += form;
        text.remove_prefix(firstCharacter(text).size());
    }
}

std::string_view withoutLeadingInvisibles(std::string_view line) {
    while (!line.empty() && !isAsciiByte(line.front()) && plainForm(firstCharacter(line)).empty())
        line.remove_prefix(firstCharacter(line).size());
    return line;
}

std::string_view afterQuoteMarks(std::string_view line) {
    // The spaces after the last mark stay, since they may be the row's own.
    for (std::string_view rest = line; !rest.empty();) {
        const std::string form = plainForm(firstCharacter(rest));
        rest.remove_prefix(firstCharacter(rest).size());
        if (form == ">" || form == "|")
            line = rest;
        else if (!form.empty() && form != " ")
            break;
    }
    return line;
}

std::string_view findCodeTag(std::string_view line) {
    constexpr auto names = std::to_array<std::string_view>(
        {"code", "font", "param", "pre", "quote", "size", "soko", "sokojava", "tt"});
    constexpr std::size_t longestTag = 60;
    if (const std::string_view mark = markAtEdge(line); !mark.empty())
        return mark;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto isTripled = [&](char mark) {
            return line[at] == mark && line.substr(at, 3) == std::string(3, mark);
        };
        if (isTripled('`') || isTripled('"') || isTripled('\''))
            return line.substr(at, 3);
        if (line[at] != '[' && line[at] != '<')
            continue;
        const std::size_t end = line.substr(at, longestTag).find(line[at] == '[' ? ']' : '>');
        if (end == std::string_view::npos)
            continue;
        std::string_view name = line.substr(at + 1, end - 1);
        name.remove_prefix(name.starts_with('/') ? 1 : 0);
        name = name.substr(0, name.find('='));
        if (std::ranges::any_of(names, [name](std::string_view known) { return sameName(name, known); }))
            return line.substr(at, end + 1);
    }
    return {};
}

} // namespace skn
