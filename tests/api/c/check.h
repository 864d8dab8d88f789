#ifndef SKNKIT_TEST_CHECK_H
#define SKNKIT_TEST_CHECK_H

#include <sknkit/core.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void checkAt(int holds, const char* text, const char* file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nThe last error was: %s\n", file, line, text,
                sknkit_error_message());
        exit(1);
    }
}

#define CHECK(condition) checkAt((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == SKNKIT_OK)
#define SAME(one, other) CHECK(strcmp((one), (other)) == 0)
#define FAILS(call, status, code) CHECK((call) == (status) && strcmp(sknkit_error_code(), (code)) == 0)
#define MISUSES(call) FAILS(call, SKNKIT_MISUSE, "usage")

static inline sknkit_board_info infoOf(sknkit_board* board) {
    sknkit_board_info info = {.size = sizeof info};
    OK(sknkit_board_describe(board, &info));
    return info;
}

static inline sknkit_board* boardOf(const char* rows) {
    sknkit_board* board = NULL;
    OK(sknkit_board_new(rows, &board));
    return board;
}

#endif
