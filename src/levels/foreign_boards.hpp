#pragma once

#include "levels/text_lines.hpp"

#include <QStringList>

#include <map>

namespace skn {

/// Lines that have the shape of a board, in symbols that the reader does not know.
struct ForeignBoard {
    int firstLine = 0;
    int line = 0;        ///< Of the first unknown symbol.
    QStringList symbols; ///< The unknown ones.
};

/// Watches the lines that are no board for three or more that share a wall, hold no words, and have few
/// symbols, one of which stands only once, as a man does.
class ForeignBoardFinder {
public:
    /// The board that ended just above this line, if any.
    std::optional<ForeignBoard> add(const TextLine& line, std::string_view squares);
    std::optional<ForeignBoard> end();

private:
    using Counts = std::map<char32_t, int>;

    char32_t wall_ = 0;
    Counts counts_;
    int rows_ = 0;
    ForeignBoard board_;
};

/// Whether the text holds what can only be a word, such as "Level".
bool holdsWord(std::string_view text);

} // namespace skn
