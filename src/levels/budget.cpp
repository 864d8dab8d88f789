#include "levels/budget.hpp"

#include <algorithm>

namespace skn {

Failure boardTooLarge(const Place& place) {
    return fail(Code::BoardTooLarge, place,
                i18n("the board is larger than the limit of {0}x{0} cells", limits::boardSide));
}

Failure groupsTooDeep(const Place& place) {
    return fail(Code::GroupsTooDeep, place,
                i18n("run-length groups nest deeper than the limit of {}", limits::groupDepth));
}

ExpansionBudget::ExpansionBudget(qint64 fileBytes, DryRun dryRun)
    : builds_(true), dryRunAt_(2 * fileBytes + limits::fileBytes / 16), dryRun_(std::move(dryRun)) {}

Status ExpansionBudget::spend(qint64 bytes, const Place& place) {
    spent_ += bytes;
    if (spent_ > limits::fileBytes)
        return fail(
            Code::FileTooLarge, place,
            i18n("the boards and moves expand to more than the limit of {} MiB", limits::fileBytes >> 20));
    if (!dryRun_ || spent_ < dryRunAt_)
        return {};
    ExpansionBudget counting;
    return std::exchange(dryRun_, nullptr)(counting);
}

Status ExpansionBudget::spendOnReplay(const Board& board, const Place& place) {
    return spend(qint64{board.width()} * board.height() / 1024, place);
}

Result<Board> ExpansionBudget::makeBoard(std::span<const std::string> rows, const Place& place) {
    const int width = Board::widthOf(rows);
    if (width > limits::boardSide || std::ssize(rows) > limits::boardSide)
        return boardTooLarge(place);
    SKN_CHECK(spend(width * std::ssize(rows), place));
    return builds_ ? Board::fromRows(rows) : Board();
}

} // namespace skn
