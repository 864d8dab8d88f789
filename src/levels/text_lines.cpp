#include "levels/text_lines.hpp"

#include <algorithm>

namespace skn {
namespace {

std::string_view afterQuoteMarks(std::string_view line) {
    const std::string_view marks = line.substr(0, line.find_first_not_of("> "));
    return line.substr(marks.find_last_of('>') + 1);
}

// A title may start with ">" too, so the marks only go if they stand before a wall somewhere.
bool quotesABoard(std::string_view text) {
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next())
        if (trimmed(line->text).starts_with('>') &&
            afterQuoteMarks(line->text).find("##") != std::string_view::npos)
            return true;
    return false;
}

bool opensComment(const std::optional<Note>& note) {
    return note && sameName(note->key, "Comment");
}

bool closesComment(const std::optional<Note>& note) {
    return note && (sameName(note->key, "Comment-End") || sameName(note->key, "Comment_End"));
}

bool isBlank(std::string_view text) {
    return text.empty() || text == "~" || text == std::string_view("\0", 1);
}

} // namespace

std::string_view withoutSemicolon(std::string_view line) {
    line = trimmed(line);
    return line.starts_with(';') ? trimmed(line.substr(1)) : line;
}

std::optional<Note> noteOf(std::string_view line) {
    line = withoutSemicolon(line);
    const std::size_t colon = line.find(':');
    const auto isLetter = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    };
    if (colon == std::string_view::npos || !isLetter(line.front()))
        return std::nullopt;
    // A key has no digits, so "Level 3: The Well" stays a title.
    const std::string_view key = trimmed(line.substr(0, colon));
    const auto fitsKey = [&](char byte) {
        return isLetter(byte) || std::string_view(" -_'/").find(byte) != std::string_view::npos;
    };
    if (!std::ranges::all_of(key, fitsKey))
        return std::nullopt;
    return Note{key, trimmed(line.substr(colon + 1))};
}

TextLineReader::TextLineReader(std::string_view text) : lines_(text), quotedMail_(quotesABoard(text)) {}

std::string_view TextLineReader::unquoted(std::string_view line) const {
    // Files that were joined with `cat` keep their byte order marks.
    if (line.starts_with("\xEF\xBB\xBF"))
        line.remove_prefix(3);
    return quotedMail_ ? afterQuoteMarks(line) : line;
}

// A `Comment:` without an end of its own is a note of one line, and must not swallow the levels after it.
bool TextLineReader::commentEndFollows() const {
    LineReader ahead = lines_;
    while (const std::optional<Line> line = ahead.next()) {
        const std::optional<Note> note = noteOf(unquoted(line->text));
        if (opensComment(note) || closesComment(note))
            return closesComment(note);
    }
    return false;
}

std::optional<TextLine> TextLineReader::next() {
    using Kind = TextLine::Kind;
    const std::optional<Line> raw = lines_.next();
    if (!raw)
        return std::nullopt;
    TextLine line{Kind::Text, trimmedRight(unquoted(raw->text)), raw->number};
    const std::optional<Note> note = noteOf(line.text);
    if (inComment_ || (opensComment(note) && commentEndFollows())) {
        line.kind = Kind::Comment;
        inComment_ = !closesComment(note);
    } else if (isBlank(trimmed(line.text))) {
        line.kind = Kind::Blank;
    } else if (trimmed(line.text).starts_with("::")) {
        line.kind = Kind::Hidden;
    }
    return line;
}

} // namespace skn
