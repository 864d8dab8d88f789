/* Plays levels in any skin with SDL2, from SknKit's draw list:  sdl_sokoban SKIN LEVELS
 * The arrows move, Backspace undoes, and Enter goes to the next level.
 * Given MOVES and a NAME too, it presses their keys, saves each frame as NAME0.bmp and so on, and ends. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <sknkit/sknkit.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Game {
    sknkit_levels* levels;
    size_t level;
    sknkit_board* board;
    sknkit_renderer* skin;
    SDL_Window* window;
    SDL_Renderer* screen;
    SDL_Texture* texture;
    /* Set if frames are saved. */
    const char* name;
    int framesSaved;
} Game;

static void need(int isMet, const char* (*why)(void)) {
    if (!isMet) {
        fprintf(stderr, "%s\n", why());
        exit(1);
    }
}

static void check(sknkit_status status) {
    need(status == SKNKIT_OK, sknkit_error_message);
}

static sknkit_board_info infoOf(const Game* game) {
    sknkit_board_info info = {.size = sizeof info};
    check(sknkit_board_describe(game->board, &info));
    return info;
}

static void saveFrame(Game* game, int width, int height) {
    char path[1024];
    SDL_Surface* shot = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    snprintf(path, sizeof path, "%s%d.bmp", game->name, game->framesSaved++);
    need(shot &&
             SDL_RenderReadPixels(game->screen, NULL, shot->format->format, shot->pixels, shot->pitch) == 0 &&
             SDL_SaveBMP(shot, path) == 0,
         SDL_GetError);
    SDL_FreeSurface(shot);
}

/* This is all that a game needs to know of skins. */
static void draw(Game* game, double time) {
    sknkit_draw_list list = {.size = sizeof list};
    check(sknkit_renderer_list(game->skin, game->board, time, &list));
    SDL_RenderClear(game->screen);
    for (const sknkit_sprite* sprite = list.sprites; sprite < list.sprites + list.count; ++sprite)
        SDL_RenderCopy(game->screen, game->texture,
                       &(SDL_Rect){sprite->source_x, sprite->source_y, sprite->width, sprite->height},
                       &(SDL_Rect){sprite->x, sprite->y, sprite->width, sprite->height});
    if (game->name)
        saveFrame(game, list.width, list.height);
    SDL_RenderPresent(game->screen);
}

/* Shows the board's last move in four frames, forwards or backwards. */
static void glide(Game* game, int isUndone) {
    for (int frame = 1; frame <= 4; ++frame) {
        draw(game, isUndone ? 1 - frame / 4.0 : frame / 4.0);
        SDL_Delay(game->name ? 0 : 25);
    }
}

static void startLevel(Game* game, size_t level) {
    sknkit_levels_info levels = {.size = sizeof levels};
    sknkit_draw_list list = {.size = sizeof list};
    check(sknkit_levels_describe(game->levels, &levels));
    game->level = level % levels.count;
    sknkit_board_free(game->board);
    check(sknkit_levels_board(game->levels, game->level, &game->board));
    check(sknkit_renderer_list(game->skin, game->board, 1, &list));
    SDL_SetWindowSize(game->window, list.width, list.height);
}

static void press(Game* game, SDL_Keycode key) {
    const char* move = key == SDLK_UP      ? "u"
                       : key == SDLK_RIGHT ? "r"
                       : key == SDLK_DOWN  ? "d"
                       : key == SDLK_LEFT  ? "l"
                                           : NULL;
    if (move && !infoOf(game).is_solved && sknkit_board_move(game->board, move) == SKNKIT_OK) {
        glide(game, 0);
    } else if (key == SDLK_BACKSPACE && infoOf(game).moves > 0) {
        glide(game, 1);
        check(sknkit_board_undo(game->board, 1));
    } else if (key == SDLK_RETURN) {
        startLevel(game, game->level + 1);
    }
}

static void openWindow(Game* game) {
    sknkit_pixels pixels = {.size = sizeof pixels};
    check(sknkit_renderer_texture(game->skin, &pixels));
    need((game->window = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1, 1, 0)) !=
             NULL,
         SDL_GetError);
    startLevel(game, 0);
    need((game->screen = SDL_CreateRenderer(game->window, -1, 0)) != NULL, SDL_GetError);
    game->texture = SDL_CreateTexture(game->screen, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                      pixels.width, pixels.height);
    need(SDL_UpdateTexture(game->texture, NULL, pixels.rgba, 4 * pixels.width) == 0, SDL_GetError);
    SDL_SetTextureBlendMode(game->texture, SDL_BLENDMODE_BLEND);
}

int main(int argc, char** argv) {
    Game game = {.name = argc == 5 ? argv[4] : NULL};
    sknkit_skin* skin = NULL;
    if (argc != 3 && argc != 5) {
        fputs("usage: sdl_sokoban SKIN LEVELS [MOVES NAME]\n", stderr);
        return 2;
    }
    check(sknkit_skin_load(argv[1], NULL, &skin));
    check(sknkit_renderer_new(skin, 48, &game.skin));
    sknkit_skin_free(skin);
    check(sknkit_levels_load(argv[2], NULL, &game.levels));
    openWindow(&game);

    draw(&game, 1);
    for (const char* move = game.name ? argv[3] : ""; *move; ++move) {
        const int letter = SDL_tolower(*move);
        press(&game, letter == 'u'   ? SDLK_UP
                     : letter == 'r' ? SDLK_RIGHT
                     : letter == 'd' ? SDLK_DOWN
                                     : SDLK_LEFT);
    }
    for (SDL_Event event; !game.name && SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
        if (event.type == SDL_KEYDOWN)
            press(&game, event.key.keysym.sym);
        SDL_SetWindowTitle(game.window, infoOf(&game).is_solved ? "Solved" : infoOf(&game).title);
        draw(&game, 1);
    }

    puts(infoOf(&game).is_solved ? "Solved" : "Not solved");
    sknkit_board_free(game.board);
    sknkit_levels_free(game.levels);
    sknkit_renderer_free(game.skin);
    SDL_DestroyRenderer(game.screen);
    SDL_DestroyWindow(game.window);
    SDL_Quit();
    return 0;
}
