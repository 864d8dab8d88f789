/* SknKit's core in C99: boards, moves, paths, deadlocks, the solver, the rating and the generator.
 * It needs the C++ runtime only. docs/c.md has the rules that hold for every function. */
#ifndef SKNKIT_CORE_H
#define SKNKIT_CORE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SKNKIT_BUILDING_CORE)
#define SKNKIT_CORE_API __declspec(dllexport)
#elif defined(_WIN32)
#define SKNKIT_CORE_API __declspec(dllimport)
#else
#define SKNKIT_CORE_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using): this is C */

/* Errors */

typedef int sknkit_status;
enum {
    SKNKIT_OK = 0,
    SKNKIT_MISUSE =
        1, /* A null pointer, a wrong size or number, or a handle that is freed or of another kind. */
    SKNKIT_BAD_INPUT = 2, /* A text or a file that is refused, or a file that cannot be written. */
    SKNKIT_NO_WAY = 3,    /* An illegal move, a square out of reach, or a wish that no level meets. */
    SKNKIT_NO_MEMORY = 4
};

/* These tell of the last call that failed on this thread. The texts last until the next one does. */
SKNKIT_CORE_API const char* sknkit_error_message(void);
/* Such as "illegal-move". It is stable, and docs/checks.md explains each. */
SKNKIT_CORE_API const char* sknkit_error_code(void);
/* From 1; 0 if the error has no line. */
SKNKIT_CORE_API int sknkit_error_line(void);
/* For a library that is built on this one, as libsknkit is. Returns `status`. */
SKNKIT_CORE_API sknkit_status sknkit_error_set(sknkit_status status, const char* code, int line,
                                               const char* message);

/* Boards */

/* A level, and the moves that have been made on it. */
typedef struct sknkit_board sknkit_board;

/* From 0 at the top left. */
typedef struct sknkit_cell {
    int x, y;
} sknkit_cell;

typedef struct sknkit_board_info {
    size_t size;
    int width, height;
    sknkit_cell man; /* -1, -1 unless there is exactly one. */
    int moves, pushes;
    int is_solved;
    const char* rows;     /* The position in XSB, with a line feed after each row. */
    const char* lurd;     /* The moves so far, with capitals for pushes. */
    const char* problems; /* Why it cannot be played; empty if it can. */
    const char* title;
    const char* author;
    const char* solution; /* The first that came with the level, from its start; or empty. */
} sknkit_board_info;

enum { SKNKIT_WALL = 1, SKNKIT_GOAL = 2, SKNKIT_BOX = 4, SKNKIT_MAN = 8, SKNKIT_FLOOR = 16 };

/* From bare rows such as "#####\n#@$.#\n#####". sknkit_levels_parse() reads every other form. */
SKNKIT_CORE_API sknkit_status sknkit_board_new(const char* rows, sknkit_board** out);
SKNKIT_CORE_API sknkit_status sknkit_board_copy(const sknkit_board* board, sknkit_board** out);
SKNKIT_CORE_API void sknkit_board_free(sknkit_board* board);

SKNKIT_CORE_API sknkit_status sknkit_board_describe(sknkit_board* board, sknkit_board_info* info);
/* Those flags for each cell, in reading order. `count` must be width times height. */
SKNKIT_CORE_API sknkit_status sknkit_board_cells(const sknkit_board* board, uint8_t* cells, size_t count);

/* Makes all of these moves, or none. They are the letters l, u, r and d in either case. */
SKNKIT_CORE_API sknkit_status sknkit_board_move(sknkit_board* board, const char* lurd);
SKNKIT_CORE_API sknkit_status sknkit_board_undo(sknkit_board* board, int moves);

/* These two give moves without making them: a shortest walk, and a way for one box by the fewest pushes. */
SKNKIT_CORE_API sknkit_status sknkit_board_walk_path(sknkit_board* board, int x, int y, const char** lurd);
SKNKIT_CORE_API sknkit_status sknkit_board_push_path(sknkit_board* board, int boxX, int boxY, int x, int y,
                                                     const char** lurd);
/* The boxes to blame if the position is lost. It misses some lost positions, but never accuses a solvable
 * one. */
SKNKIT_CORE_API sknkit_status sknkit_board_lost_boxes(sknkit_board* board, const sknkit_cell** boxes,
                                                      size_t* count);

/* Searches */

/* It has no thread and no clock: it works only within sknkit_search_run(), and always alike. */
typedef struct sknkit_search sknkit_search;

enum { SKNKIT_BY_MOVES = 1, SKNKIT_BY_PUSHES = 2 };

typedef struct sknkit_search_options {
    size_t size;
    /* To solve: find a shortest solution by this, which takes far longer. To optimize: what to save first. */
    int metric;
    int memory_mebibytes; /* By default 2048. */
    /* To optimize only these pushes, counted from 1. */
    int first_push, last_push;
} sknkit_search_options;

/* A solution has been replayed, and SKNKIT_UNSOLVABLE comes only from a complete search. */
enum { SKNKIT_SOLVED = 0, SKNKIT_UNSOLVABLE = 1, SKNKIT_UNKNOWN = 2, SKNKIT_UNPLAYABLE = 3 };

typedef struct sknkit_verdict {
    size_t size;
    /* Until then, more slices may find a solution, or a shorter one. A search that is over with
     * SKNKIT_UNKNOWN had too little memory, or too large a board. */
    int is_over;
    int result;
    int moves, pushes;
    int is_optimal;
    const char* lurd; /* From the board as it stood. */
    int64_t positions;
} sknkit_verdict;

/* Both start from the board as it stands, and keep their own copy of it. */
SKNKIT_CORE_API sknkit_status sknkit_search_solve(const sknkit_board* board,
                                                  const sknkit_search_options* options, sknkit_search** out);
SKNKIT_CORE_API sknkit_status sknkit_search_optimize(const sknkit_board* board, const char* lurd,
                                                     const sknkit_search_options* options,
                                                     sknkit_search** out);
/* Works for at most this many slices, of a few milliseconds each, and says what is known by then. */
SKNKIT_CORE_API sknkit_status sknkit_search_run(sknkit_search* search, int slices, sknkit_verdict* verdict);
SKNKIT_CORE_API void sknkit_search_free(sknkit_search* search);

/* Rating and generating */

typedef struct sknkit_rating {
    size_t size;
    int result;
    /* For a person, from 0 to 10. With SKNKIT_UNKNOWN it is a lower bound, and it is -1 if there is none. */
    double difficulty;
    int pushes;
} sknkit_rating;

/* Of the board as it stands. A hard one takes some seconds. */
SKNKIT_CORE_API sknkit_status sknkit_board_rate(const sknkit_board* board, sknkit_rating* rating);

/* A series of distinct levels, which depends only on its wish. */
typedef struct sknkit_generator sknkit_generator;

typedef struct sknkit_wish {
    size_t size;
    int width, height; /* At most, with the outer walls; by default 10. */
    int boxes;
    /* By default, the hardest that the effort finds. */
    double least_difficulty, most_difficulty;
    double effort; /* By default 1, which is about a second a level. */
    uint64_t seed; /* By default 1. */
} sknkit_wish;

SKNKIT_CORE_API sknkit_status sknkit_generator_new(const sknkit_wish* wish, sknkit_generator** out);
/* The board comes with its solution. */
SKNKIT_CORE_API sknkit_status sknkit_generator_next(sknkit_generator* generator, sknkit_board** out);
SKNKIT_CORE_API void sknkit_generator_free(sknkit_generator* generator);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
