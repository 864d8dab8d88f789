/* Generates three levels, and rates and solves each, with the core alone. */
#include <sknkit/core.h>

#include <stdio.h>
#include <stdlib.h>

static void check(sknkit_status status) {
    if (status != SKNKIT_OK) {
        fprintf(stderr, "%s: %s\n", sknkit_error_code(), sknkit_error_message());
        exit(1);
    }
}

int main(void) {
    const sknkit_wish wish = {.size = sizeof wish, .width = 8, .height = 7, .boxes = 3, .effort = 0.05};
    sknkit_generator* generator = NULL;
    check(sknkit_generator_new(&wish, &generator));
    for (int count = 0; count < 3; ++count) {
        sknkit_board* board = NULL;
        sknkit_search* search = NULL;
        sknkit_board_info info = {.size = sizeof info};
        sknkit_rating rating = {.size = sizeof rating};
        sknkit_verdict verdict = {.size = sizeof verdict};
        check(sknkit_generator_next(generator, &board));
        check(sknkit_board_describe(board, &info));
        check(sknkit_board_rate(board, &rating));
        printf("%s%s has the difficulty %.1f", info.rows, info.title, rating.difficulty);

        /* A game would give it one slice for each frame. */
        check(sknkit_search_solve(board, NULL, &search));
        while (!verdict.is_over)
            check(sknkit_search_run(search, 1, &verdict));
        check(sknkit_board_move(board, verdict.lurd));
        check(sknkit_board_describe(board, &info));
        printf(", and is %s in %d pushes.\n\n", info.is_solved ? "solved" : "open", info.pushes);
        sknkit_search_free(search);
        sknkit_board_free(board);
    }
    sknkit_generator_free(generator);
    return 0;
}
