#include "levels/string_literals.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Where the first of the marks stands that no backslash escapes.
std::size_t findUnescaped(std::string_view text, std::string_view marks) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1)
        if (marks.find(text[at]) != std::string_view::npos)
            return at;
    return std::string_view::npos;
}

/// Whether what follows this code on its line is a comment, in one of the usual languages.
bool startsComment(std::string_view code) {
    const auto holds = [code](std::string_view mark) { return code.find(mark) != std::string_view::npos; };
    const std::size_t block = code.rfind("/*");
    return holds("//") || holds("# ") || holds("-- ") || trimmed(code) == "#" ||
           (block != std::string_view::npos && code.find("*/", block) == std::string_view::npos);
}

std::string unescaped(std::string_view text) {
    if (text.find('\\') == std::string_view::npos)
        return std::string(text);
    const QString escaped = toQString(text);
    QString plain;
    for (qsizetype at = 0; at < escaped.size(); ++at) {
        if (escaped[at] != u'\\' || at + 1 == escaped.size()) {
            plain += escaped[at];
            continue;
        }
        const QChar letter = escaped[++at];
        bool isCode = false;
        const ushort code = letter == u'u' ? escaped.mid(at + 1, 4).toUShort(&isCode, 16) : ushort{0};
        at += isCode ? 4 : 0;
        if (isCode)
            plain += QChar(code);
        else if (letter == u'n' || letter == u't')
            plain += letter == u'n' ? u'\n' : u'\t';
        else if (letter != u'r')
            plain += letter;
    }
    return plain.toStdString();
}

} // namespace

std::optional<StringLiteral> StringLiteralReader::next() {
    std::string_view& rest = unread_.text;
    for (;;) {
        const std::size_t open = findUnescaped(rest, "\"'`");
        if (open == std::string_view::npos || startsComment(rest.substr(0, open))) {
            const std::optional<Line> line = lines_.next();
            if (!line)
                return std::nullopt;
            unread_ = *line;
            continue;
        }
        const std::string_view quote = rest.substr(open, 1);
        rest.remove_prefix(open + 1);
        // A mark without a partner is an apostrophe in a comment.
        const std::size_t size = findUnescaped(rest, quote);
        if (size == std::string_view::npos)
            continue;
        StringLiteral literal{
            unescaped(rest.substr(0, size)), {previousEnd_, quote.data()}, false, unread_.number};
        rest.remove_prefix(size + 1);
        previousEnd_ = rest.data();
        const std::string_view after = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
        literal.isKey = after.starts_with(':') || after.starts_with("=>");
        return literal;
    }
}

} // namespace skn
