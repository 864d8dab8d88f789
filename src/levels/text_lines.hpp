#pragma once

#include "io/lines.hpp"

namespace skn {

/// A line of a level file, with mail quoting taken off.
struct TextLine {
    enum class Kind {
        Blank,
        Remark,  ///< Starts with "::".
        Tag,     ///< Such as `[code]`, or a fence.
        Comment, ///< From `Comment:` to `Comment-End:`.
        Text,
    };
    Kind kind = Kind::Blank;
    std::string_view text;
    int number = 0;
};

class TextLineReader {
public:
    explicit TextLineReader(std::string_view text);
    std::optional<TextLine> next();

private:
    std::string_view unquoted(std::string_view line) const;
    bool commentEndFollows() const;
    TextLine nextPart();

    LineReader lines_;
    Line unread_; ///< What is left of a line that holds tags.
    bool quotedMail_;
    bool inComment_ = false;
    bool tagSeen_ = false;
};

/// A `Key: value` note.
struct Note {
    std::string_view key;
    std::string_view value;
};

/// Nothing unless the key is a known one, so that "Chapter: One" stays a title.
std::optional<Note> noteOf(std::string_view line);
bool opensComment(const std::optional<Note>& note);
bool closesComment(const std::optional<Note>& note);
/// Within a comment, a line that would open or close one is written with this before it.
inline constexpr std::string_view commentEscape = "- ";
bool needsEscape(std::string_view line);
std::string_view withoutEscape(std::string_view line);
/// The title in a Markdown heading such as "## Door"; any other line as it is.
std::string_view withoutHeadingMarks(std::string_view line);
/// The line without white space and a leading `;`.
std::string_view withoutSemicolon(std::string_view line);

} // namespace skn
