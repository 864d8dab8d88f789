#pragma once

#include "levels/level.hpp"

#include <string_view>

namespace skn {

/// What a passage says under one key, `Title:` or `Author:`.
struct KeyedValue {
    /// The first value, unless it stands below moves. By the SOK rules it is about the board above.
    std::string_view own;
    /// The last value that is placed as if it were about the board below.
    std::string_view forNext;

    /// Whether one line gave both, so that it has to be given to one board or the other.
    bool isShared() const { return !forNext.empty() && own.data() == forNext.data(); }
};

/// Where a board stands.
struct BoardSource {
    std::string_view text;
    bool hasOwnSymbols = false; ///< It was read by the user's legend.
};

/// The text between two boards, or before the first, or after the last. Which board its parts are about can
/// only be told from the whole file.
struct Passage {
    KeyedValue title;
    KeyedValue author;
    std::string_view numberBelow; ///< `; N` directly below the board above.
    std::string titleLine;        ///< The line that names the board below.
    std::string_view titleSource; ///< Where it stands, which may be on two lines.
    BoardSource boardBelow;
    std::vector<std::string_view> remarks;
    std::string notes;
    std::string notesAfterTitle; ///< Those after `title.forNext`, which go where it goes.
    std::vector<SavedMoves> saves;
    std::vector<std::string_view> saveSources; ///< One for each of them.
};

} // namespace skn
