#include "levels/slc_elements.hpp"

#include "io/lines.hpp"

#include <algorithm>

namespace skn {
namespace {

std::size_t after(std::string_view text, std::string_view mark, std::size_t from) {
    const std::size_t at = text.find(mark, from);
    return at == std::string_view::npos ? text.size() : at + mark.size();
}

/// The end of the tag, comment or the like that starts at `at`. A DOCTYPE ends where its declarations start.
std::size_t endOfMarkup(std::string_view text, std::size_t at) {
    for (const auto& [open, close] : {std::pair("<!--", "-->"), {"<![CDATA[", "]]>"}, {"<?", "?>"}})
        if (text.substr(at).starts_with(open))
            return after(text, close, at + std::string_view(open).size());
    while (at < text.size() && text[at] != '>' && text[at] != '[')
        at = text[at] == '"' || text[at] == '\'' ? after(text, text.substr(at, 1), at + 1) : at + 1;
    return std::min(at + 1, text.size());
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

std::vector<const XmlElement*> XmlElement::all(std::string_view childName) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : children)
        if (sameName(child.name, childName))
            found.push_back(&child);
    return found;
}

std::optional<Span> XmlElement::attribute(std::string_view text, std::string_view attributeName) const {
    text = text.substr(0, startTag.end);
    for (std::size_t at = text.find_first_of(" \t\r\n", startTag.begin); at < text.size();) {
        const std::size_t open = text.find_first_of("\"'", at);
        if (open == std::string_view::npos)
            break;
        const Span value{open + 1, after(text, text.substr(open, 1), open + 1) - 1};
        const std::string_view key = Span{at, open}.in(text);
        const std::size_t first = key.find_first_not_of(" \t\r\n");
        if (sameName(withoutPrefix(key.substr(first, key.find_first_of("= \t\r\n", first) - first)),
                     attributeName))
            return value;
        at = value.end + 1;
    }
    return std::nullopt;
}

XmlElement rootElementOf(std::string_view text) {
    constexpr std::size_t deepest = 4;
    std::vector<XmlElement> open(1);
    for (std::size_t at = text.find('<'); at < text.size();) {
        const Span tag{at, endOfMarkup(text, at)};
        at = text.find('<', tag.end);
        const std::string_view inside = tag.in(text).substr(1);
        if (inside.starts_with('!') || inside.starts_with('?'))
            continue;
        if (!inside.starts_with('/'))
            open.push_back({withoutPrefix(inside.substr(0, inside.find_first_of(" \t\r\n/>"))),
                            tag,
                            tag,
                            {tag.end, tag.end},
                            {}});
        if ((!inside.starts_with('/') && !inside.ends_with("/>")) || open.size() == 1)
            continue;
        XmlElement closed = std::move(open.back());
        open.pop_back();
        closed.whole.end = tag.end;
        closed.content.end = std::max(closed.content.begin, tag.begin);
        if (open.size() <= deepest)
            open.back().children.push_back(std::move(closed));
    }
    return open.front().children.empty() ? XmlElement{} : std::move(open.front().children.front());
}

} // namespace skn
