#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace skn {

/// Where a text file says each thing about one level. A view is empty if the file does not say it.
struct LevelSource {
    std::string_view board;
    std::string_view title;       ///< The value that counts: a `Title:`, or one of the next two.
    std::string_view titleLine;   ///< Above the board.
    std::string_view numberBelow; ///< Only where every board has one.
    std::string_view author;
    std::vector<std::string_view> saves; ///< Each from its heading to its last move.
    bool hasOwnSymbols = false;          ///< The board can be read only with the user's legend.
};

/// The habits of a file that decide how all of it is read, and that new text must therefore follow.
struct TextHabits {
    bool numberedBelow = false;
    bool titlesAbove = false;
    bool authorsAbove = false;
    bool sharesTitle = false; ///< The title of the file is that of its only board too.
    bool movesAbove = false;

    friend bool operator==(TextHabits, TextHabits) = default;
};

/// What the reader saw where, so that a writer can change one thing and leave the rest.
struct TextLayout {
    /// The file in UTF-8.
    QByteArray saved;
    /// The same, with spaces in place of surplus CRs. All views point into this.
    QByteArray text;
    TextHabits habits;
    std::string_view title;
    std::string_view author;
    bool notesLevels = false; ///< Set by a caller who wants `levels` filled.
    std::vector<LevelSource> levels;
    /// The rows are strings in JSON or source code. Nothing else of the layout is known then.
    bool isCode = false;
};

/// From the start of one view to the end of a later one in the same text.
inline std::string_view spanning(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

} // namespace skn
