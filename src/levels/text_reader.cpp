#include "levels/text_reader.hpp"

#include "levels/board_rows.hpp"
#include "levels/collection_builder.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Finds the boards in a text, and hands them and all other lines to a CollectionBuilder.
class BoardFinder {
public:
    BoardFinder(const QString& file, ExpansionBudget& budget, Diagnostics& diagnostics)
        : file_(file), diagnostics_(diagnostics), budget_(budget), builder_(file, budget, diagnostics) {}

    Status add(const TextLine& line) {
        const Place place{file_, line.number};
        SKN_TRY(rows,
                line.kind == TextLine::Kind::Text ? rowsOf(line.text, place) : std::vector<std::string>{});
        const auto solidRows = std::ranges::count_if(rows, isSolidRow);
        for (const std::string& row : rows)
            SKN_CHECK(rowBudget_.spend(std::ssize(row), place));
        if (rows.empty() || (run_.empty() && solidRows == 0)) {
            SKN_CHECK(endRun());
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

    Result<Collection> finish(TextLayout& layout) && {
        SKN_CHECK(endRun());
        return std::move(builder_).finish(layout);
    }

private:
    Status endRun() {
        const std::size_t used = solidRows_ >= 3 ? boardLines_ : 0;
        if (used > 0)
            SKN_CHECK(addBoard());
        for (const TextLine& line : std::span(run_).subspan(used))
            SKN_CHECK(addText(line));
        run_.clear();
        rows_.clear();
        solidRows_ = 0;
        return {};
    }

    Status addBoard() {
        const Place place{file_, run_.front().number};
        while (!isSolidRow(rows_.back()))
            rows_.pop_back();
        const auto tabsOf = [](const TextLine& line) { return std::ranges::count(line.text, '\t'); };
        const auto [fewest, most] = std::ranges::minmax(std::span(run_).first(boardLines_), {}, tabsOf);
        if (tabsOf(fewest) != tabsOf(most))
            diagnostics_.warn(
                Code::UnevenTabs, {file_, most.number},
                i18n("only some rows of this board are indented with tabs; a tab is read as up to 8 spaces"));
        SKN_TRY(board, budget_.makeBoard(rows_, place));
        lastBoardLine_ = run_[boardLines_ - 1].number;
        return builder_.addBoard(std::move(board), place.line,
                                 spanning(run_.front().text, run_[boardLines_ - 1].text));
    }

    Status addText(const TextLine& line) {
        if (line.kind == TextLine::Kind::Text && resemblesRow(line.text))
            suspect(line);
        return builder_.addLine(line);
    }

    // One warning for each patch of such lines. A ruler of "#" that stands alone is decoration.
    void suspect(const TextLine& line) {
        const bool continues = lastSuspectLine_ > 0 && line.number == lastSuspectLine_ + 1;
        const bool isRuler = trimmed(line.text).find_first_not_of('#') == std::string_view::npos;
        const bool touchesBoard = lastBoardLine_ > 0 && line.number == lastBoardLine_ + 1;
        warned_ = warned_ && continues;
        lastSuspectLine_ = line.number;
        if (warned_ || (isRuler && !continues && !touchesBoard))
            return;
        warned_ = true;
        diagnostics_.warn(Code::DamagedBoard, {file_, line.number},
                          i18n("{} looks like part of a board but is not read as one; a board is three or "
                               "more rows of #@+$*. and spaces that start and end with a wall",
                               quoted(toQString(trimmed(line.text).substr(0, 200)))));
    }

    QString file_;
    Diagnostics& diagnostics_;
    ExpansionBudget& budget_;
    ExpansionBudget rowBudget_; ///< Rows that never become a board cost time too.
    CollectionBuilder builder_;

    /// Lines that spell rows, from a solid one on. The first `boardLines_` of them end with the last solid
    /// one.
    std::vector<TextLine> run_;
    std::vector<std::string> rows_;
    std::size_t boardLines_ = 0;
    qint64 solidRows_ = 0;

    int lastBoardLine_ = 0;
    int lastSuspectLine_ = 0;
    bool warned_ = false;
};

} // namespace

Result<Collection> readTextLevels(std::string_view text, const QString& file, TextLayout& layout,
                                  ExpansionBudget& budget, Diagnostics& diagnostics) {
    BoardFinder finder(file, budget, diagnostics);
    TextLineReader lines(text);
    while (const std::optional<TextLine> line = lines.next())
        SKN_CHECK(finder.add(*line));
    return std::move(finder).finish(layout);
}

} // namespace skn
