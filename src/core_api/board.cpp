#include "core/handles.hpp"

#include <algorithm>

using namespace skn;
using namespace skn::c;

namespace {

sknkit_status refuseRow(const char* code, std::size_t line, const std::string& why) {
    return sknkit_error_set(SKNKIT_BAD_INPUT, code, static_cast<int>(line),
                            ("line " + std::to_string(line) + ": " + why).c_str());
}

sknkit_status readRows(std::string_view text, std::vector<std::string>& rows) {
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    bool hasEnded = false;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(row.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        if (row.find_first_not_of(' ') == std::string_view::npos) {
            hasEnded = !rows.empty();
        } else if (!std::ranges::all_of(row, Board::isSquare) || hasEnded) {
            return refuseRow("bad-row", line,
                             "expected the rows of one board, with nothing but #, @, +, $, *, . and blanks");
        } else if (rows.size() == Board::longestSide || row.find_last_not_of(' ') >= Board::longestSide) {
            return refuseRow("board-too-large", line,
                             "the board is past the limit of " + std::to_string(Board::longestSide) +
                                 " squares a side");
        } else {
            rows.emplace_back(row);
        }
    }
    if (Board::widthOf(rows) == 0)
        return sknkit_error_set(SKNKIT_BAD_INPUT, "no-levels", 0, "the text holds no board");
    return SKNKIT_OK;
}

std::string joinedTexts(const std::vector<std::string>& texts, std::string_view between) {
    std::string all;
    for (const std::string& text : texts)
        all.append(&text == texts.data() ? "" : between).append(text);
    return all;
}

sknkit_status givePath(sknkit_board& board, std::optional<std::string> path, const char** lurd) {
    if (!path)
        return sknkit_error_set(SKNKIT_NO_WAY, "not-reached", 0, "there is no way to that square");
    board.path = std::move(*path);
    *lurd = board.path.c_str();
    return SKNKIT_OK;
}

} // namespace

sknkit_status sknkit_board_new(const char* rows, sknkit_board** out) {
    return guarded(clear(out) && rows != nullptr, [&] {
        std::vector<std::string> read;
        const sknkit_status status = readRows(rows, read);
        if (status == SKNKIT_OK)
            *out = new sknkit_board(Play(Board::fromRows(read)));
        return status;
    });
}

sknkit_status sknkit_board_copy(const sknkit_board* board, sknkit_board** out) {
    return guarded(clear(out) && isLive(board), [&] {
        *out = new sknkit_board(board->play);
        return SKNKIT_OK;
    });
}

void sknkit_board_free(sknkit_board* board) {
    release(board);
}

sknkit_status sknkit_board_describe(sknkit_board* board, sknkit_board_info* info) {
    return guarded(isLive(board) && isSized(info), [&] {
        const Play& play = board->play;
        const LevelFacts& facts = play.facts();
        const Cell man = play.board().man().value_or(Cell{-1, -1});
        board->rows = joinedTexts(play.board().rows(), "\n") + '\n';
        board->lurd = toLurd(play.history());
        board->problems = joinedTexts(play.problems(), "; ");
        return give(info, {.width = play.board().width(),
                           .height = play.board().height(),
                           .man = {man.x, man.y},
                           .moves = play.score().moves,
                           .pushes = play.score().pushes,
                           .is_solved = play.isSolved() ? 1 : 0,
                           .rows = board->rows.c_str(),
                           .lurd = board->lurd.c_str(),
                           .problems = board->problems.c_str(),
                           .title = facts.title.c_str(),
                           .author = facts.author.c_str(),
                           .solution = facts.solutions.empty() ? "" : facts.solutions.front().lurd.c_str()});
    });
}

sknkit_status sknkit_board_cells(const sknkit_board* board, uint8_t* cells, size_t count) {
    return guarded(isLive(board) && cells != nullptr, [&]() -> sknkit_status {
        const Board& position = board->play.board();
        if (count != static_cast<size_t>(position.width()) * position.height())
            return misuse("the count is not the board's width times its height");
        const auto flag = [](bool isSet, int value) { return isSet ? value : 0; };
        for (Cell cell; cell.y < position.height(); ++cell.y)
            for (cell.x = 0; cell.x < position.width(); ++cell.x)
                *cells++ = flag(position.isWall(cell), SKNKIT_WALL) |
                           flag(position.isGoal(cell), SKNKIT_GOAL) |
                           flag(position.hasBox(cell), SKNKIT_BOX) | flag(position.hasMan(cell), SKNKIT_MAN) |
                           flag(position.isFloor(cell), SKNKIT_FLOOR);
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_board_move(sknkit_board* board, const char* lurd) {
    return guarded(isLive(board) && lurd != nullptr, [&]() -> sknkit_status {
        int made = 0;
        for (const char letter : std::string_view(lurd)) {
            const std::optional<Direction> direction = directionOf(letter);
            if (direction && board->play.step(*direction)) {
                ++made;
            } else if (direction || std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
                board->play.undo(made);
                const std::string which = "move " + std::to_string(made + 1);
                return direction ? sknkit_error_set(SKNKIT_NO_WAY, "illegal-move", 0,
                                                    (which + " is illegal").c_str())
                                 : sknkit_error_set(SKNKIT_BAD_INPUT, "bad-moves", 0,
                                                    (which + " is none of l, u, r and d").c_str());
            }
        }
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_board_undo(sknkit_board* board, int moves) {
    return guarded(isLive(board) && moves >= 0, [&]() -> sknkit_status {
        return board->play.undo(moves) ? SKNKIT_OK
                                       : sknkit_error_set(SKNKIT_NO_WAY, "illegal-move", 0,
                                                          "fewer moves than that have been made");
    });
}

sknkit_status sknkit_board_walk_path(sknkit_board* board, int x, int y, const char** lurd) {
    return guarded(clear(lurd) && isLive(board), [&] {
        return givePath(*board, board->play.walkPath({x, y}), lurd);
    });
}

sknkit_status sknkit_board_push_path(sknkit_board* board, int boxX, int boxY, int x, int y,
                                     const char** lurd) {
    return guarded(clear(lurd) && isLive(board), [&] {
        return givePath(*board, board->play.pushPath({boxX, boxY}, {x, y}), lurd);
    });
}

sknkit_status sknkit_board_lost_boxes(sknkit_board* board, const sknkit_cell** boxes, size_t* count) {
    return guarded(clear(boxes) && isLive(board) && count != nullptr, [&] {
        board->lostBoxes.clear();
        for (const Cell box : board->play.lostBoxes())
            board->lostBoxes.push_back({box.x, box.y});
        *boxes = board->lostBoxes.data();
        *count = board->lostBoxes.size();
        return SKNKIT_OK;
    });
}
