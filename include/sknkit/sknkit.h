/* SknKit in C99: level files, skins, pictures and draw lists, on top of the core.
 * docs/c.md has the rules that hold for every function. */
#ifndef SKNKIT_SKNKIT_H
#define SKNKIT_SKNKIT_H

#include <sknkit/core.h>

#if defined(_WIN32) && defined(SKNKIT_BUILDING_LIBRARY)
#define SKNKIT_C_API __declspec(dllexport)
#elif defined(_WIN32)
#define SKNKIT_C_API __declspec(dllimport)
#else
#define SKNKIT_C_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using): this is C */

/* For the functions that write. Without it they refuse a file that is there already. */
enum { SKNKIT_REPLACE = 1 };

/* Level files */

typedef struct sknkit_levels sknkit_levels;

typedef struct sknkit_levels_info {
    size_t size;
    size_t count; /* At least 1. */
    const char* title;
    const char* author;
    const char* notes;    /* With the licence, if the file has one. */
    const char* warnings; /* What may not have been read as it was meant, a line each; or empty. */
} sknkit_levels_info;

/* A file of any format, or a bundled collection such as "starter". `encoding` may be null: it is needed only
 * for text that is neither Unicode nor Latin-1. */
SKNKIT_C_API sknkit_status sknkit_levels_load(const char* path, const char* encoding, sknkit_levels** out);
SKNKIT_C_API sknkit_status sknkit_levels_parse(const char* text, sknkit_levels** out);
SKNKIT_C_API void sknkit_levels_free(sknkit_levels* levels);
SKNKIT_C_API sknkit_status sknkit_levels_describe(const sknkit_levels* levels, sknkit_levels_info* info);
/* A new board, counted from 0. */
SKNKIT_C_API sknkit_status sknkit_levels_board(const sknkit_levels* levels, size_t index, sknkit_board** out);
/* As SOK, or as SLC for a name that ends so. Each level is written at its start, with the moves made on it.
 */
SKNKIT_C_API sknkit_status sknkit_boards_save(sknkit_board* const* boards, size_t count, const char* path,
                                              int flags);

/* Pictures */

/* Rows from the top, without gaps. A pixel is four bytes: red, green, blue and alpha, not premultiplied. */
typedef struct sknkit_pixels {
    size_t size;
    int width, height;
    const uint8_t* rgba;
} sknkit_pixels;

/* The level in a screenshot. `doubts` is the number of cells that may be something else. */
SKNKIT_C_API sknkit_status sknkit_scan(const sknkit_pixels* picture, sknkit_board** out, size_t* doubts);

/* Skins */

typedef struct sknkit_skin sknkit_skin;

typedef struct sknkit_skin_info {
    size_t size;
    int tile_width, tile_height;
    const char* title;
    const char* copyright;
    const char* warnings;
} sknkit_skin_info;

/* A skin of any format, or a bundled or installed one such as "warehouse". `encoding` may be null. */
SKNKIT_C_API sknkit_status sknkit_skin_load(const char* path, const char* encoding, sknkit_skin** out);
SKNKIT_C_API void sknkit_skin_free(sknkit_skin* skin);
SKNKIT_C_API sknkit_status sknkit_skin_describe(const sknkit_skin* skin, sknkit_skin_info* info);

/* Drawing */

/* A skin at one size. It draws a board while its last move is under way: `time` runs from 0, where that move
 * starts, to 1, where the board is at rest. */
typedef struct sknkit_renderer sknkit_renderer;

/* Copy this rectangle of the texture to this place of the picture, blending by its alpha. */
typedef struct sknkit_sprite {
    int source_x, source_y, width, height;
    int x, y;
} sknkit_sprite;

typedef struct sknkit_draw_list {
    size_t size;
    int width, height; /* Of the picture. */
    /* Where the cell 0, 0 lies in it, and how large a cell is. Tall sprites stand out above that. */
    int origin_x, origin_y, tile_width, tile_height;
    const sknkit_sprite* sprites; /* From the bottom up, the background first. */
    size_t count;
} sknkit_draw_list;

/* A width of 0 is the skin's own. The skin may be freed afterwards. */
SKNKIT_C_API sknkit_status sknkit_renderer_new(const sknkit_skin* skin, int tileWidth, sknkit_renderer** out);
SKNKIT_C_API void sknkit_renderer_free(sknkit_renderer* renderer);
/* One picture that holds the sprites of every draw list. It lasts as long as the renderer. */
SKNKIT_C_API sknkit_status sknkit_renderer_texture(sknkit_renderer* renderer, sknkit_pixels* texture);
SKNKIT_C_API sknkit_status sknkit_renderer_list(sknkit_renderer* renderer, const sknkit_board* board,
                                                double time, sknkit_draw_list* list);
/* The picture that the list would give. */
SKNKIT_C_API sknkit_status sknkit_renderer_draw(sknkit_renderer* renderer, const sknkit_board* board,
                                                double time, sknkit_pixels* picture);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
