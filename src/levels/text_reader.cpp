#include "levels/text_reader.hpp"

#include "levels/board_rows.hpp"
#include "levels/collection_builder.hpp"
#include "levels/foreign_boards.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace skn {
namespace {

/// The rows of a listing, in which each line starts with the next number; nothing for any other lines.
/// Read as run lengths, those numbers would push each row further to the right than the one above.
std::optional<std::vector<std::string>> rowsOfListing(std::span<const TextLine> lines) {
    static const QRegularExpression numbered(R"(^ *(\d+) ([^\d()|]+)$)");
    std::vector<std::string> rows;
    int previous = 0;
    for (const TextLine& line : lines) {
        if (line.text.find_first_of("0123456789") == std::string_view::npos)
            return std::nullopt;
        const QRegularExpressionMatch found = numbered.match(toQString(line.text));
        const int number = found.captured(1).toInt();
        const auto row = rowsOf(found.captured(2).toStdString(), {});
        if (!row || row->size() != 1 || (!rows.empty() && number != previous + 1))
            return std::nullopt;
        previous = number;
        rows.push_back(row->front());
    }
    return rows;
}

/// Finds the boards in a text, and hands them and all other lines to a CollectionBuilder.
class BoardFinder {
public:
    BoardFinder(const Legend& legend, const QString& file, CollectionBuilder& builder,
                ExpansionBudget& budget, Diagnostics& diagnostics)
        : legend_(legend), file_(file), diagnostics_(diagnostics), budget_(budget), builder_(builder) {}

    Status add(const TextLine& line) {
        const Place place{file_, line.number};
        SKN_TRY(rows, rowsIn(line, place));
        const auto solidRows = std::ranges::count_if(rows, isSolidRow);
        for (const std::string& row : rows)
            SKN_CHECK(rowBudget_.spend(std::ssize(row), place));
        if (rows.empty() || (run_.empty() && solidRows == 0)) {
            SKN_CHECK(endRun(line));
            return addText(line);
        }
        run_.push_back(line);
        std::ranges::move(rows, std::back_inserter(rows_));
        solidRows_ += solidRows;
        if (solidRows > 0)
            boardLines_ = run_.size();
        if (std::ssize(rows_) > qint64{2} * limits::boardSide)
            return boardTooLarge({file_, run_.front().number});
        return {};
    }

    Result<Collection> finish() {
        SKN_CHECK(endRun({}));
        noteForeign(foreignBoards_.end());
        SKN_TRY(collection, builder_.finish());
        const auto isPlayable = [](const Level& level) { return level.problems().empty(); };
        if (foreignCount_ > 0 && foreignCount_ >= collection.levels.size() &&
            std::ranges::none_of(collection.levels, isPlayable))
            return fail(Code::UnknownSymbols, {file_, firstForeign_.line}, unknownSymbols(firstForeign_));
        return std::move(collection);
    }

private:
    const Legend& legend() const { return mf8Tag_.empty() ? legend_ : Legend::ofMf8(); }

    Result<std::vector<std::string>> rowsIn(const TextLine& line, const Place& place) const {
        // A lone B above a board is its title, and no box outside its walls.
        if (line.kind != TextLine::Kind::Text || (run_.empty() && trimmed(line.text) == "B"))
            return {};
        if (legend().empty())
            return rowsOf(line.text, place);
        // Where a digit or a letter is the wall, a short title must not become the top row.
        const std::string squares = legend().appliedTo(line.text);
        return rowsOf(run_.empty() && trimmed(squares).size() < 3 ? line.text : squares, place);
    }

    Status endRun(const TextLine& next) {
        SKN_TRY(isBoard, solidRows_ >= 3 ? addBoard(next) : false);
        for (const TextLine& line : std::span(run_).subspan(isBoard ? boardLines_ : 0))
            SKN_CHECK(addText(line));
        run_.clear();
        rows_.clear();
        solidRows_ = 0;
        return {};
    }

    /// Whether the rows are only a part of a board, which goes on in a line that could not be read.
    bool isFragment(const Board& board, const TextLine& next) const {
        const auto goesOnIn = [&](const TextLine& line, std::string_view edge) {
            if (line.kind != TextLine::Kind::Text || !hasWallsOfRow(legend().appliedTo(line.text)))
                return false;
            return board.man() ? board.isOpen()
                               : trimmed(edge).find_first_not_of('#') != std::string_view::npos;
        };
        return goesOnIn(lastText_, rows_.front()) || goesOnIn(next, rows_.back());
    }

    /// The lines of the board. The tags of a forum's board go with it, since they fit no other symbols.
    BoardSource sourceOfBoard(const TextLine& next) {
        const std::span lines = std::span(run_).first(boardLines_);
        if (!mf8Tag_.empty())
            return {spanning(lastText_.kind == TextLine::Kind::Tag ? mf8Tag_ : lines.front().text,
                             sameName(next.text, "[/soko]") ? next.text : lines.back().text)};
        BoardSource source{spanning(lines.front().text, lines.back().text)};
        if (legend_.empty()) {
            if (std::optional<std::vector<std::string>> listed = rowsOfListing(lines))
                rows_ = std::move(*listed);
            return source;
        }
        std::vector<std::string> asWritten;
        for (const TextLine& line : lines)
            asWritten.emplace_back(line.text);
        if (legend_.wouldSpoil(asWritten))
            rows_ = std::move(asWritten);
        else
            source.hasOwnSymbols = std::ranges::any_of(
                asWritten, [this](const std::string& row) { return legend_.appliedTo(row) != row; });
        return source;
    }

    /// False if the run is no whole board after all.
    Result<bool> addBoard(const TextLine& next) {
        const Place place{file_, run_.front().number};
        while (!isSolidRow(rows_.back()))
            rows_.pop_back();
        const BoardSource source = sourceOfBoard(next);
        SKN_TRY(board, budget_.makeBoard(rows_, place));
        if (isFragment(board, next)) {
            warnOfDamage(run_.front());
            return false;
        }
        noteForeign(foreignBoards_.end());
        const auto tabsOf = [](const TextLine& line) { return std::ranges::count(line.text, '\t'); };
        const auto [fewest, most] = std::ranges::minmax(std::span(run_).first(boardLines_), {}, tabsOf);
        if (tabsOf(fewest) != tabsOf(most))
            diagnostics_.warn(
                Code::UnevenTabs, {file_, most.number},
                i18n("only some rows of this board are indented with tabs; a tab is read as up to 8 spaces"));
        lastBoardLine_ = run_[boardLines_ - 1].number;
        SKN_CHECK(builder_.addBoard(std::move(board), place.line, source));
        return true;
    }

    Status addText(const TextLine& line) {
        lastText_ = line;
        if (line.kind == TextLine::Kind::Tag &&
            (sameName(line.text.substr(0, 6), "[soko=") || sameName(line.text, "[soko]")))
            mf8Tag_ = line.text;
        else if (sameName(line.text, "[/soko]"))
            mf8Tag_ = {};
        const std::string squares = legend().empty() ? std::string() : legend().appliedTo(line.text);
        noteForeign(foreignBoards_.add(line, legend().empty() ? line.text : squares));
        if (line.kind == TextLine::Kind::Text && resemblesRow(mf8Tag_.empty() ? line.text : squares))
            suspect(line);
        return builder_.addLine(line);
    }

    static QString unknownSymbols(const ForeignBoard& board) {
        return i18n("this looks like a board, but its symbols {} are unknown; expected #@+$*. and spaces",
                    quoted(board.symbols.join(' ')));
    }

    void noteForeign(const std::optional<ForeignBoard>& board) {
        if (!board)
            return;
        if (foreignCount_++ == 0)
            firstForeign_ = *board;
        // One legend must serve the whole file, so the message names the symbols of the later boards too.
        constexpr qsizetype mostNamed = 12;
        for (const QString& symbol : board->symbols)
            if (firstForeign_.symbols.size() < mostNamed && !firstForeign_.symbols.contains(symbol))
                firstForeign_.symbols << symbol;
        if (lastWarnedLine_ < board->firstLine)
            diagnostics_.warn(Code::UnknownSymbols, {file_, board->line}, unknownSymbols(*board));
    }

    // One warning for each patch of such lines. A ruler of "#" that stands alone is decoration.
    void suspect(const TextLine& line) {
        const bool continues = lastSuspectLine_ > 0 && line.number <= lastSuspectLine_ + 1;
        const bool isRuler = trimmed(line.text).find_first_not_of('#') == std::string_view::npos;
        const bool touchesBoard = lastBoardLine_ > 0 && line.number == lastBoardLine_ + 1;
        warned_ = warned_ && continues;
        lastSuspectLine_ = line.number;
        if (warned_ || (isRuler && !continues && !touchesBoard))
            return;
        warnOfDamage(line);
    }

    void warnOfDamage(const TextLine& line) {
        if (warned_ && line.number <= lastSuspectLine_ + 1)
            return;
        warned_ = true;
        lastWarnedLine_ = line.number;
        lastSuspectLine_ = line.number;
        diagnostics_.warn(Code::DamagedBoard, {file_, line.number},
                          i18n("{} looks like part of a board but is not read as one; a board is three or "
                               "more rows of #@+$*. and spaces that start and end with a wall",
                               quoted(toQString(trimmed(line.text).substr(0, 200)))));
    }

    const Legend& legend_;
    QString file_;
    Diagnostics& diagnostics_;
    ExpansionBudget& budget_;
    ExpansionBudget rowBudget_; ///< Rows that never become a board cost time too.
    CollectionBuilder& builder_;
    TextLine lastText_;
    std::string_view mf8Tag_; ///< The `[soko]` that is open.

    ForeignBoardFinder foreignBoards_;
    ForeignBoard firstForeign_;
    std::size_t foreignCount_ = 0;

    /// Lines that spell rows, from a solid one on. The first `boardLines_` of them end with the last solid
    /// one.
    std::vector<TextLine> run_;
    std::vector<std::string> rows_;
    std::size_t boardLines_ = 0;
    qint64 solidRows_ = 0;

    int lastBoardLine_ = 0;
    int lastSuspectLine_ = 0;
    int lastWarnedLine_ = 0;
    bool warned_ = false;
};

} // namespace

Result<Collection> readTextLevels(std::string_view text, const Legend& legend, const QString& file,
                                  TextLayout& layout, ExpansionBudget& budget, Diagnostics& diagnostics) {
    const std::tuple atStart(layout, budget, diagnostics);
    for (std::optional<TextHabits> habits;;) {
        CollectionBuilder builder(file, layout, habits, budget, diagnostics);
        BoardFinder finder(legend, file, builder, budget, diagnostics);
        TextLineReader lines(text);
        while (const std::optional<TextLine> line = lines.next())
            SKN_CHECK(finder.add(*line));
        Result<Collection> collection = finder.finish();
        if (!collection || collection->levels.empty() || habits || layout.habits == builder.habitsFound())
            return collection;
        habits = builder.habitsFound();
        std::tie(layout, budget, diagnostics) = atStart;
    }
}

} // namespace skn
