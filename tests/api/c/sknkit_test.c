/* A program written against release 1.1. Add to it, but never change what is here: it must keep working. */
#include "check.h"

#include <sknkit/sknkit.h>

#include <math.h>

static sknkit_board* levelOf(sknkit_levels* levels, size_t index) {
    sknkit_board* board = NULL;
    OK(sknkit_levels_board(levels, index, &board));
    sknkit_levels_free(levels);
    return board;
}

static void levelsAreReadAndWritten(void) {
    const char* const path = "c-test-levels.sok";
    sknkit_levels* levels = NULL;
    sknkit_levels_info info = {.size = sizeof info};
    sknkit_board* board = NULL;
    OK(sknkit_levels_parse("Collection: Set\n\nGr\xC3\xB6\xC3\x9F"
                           "e\n\n2#-3#|#@$ .#|6#\nAuthor: Ann\n",
                           &levels));
    OK(sknkit_levels_describe(levels, &info));
    CHECK(info.count == 1 && strcmp(info.title, "Set") == 0 && strstr(info.warnings, "is open") != NULL);
    FAILS(sknkit_levels_board(levels, 1, &board), SKNKIT_MISUSE, "no-such-level");
    board = levelOf(levels, 0);
    remove(path);
    OK(sknkit_boards_save(&board, 1, path, 0));
    OK(sknkit_board_move(board, "rr"));
    FAILS(sknkit_boards_save(&board, 1, path, 0), SKNKIT_BAD_INPUT, "file-exists");
    OK(sknkit_boards_save(&board, 1, path, SKNKIT_REPLACE));
    sknkit_board_free(board);
    OK(sknkit_levels_load(path, NULL, &levels));
    board = levelOf(levels, 0);
    SAME(infoOf(board).title, "Gr\xC3\xB6\xC3\x9F"
                              "e");
    SAME(infoOf(board).author, "Ann");
    SAME(infoOf(board).solution, "RR");
    sknkit_board_free(board);
    remove(path);
}

static void aBoardIsDrawnListedAndScannedBack(void) {
    sknkit_levels* levels = NULL;
    sknkit_skin* skin = NULL;
    sknkit_renderer* renderer = NULL;
    sknkit_board* scanned = NULL;
    sknkit_skin_info info = {.size = sizeof info};
    sknkit_pixels texture = {.size = sizeof texture};
    sknkit_pixels picture = {.size = sizeof picture};
    sknkit_draw_list list = {.size = sizeof list};
    size_t doubts = 9;
    OK(sknkit_levels_load("starter", NULL, &levels));
    sknkit_board* board = levelOf(levels, 11);
    OK(sknkit_skin_load("pixel", NULL, &skin));
    OK(sknkit_skin_describe(skin, &info));
    SAME(info.title, "Pixel");
    OK(sknkit_renderer_new(skin, 16, &renderer));
    sknkit_skin_free(skin);
    OK(sknkit_renderer_texture(renderer, &texture));
    OK(sknkit_renderer_list(renderer, board, 1, &list));
    OK(sknkit_renderer_draw(renderer, board, 1, &picture));
    CHECK(list.width == 16 * infoOf(board).width && picture.width == list.width && picture.rgba[3] == 255 &&
          list.count > 0);
    for (size_t index = 0; index < list.count; ++index)
        CHECK(list.sprites[index].source_x + list.sprites[index].width <= texture.width);
    OK(sknkit_scan(&picture, &scanned, &doubts));
    SAME(infoOf(scanned).rows, infoOf(board).rows);
    CHECK(doubts == 0);
    MISUSES(sknkit_renderer_list(renderer, board, NAN, &list));
    MISUSES(sknkit_renderer_draw(renderer, NULL, 1, &picture));
    sknkit_board_free(scanned);
    picture.width = -4;
    FAILS(sknkit_scan(&picture, &scanned, &doubts), SKNKIT_BAD_INPUT, "bad-image");
    sknkit_renderer_free(renderer);
    sknkit_board_free(board);
}

static void badInputIsAStatus(void) {
    sknkit_levels* levels = NULL;
    sknkit_skin* skin = NULL;
    sknkit_renderer* renderer = NULL;
    sknkit_board* none = NULL;
    FAILS(sknkit_levels_parse("#####\n#@$.#\n#####\nTitle: \xE9", &levels), SKNKIT_BAD_INPUT,
          "wrong-encoding");
    FAILS(sknkit_levels_parse("", &levels), SKNKIT_BAD_INPUT, "no-levels");
    FAILS(sknkit_levels_load("no such file.sok", NULL, &levels), SKNKIT_BAD_INPUT, "file-not-found");
    FAILS(sknkit_skin_load("\xFF.skn", NULL, &skin), SKNKIT_BAD_INPUT, "wrong-encoding");
    MISUSES(sknkit_levels_load(NULL, NULL, &levels));
    MISUSES(sknkit_levels_describe(NULL, NULL));
    MISUSES(sknkit_boards_save(&none, 1, "a.sok", 0));
    MISUSES(sknkit_renderer_new(NULL, 0, &renderer));
    MISUSES(sknkit_scan(NULL, &none, NULL));
    OK(sknkit_skin_load("pixel", "", &skin));
    CHECK(sknkit_renderer_new(skin, -1, &renderer) != SKNKIT_OK &&
          sknkit_renderer_new(skin, 1 << 30, &renderer) != SKNKIT_OK);
    MISUSES(sknkit_renderer_texture((sknkit_renderer*)skin, NULL));
    sknkit_skin_free(skin);
}

int main(void) {
    levelsAreReadAndWritten();
    aBoardIsDrawnListedAndScannedBack();
    badInputIsAStatus();
    return 0;
}
