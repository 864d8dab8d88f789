// Plays a level from an atlas with SDL2, and needs nothing of SknKit's:
//   sknkit convert pixel -o atlas.json && sdl_sokoban atlas.json level.xsb
// Given moves and a file name too, it presses their keys, saves what it shows, and ends.
#include <SDL.h>
#include <SDL_image.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>

namespace {

using Cell = std::pair<int, int>;

struct Way {
    char letter;
    SDL_Keycode key;
    const char* name;
    int dx, dy;

    Cell from(Cell cell) const { return {cell.first + dx, cell.second + dy}; }
};
// In the order of the bits of a wall's number.
constexpr std::array ways{Way{'u', SDLK_UP, "Up", 0, -1}, Way{'r', SDLK_RIGHT, "Right", 1, 0},
                          Way{'d', SDLK_DOWN, "Down", 0, 1}, Way{'l', SDLK_LEFT, "Left", -1, 0}};

struct Game {
    std::set<Cell> walls, goals, boxes, floor;
    Cell man;
    std::string pose = "Man";
    int width = 0, height = 0;

    /// Reads a bare XSB board.
    explicit Game(std::istream&& text) {
        for (std::string row; std::getline(text, row) && row.find('#') != std::string::npos; ++height) {
            width = std::max(width, static_cast<int>(row.rfind('#')) + 1);
            for (int x = 0; x < std::ssize(row); ++x) {
                for (const auto& [signs, cells] : {std::pair("#", &walls), {".*+", &goals}, {"$*", &boxes}})
                    if (std::string_view(signs).find(row[x]) != std::string::npos)
                        cells->insert({x, height});
                if (row[x] == '@' || row[x] == '+')
                    man = {x, height};
            }
        }
        if (boxes.empty())
            throw std::runtime_error("the level file does not start with a board");
        spreadFloor(man);
    }

    void spreadFloor(Cell cell) {
        const auto [x, y] = cell;
        if (x >= 0 && y >= 0 && x < width && y < height && !walls.contains(cell) && floor.insert(cell).second)
            for (const Way& way : ways)
                spreadFloor(way.from(cell));
    }

    void move(const Way& way) {
        const Cell next = way.from(man);
        const bool pushes = boxes.contains(next);
        if (!floor.contains(next) ||
            (pushes && (!floor.contains(way.from(next)) || boxes.contains(way.from(next)))))
            return;
        if (boxes.erase(next) > 0)
            boxes.insert(way.from(next));
        man = next;
        pose = std::string(pushes ? "Push_" : "Man_") + way.name;
    }
};

// Every name is in every atlas, whatever the skin had, so there are no fallbacks to write.
void draw(const Game& game, const nlohmann::json& atlas, SDL_Renderer* renderer, SDL_Texture* sheet) {
    const auto put = [&](const std::string& name, Cell cell, Cell offset = {}) {
        const nlohmann::json& frame = atlas.at("frames").at(name);
        const nlohmann::json &place = frame["frame"], &inCell = frame["spriteSourceSize"],
                             &size = frame["sourceSize"];
        const SDL_Rect from{place["x"], place["y"], place["w"], place["h"]};
        const SDL_Rect to{cell.first * size["w"].get<int>() + inCell["x"].get<int>() + offset.first,
                          cell.second * size["h"].get<int>() + inCell["y"].get<int>() + offset.second, from.w,
                          from.h};
        SDL_RenderCopy(renderer, sheet, &from, &to);
    };
    SDL_RenderClear(renderer);
    for (int index = 0; index < game.width * game.height; ++index)
        put("Outside", {index % game.width, index / game.width});
    for (const Cell& cell : game.floor)
        put("Floor", cell);
    for (const Cell& cell : game.goals)
        put("Goal", cell);
    for (const Cell& cell : game.walls) {
        int joins = 0;
        for (int bit = 0; bit < 4; ++bit)
            joins |= game.walls.contains(ways[bit].from(cell)) ? 1 << bit : 0;
        put(std::string("Wall_") + "0123456789ABCDEF"[joins], cell);
    }
    for (const auto& [x, y] : game.walls)
        if (atlas["frames"].contains("Wall_Top") && game.walls.contains({x + 1, y}) &&
            game.walls.contains({x, y + 1}) && game.walls.contains({x + 1, y + 1}))
            put("Wall_Top", {x, y}, atlas["meta"]["sknkit"]["wall_top"].get<Cell>());
    for (const Cell& cell : game.boxes)
        put(game.goals.contains(cell) ? "Pack_Goal" : "Pack", cell);
    put(game.goals.contains(game.man) ? game.pose + "_Goal" : game.pose, game.man);
    SDL_RenderPresent(renderer);
}

void pressKeysAndQuit(std::string_view moves) {
    for (const char letter : moves)
        for (const Way& way : ways)
            if (SDL_Event press{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = way.key}}};
                way.letter == SDL_tolower(letter))
                SDL_PushEvent(&press);
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
}

template <class Pointer>
Pointer checked(Pointer pointer) {
    return pointer != nullptr ? pointer : throw std::runtime_error(SDL_GetError());
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3 && argc != 5)
        throw std::runtime_error("usage: sdl_sokoban ATLAS.json LEVEL.xsb [MOVES SHOT.png]");
    const auto atlas = nlohmann::json::parse(std::ifstream(argv[1]));
    const auto image =
        std::filesystem::path(argv[1]).replace_filename(atlas.at("meta").at("image").get<std::string>());
    const nlohmann::json& skin = atlas["meta"].at("sknkit");
    Game game{std::ifstream(argv[2])};

    SDL_Window* window = checked(SDL_CreateWindow("Sokoban", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                  game.width * skin["tile_width"].get<int>(),
                                                  game.height * skin["tile_height"].get<int>(), 0));
    SDL_Surface* screen = checked(SDL_GetWindowSurface(window));
    SDL_Renderer* renderer = checked(SDL_CreateSoftwareRenderer(screen));
    SDL_Texture* sheet = checked(IMG_LoadTexture(renderer, image.c_str()));

    const bool scripted = argc == 5;
    if (scripted)
        pressKeysAndQuit(argv[3]);
    for (SDL_Event event{}; SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT;) {
        if (const auto* way = std::ranges::find(ways, event.key.keysym.sym, &Way::key);
            event.type == SDL_KEYDOWN && way != ways.end())
            game.move(*way);
        draw(game, atlas, renderer, sheet);
        SDL_SetWindowTitle(window, game.boxes == game.goals ? "Solved" : "Sokoban");
        SDL_UpdateWindowSurface(window);
    }

    if (scripted && IMG_SavePNG(screen, argv[4]) != 0)
        throw std::runtime_error(SDL_GetError());
    std::cout << (game.boxes == game.goals ? "Solved\n" : "Not solved\n");
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
