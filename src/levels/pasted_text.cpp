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
    constexpr std::array<std::string_view, 4> names{"code", "pre", "tt", "quote"};
    constexpr std::size_t longestTag = 60;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '`' && line.substr(at).starts_with("```"))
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
