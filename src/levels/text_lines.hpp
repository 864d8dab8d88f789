#pragma once

#include "io/lines.hpp"

namespace skn {

/// A line of a level file, with mail quoting taken off.
struct TextLine {
    enum class Kind {
        Blank,
        Hidden,  ///< Starts with "::", or is a tag such as `[code]`.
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
/// The line without white space and a leading `;`.
std::string_view withoutSemicolon(std::string_view line);

} // namespace skn
