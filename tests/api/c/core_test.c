/* A program written against release 1.1. Add to it, but never change what is here: it must keep working. */
#include "check.h"

static const char* const room = "########\n#      #\n#@$  . #\n#      #\n########\n";

static void movesAreMadeWholeOrNotAtAllAndUndone(void) {
    sknkit_board* board = boardOf("\xEF\xBB\xBF\r\n  ######\r\n  #@$-.#\r\n  ######\r\n\r\n");
    sknkit_board* copy = NULL;
    uint8_t cells[18];
    SAME(infoOf(board).rows, "######\n#@$ .#\n######\n");
    FAILS(sknkit_board_move(board, "rru"), SKNKIT_NO_WAY, "illegal-move");
    FAILS(sknkit_board_move(board, "r2"), SKNKIT_BAD_INPUT, "bad-moves");
    CHECK(infoOf(board).moves == 0);
    OK(sknkit_board_move(board, "r r\n"));
    OK(sknkit_board_copy(board, &copy));
    OK(sknkit_board_undo(board, 1));
    FAILS(sknkit_board_undo(board, 2), SKNKIT_NO_WAY, "illegal-move");
    CHECK(infoOf(copy).is_solved && !infoOf(board).is_solved && infoOf(board).man.x == 2 &&
          infoOf(board).pushes == 1);
    SAME(infoOf(copy).lurd, "RR");
    OK(sknkit_board_cells(copy, cells, sizeof cells));
    CHECK(cells[0] == SKNKIT_WALL && cells[10] == (SKNKIT_FLOOR | SKNKIT_GOAL | SKNKIT_BOX));
    sknkit_board_free(copy);
    sknkit_board_free(board);
}

static void pathsAndLostBoxesAreFound(void) {
    sknkit_board* board = boardOf(room);
    const char* lurd = NULL;
    const sknkit_cell* boxes = NULL;
    size_t count = 9;
    OK(sknkit_board_walk_path(board, 2, 1, &lurd));
    SAME(lurd, "ur");
    FAILS(sknkit_board_walk_path(board, -5, 1000000, &lurd), SKNKIT_NO_WAY, "not-reached");
    FAILS(sknkit_board_push_path(board, 3, 3, 5, 2, &lurd), SKNKIT_NO_WAY, "not-reached");
    OK(sknkit_board_lost_boxes(board, &boxes, &count));
    CHECK(count == 0);
    OK(sknkit_board_push_path(board, 2, 2, 2, 3, &lurd));
    OK(sknkit_board_move(board, lurd));
    OK(sknkit_board_lost_boxes(board, &boxes, &count));
    CHECK(count == 1 && boxes[0].x == 2 && boxes[0].y == 3);
    sknkit_board_free(board);
}

static int endsWith(sknkit_search* search, int result, const char* lurd) {
    sknkit_verdict verdict = {.size = sizeof verdict};
    while (!verdict.is_over)
        OK(sknkit_search_run(search, 1, &verdict));
    const int isSo = verdict.result == result && strcmp(verdict.lurd, lurd) == 0;
    sknkit_search_free(search);
    return isSo;
}

static void searchesRunInSlices(void) {
    sknkit_board* board = boardOf(room);
    sknkit_search* search = NULL;
    sknkit_search_options options = {.size = sizeof options, .metric = SKNKIT_BY_MOVES};
    OK(sknkit_search_solve(board, &options, &search));
    CHECK(endsWith(search, SKNKIT_SOLVED, "RRR"));
    options.first_push = options.last_push = 2;
    OK(sknkit_search_optimize(board, "udRudRudR", &options, &search));
    CHECK(endsWith(search, SKNKIT_SOLVED, "udRRudR"));
    FAILS(sknkit_search_optimize(board, "R", NULL, &search), SKNKIT_BAD_INPUT, "not-a-solution");
    OK(sknkit_board_move(board, "urD"));
    OK(sknkit_search_solve(board, NULL, &search));
    sknkit_board_free(board);
    CHECK(endsWith(search, SKNKIT_UNSOLVABLE, ""));
}

static void levelsAreGeneratedAndRated(void) {
    sknkit_wish wish = {
        .size = sizeof wish, .least_difficulty = 2, .most_difficulty = 3, .effort = 0.2, .seed = 7};
    sknkit_rating rating = {.size = sizeof rating};
    sknkit_generator* generator = NULL;
    sknkit_board* board = NULL;
    OK(sknkit_generator_new(&wish, &generator));
    OK(sknkit_generator_next(generator, &board));
    sknkit_generator_free(generator);
    OK(sknkit_board_rate(board, &rating));
    CHECK(rating.result == SKNKIT_SOLVED && rating.difficulty >= 2 && rating.difficulty <= 3);
    OK(sknkit_board_move(board, infoOf(board).solution));
    CHECK(infoOf(board).is_solved);
    sknkit_board_free(board);

    wish = (sknkit_wish){.size = sizeof wish, .width = 5, .height = 3, .boxes = 9, .effort = 0.001};
    OK(sknkit_generator_new(&wish, &generator));
    FAILS(sknkit_generator_next(generator, &board), SKNKIT_NO_WAY, "not-reached");
    sknkit_generator_free(generator);
    wish.boxes = -1;
    MISUSES(sknkit_generator_new(&wish, &generator));
}

static void badTextIsRefusedWithItsLine(void) {
    sknkit_board* board = NULL;
    char wide[1100] = {0};
    FAILS(sknkit_board_new("####\n#\xFF@#\n", &board), SKNKIT_BAD_INPUT, "bad-row");
    CHECK(sknkit_error_line() == 2 && board == NULL);
    FAILS(sknkit_board_new("#@$.#\n\n#@$.#", &board), SKNKIT_BAD_INPUT, "bad-row");
    FAILS(sknkit_board_new(" \n--", &board), SKNKIT_BAD_INPUT, "no-levels");
    FAILS(sknkit_board_new(memset(wide, '#', sizeof wide - 1), &board), SKNKIT_BAD_INPUT, "board-too-large");
}

static void aBoardThatCannotBePlayedIsSafe(void) {
    sknkit_board* board = boardOf("#$$.#");
    sknkit_search* search = NULL;
    sknkit_rating rating = {.size = sizeof rating};
    const char* lurd = NULL;
    const sknkit_cell* boxes = NULL;
    size_t count = 0;
    SAME(infoOf(board).problems, "there is no man; it has 2 boxes and 1 goal");
    CHECK(sknkit_board_move(board, "r") == SKNKIT_NO_WAY &&
          sknkit_board_walk_path(board, 3, 0, &lurd) == SKNKIT_NO_WAY);
    CHECK(sknkit_board_push_path(board, 2, 0, 3, 0, &lurd) == SKNKIT_NO_WAY);
    OK(sknkit_board_lost_boxes(board, &boxes, &count));
    OK(sknkit_board_rate(board, &rating));
    CHECK(count == 0 && rating.result == SKNKIT_UNPLAYABLE && rating.difficulty == -1);
    OK(sknkit_search_solve(board, NULL, &search));
    CHECK(endsWith(search, SKNKIT_UNPLAYABLE, ""));
    sknkit_board_free(board);
}

static void misuseIsAStatus(void) {
    sknkit_board* board = boardOf(room);
    sknkit_search* search = NULL;
    sknkit_board_info small = {.size = 8};
    struct {
        sknkit_board_info known;
        int later;
    } longer = {{.size = sizeof longer}, 7};
    const sknkit_search_options options = {.size = sizeof options, .metric = 3};
    uint8_t cells[3];
    MISUSES(sknkit_board_new(room, NULL));
    MISUSES(sknkit_board_move(NULL, "r"));
    MISUSES(sknkit_board_move(board, NULL));
    MISUSES(sknkit_board_undo(board, -1));
    MISUSES(sknkit_board_describe(board, NULL));
    MISUSES(sknkit_board_describe(board, &small));
    MISUSES(sknkit_board_cells(board, cells, sizeof cells));
    MISUSES(sknkit_board_lost_boxes(board, NULL, NULL));
    MISUSES(sknkit_board_rate(board, NULL));
    MISUSES(sknkit_search_solve(board, &options, &search));
    MISUSES(sknkit_search_run(NULL, 1, NULL));
    MISUSES(sknkit_generator_next(NULL, NULL));
    OK(sknkit_board_describe(board, &longer.known));
    CHECK(longer.known.width == 8 && longer.later == 7);
    OK(sknkit_search_solve(board, NULL, &search));
    MISUSES(sknkit_board_move((sknkit_board*)search, "r"));
    sknkit_board_free((sknkit_board*)search);
    CHECK(endsWith(search, SKNKIT_SOLVED, "RRR"));
    sknkit_board_free(board);
    sknkit_board_free(NULL);
#ifndef UNDER_ADDRESS_SANITIZER
    /* That sanitizer would stop the very look by which it is told. */
    MISUSES(sknkit_board_move(board, "r"));
    sknkit_board_free(board);
#endif
}

int main(void) {
    movesAreMadeWholeOrNotAtAllAndUndone();
    pathsAndLostBoxesAreFound();
    searchesRunInSlices();
    levelsAreGeneratedAndRated();
    badTextIsRefusedWithItsLine();
    aBoardThatCannotBePlayedIsSafe();
    misuseIsAStatus();
    return 0;
}
