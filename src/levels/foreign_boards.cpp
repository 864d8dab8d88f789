#include "levels/foreign_boards.hpp"

#include "io/limits.hpp"
#include "sokoban/board.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace skn {
namespace {

bool isKnownSymbol(char32_t symbol) {
    return symbol < 0x80 && Board::isSquare(static_cast<char>(symbol));
}

} // namespace

// Four small letters, three of which differ. Rows in letters repeat theirs, or have capitals.
bool holdsWord(std::string_view text) {
    unsigned letters = 0;
    int length = 0;
    for (const char each : text) {
        const bool isSmall = each >= 'a' && each <= 'z';
        letters = isSmall ? letters | 1U << (each - 'a') : 0;
        length = isSmall ? length + 1 : 0;
        if (length >= 4 && std::popcount(letters) >= 3)
            return true;
    }
    return false;
}

std::optional<ForeignBoard> ForeignBoardFinder::add(const TextLine& line, std::string_view squares) {
    constexpr qint64 longestRow = qint64{4} * limits::boardSide;
    // Between walls that are letters, any row may look like a word.
    const bool hasLetterWall = rows_ > 0 && wall_ >= U'a' && wall_ <= U'z';
    if (line.kind != TextLine::Kind::Text || std::ssize(squares) > longestRow ||
        (!hasLetterWall && holdsWord(squares)))
        return end();
    if (rows_ == 0 && squares.size() < 3)
        return std::nullopt;
    Counts row;
    for (const char32_t symbol : toQString(squares).toUcs4())
        if (!QChar::isSpace(symbol) && !QChar::isMark(symbol))
            ++row[symbol];
    const auto walls = row.find(wall_);
    std::optional<ForeignBoard> ended = walls == row.end() || walls->second < 2 ? end() : std::nullopt;
    if (rows_ == 0) {
        // A top row holds walls, and perhaps the outside or a separator.
        const auto most = std::ranges::max_element(row, {}, &Counts::value_type::second);
        if (row.empty() || row.size() > 2 || most->second < 3)
            return ended;
        wall_ = row.contains(U'#') ? U'#' : most->first;
        board_ = {.firstLine = line.number};
    }
    ++rows_;
    for (const auto& [symbol, count] : row) {
        counts_[symbol] += count;
        if (board_.line == 0 && !isKnownSymbol(symbol))
            board_.line = line.number;
    }
    return ended;
}

std::optional<ForeignBoard> ForeignBoardFinder::end() {
    // The seven kinds of square, the outside, and a separator.
    constexpr std::size_t mostSymbols = 9;
    const Counts counts = std::exchange(counts_, {});
    if (std::exchange(rows_, 0) < 3 || board_.line == 0 || counts.size() < 3 || counts.size() > mostSymbols ||
        std::ranges::count(counts, 1, &Counts::value_type::second) == 0)
        return std::nullopt;
    for (const auto& each : counts)
        if (!isKnownSymbol(each.first))
            board_.symbols << QString::fromUcs4(&each.first, 1);
    return board_;
}

} // namespace skn
