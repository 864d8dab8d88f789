#include "levels/text_lines.hpp"

#include "levels/pasted_text.hpp"

#include <algorithm>
#include <array>

namespace skn {
namespace {

// A title may start with ">" too, so the marks only go if they stand before a wall somewhere.
bool quotesABoard(std::string_view text) {
    bool inComment = false;
    bool found = false;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view whole = trimmed(line->text);
        const std::string_view rest = afterQuoteMarks(whole);
        found = found || (rest.size() < whole.size() && (rest.find("##") != std::string_view::npos ||
                                                         rest.find("#|") != std::string_view::npos ||
                                                         sameName(trimmed(rest).substr(0, 5), "[soko")));
        // What a closed comment block quotes says nothing about the file.
        const std::optional<Note> note = noteOf(whole);
        if (found && (!inComment || opensComment(note)))
            return true;
        found = found && !closesComment(note);
        inComment = (inComment || opensComment(note)) && !closesComment(note);
    }
    return found;
}

bool isBlank(std::string_view line) {
    const std::optional<std::string> plain = asPlainAscii(line);
    if (!plain)
        return false;
    const std::string_view text = trimmed(*plain);
    return text.empty() || text == "~" || text == std::string_view("\0", 1);
}

template <class Names>
bool isAmong(std::string_view word, const Names& names) {
    return std::ranges::any_of(names, [word](const char* each) { return sameName(word, each); });
}

/// "Date of Last Change" and "Author's note" are keys, and "Date Night" is none.
bool isLongerKey(std::string_view key, std::string_view value) {
    constexpr std::array families{"author", "comment", "date", "optimizer", "solution", "solver"};
    constexpr std::array qualifiers{
        "",        "added",  "address", "by",       "change", "changed",  "comment", "comments",
        "created", "date",   "e",       "email",    "end",    "homepage", "info",    "last",
        "length",  "mail",   "metrics", "modified", "moves",  "name",     "note",    "notes",
        "of",      "pushes", "s",       "time",     "url",    "version",  "website"};
    const auto takeWord = [&key] {
        const std::string_view word = key.substr(0, key.find_first_of(" -_'/()"));
        key.remove_prefix(std::min(key.size(), word.size() + 1));
        return word;
    };
    const std::string_view first = takeWord();
    if (!isAmong(first, families))
        return sameName(first, "copyright");
    // A date or a time shows a key, whatever it is called.
    if (std::ranges::count_if(value, [](char each) { return each >= '0' && each <= '9'; }) >= 4)
        return true;
    while (!key.empty())
        if (!isAmong(takeWord(), qualifiers))
            return false;
    return true;
}

bool isKnownKey(std::string_view key, std::string_view value) {
    // These need a number, so "Time: the Sequel" is a title.
    constexpr std::array measures{"moves", "pushes", "time", "version"};
    constexpr std::array keys{"best solution", "boxorder", "collection", "description", "difficulty",
                              "e-mail",        "email",    "goalorder",  "homepage",    "http",
                              "https",         "id",       "licence",    "license",     "note",
                              "notes",         "savegame", "set",        "snapshot",    "source",
                              "title",         "url",      "view",       "website"};
    if (isAmong(key, measures))
        return value.empty() || value.find_first_of("0123456789") != std::string_view::npos;
    return isAmong(key, keys) || isLongerKey(key, value);
}

} // namespace

bool opensComment(const std::optional<Note>& note) {
    return note && sameName(note->key, "Comment");
}

bool closesComment(const std::optional<Note>& note) {
    return note && (sameName(note->key, "Comment-End") || sameName(note->key, "Comment_End"));
}

std::string_view withoutSemicolon(std::string_view line) {
    line = trimmed(line);
    return line.starts_with(';') ? trimmed(line.substr(1)) : line;
}

bool needsEscape(std::string_view line) {
    while (line.starts_with(commentEscape))
        line.remove_prefix(commentEscape.size());
    const std::optional<Note> note = noteOf(afterQuoteMarks(withoutLeadingInvisibles(line)));
    return opensComment(note) || closesComment(note);
}

std::string_view withoutEscape(std::string_view line) {
    return line.starts_with(commentEscape) && needsEscape(line) ? line.substr(commentEscape.size()) : line;
}

std::string_view withoutHeadingMarks(std::string_view line) {
    const std::size_t marks = line.find_first_not_of('#');
    const bool isHeading = marks > 0 && marks <= 6 && line[marks] == ' ' && !line.ends_with('#');
    return isHeading ? trimmed(line.substr(marks)) : line;
}

std::optional<Note> noteOf(std::string_view line) {
    line = withoutSemicolon(line);
    // The rules of numbered boxes are written without a colon.
    for (const std::string_view rule : {"boxorder ", "goalorder "})
        if (sameName(line.substr(0, rule.size()), rule))
            return Note{trimmed(rule), line.substr(rule.size())};
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    // A key has no digits, so "Date 3: The Well" stays a title.
    const std::string_view key = trimmed(line.substr(0, colon));
    const std::string_view value = trimmed(line.substr(colon + 1));
    if (!isKnownKey(key, value) || key.find_first_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return Note{key, value};
}

TextLineReader::TextLineReader(std::string_view text) : lines_(text), quotedMail_(quotesABoard(text)) {}

std::string_view TextLineReader::unquoted(std::string_view line) const {
    // Files that were joined with `cat` keep their byte order marks, which are among these.
    line = withoutLeadingInvisibles(line);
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

// A tag may touch a board, so it counts as a line of its own.
TextLine TextLineReader::nextPart() {
    using Kind = TextLine::Kind;
    const std::string_view tag = findCodeTag(unread_.text);
    const std::size_t before = tag.empty() ? unread_.text.size() : tag.data() - unread_.text.data();
    const std::string_view part = unread_.text.substr(0, before > 0 ? before : tag.size());
    unread_.text.remove_prefix(part.size());
    tagSeen_ = true;
    return {before == 0 || isBlank(part) ? Kind::Tag : Kind::Text, trimmedRight(part), unread_.number};
}

std::optional<TextLine> TextLineReader::next() {
    using Kind = TextLine::Kind;
    if (!unread_.text.empty())
        return nextPart();
    const std::optional<Line> raw = lines_.next();
    if (!raw)
        return std::nullopt;
    TextLine line{Kind::Text, trimmedRight(unquoted(raw->text)), raw->number};
    const std::optional<Note> note = noteOf(line.text);
    if (inComment_ || (opensComment(note) && commentEndFollows())) {
        line.kind = Kind::Comment;
        inComment_ = !closesComment(note);
        // A mark of direction at the start of a line is a part of the note.
        if (!quotedMail_ && !opensComment(note) && !closesComment(note))
            line.text = trimmedRight(raw->text);
    } else if (isBlank(line.text)) {
        line.kind = Kind::Blank;
    } else if (trimmed(line.text).starts_with("::")) {
        line.kind = Kind::Remark;
    } else if (const std::string_view tag = findCodeTag(line.text);
               // A note's value is the author's own text, but the tag that closes the post may end it.
               !tag.empty() && (!note || (tagSeen_ && tag.starts_with("[/") && line.text.ends_with(tag)))) {
        unread_ = {line.text, line.number};
        return nextPart();
    }
    return line;
}

} // namespace skn
