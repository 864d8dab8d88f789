#include "vision/known_skins.hpp"

#include "render/picture.hpp"
#include "skin/scaling.hpp"
#include "sokoban/sketch.hpp"
#include "vision/looks.hpp"

#include <algorithm>
#include <map>

namespace skn::vision {
namespace {

/// A cell and its drawing in the right skin are nearer than this, even in a small JPEG.
constexpr float sameLook = 1.6F;

Grid<CellLook> drawnLooksOf(const Stage& stage, const TileSet& tiles) {
    const QSize cells(stage.board.width(), stage.board.height());
    const QSize tile = tiles.tileSize();
    const QImage image =
        Picture{stage, tiles}.draw({0, 0, cells.width() * tile.width(), cells.height() * tile.height()});
    return looksOf(Pyramid(image.convertToFormat(QImage::Format_ARGB32)), {{{}, tile}, cells});
}

/// How a skin draws each square that is no wall.
class SquareLooks {
public:
    explicit SquareLooks(const TileSet& tiles) {
        add("@ .$*", {}, tiles);
        add("+", {}, tiles);
        for (const Direction facing : allDirections)
            for (const bool pushing : {false, true})
                for (const char* man : {"@", "+"})
                    add(man, {facing, pushing}, tiles);
    }

    /// A wall if it is like none, and nothing if it is as like one square as another.
    std::optional<char> squareOf(const CellLook& look) const {
        std::map<char, float> distances;
        for (const auto& [square, known] : looks_)
            distances[square] =
                std::min(distances.try_emplace(square, 99).first->second, look.distanceTo(known));
        const char square =
            std::ranges::min_element(distances, {}, [](const auto& entry) { return entry.second; })->first;
        const float nearest = distances[square];
        distances.erase(square);
        // Many skins draw the man alike on a goal. The count of the goals tells.
        if (square == '@' || square == '+')
            std::erase_if(distances,
                          [](const auto& entry) { return entry.first == '@' || entry.first == '+'; });
        if (nearest > sameLook)
            return '#';
        const bool isClear = std::ranges::all_of(
            distances, [&](const auto& entry) { return entry.second > 1.3F * nearest + 0.1F; });
        return isClear ? std::optional(square) : std::nullopt;
    }

private:
    void add(const std::string& row, Pose pose, const TileSet& tiles) {
        // With floor between the squares, since a large sprite reaches into the next cell.
        std::string spread = "# ";
        for (const char square : row)
            spread += {square, ' '};
        const std::string walls(spread.size() + 1, '#');
        const std::string floor = '#' + std::string(spread.size() - 1, ' ') + '#';
        const Board board = Board::fromRows(std::array{walls, floor, spread + '#', floor, walls});
        const Grid<CellLook> looks = drawnLooksOf({board, pose}, tiles);
        for (int at = 0; at < std::ssize(row); ++at)
            looks_.emplace_back(row[at], looks[{2 + 2 * at, 2}]);
    }

    std::vector<std::pair<char, CellLook>> looks_;
};

std::optional<Board> boardInSkin(const Grid<CellLook>& looks, const Board& guess, const TileSet& tiles) {
    const SquareLooks known(tiles);
    std::vector<std::string> rows =
        Sketch(guess.rows()).rowsIn({{0, 0}, {guess.width() - 1, guess.height() - 1}});
    for (const Cell cell : Area{{1, 1}, {guess.width() - 2, guess.height() - 2}}.cells()) {
        if (guess.isOutside(cell))
            continue;
        const std::optional<char> square = known.squareOf(looks[cell]);
        if (!square || (*square == '#' && !guess.isWall(cell) && !guess.hasBox(cell) && !guess.hasMan(cell)))
            return std::nullopt;
        rows[cell.y][cell.x] = *square;
    }
    for (const char man : {'@', '+'}) {
        for (std::string& row : rows)
            std::ranges::replace_if(
                row, [](char square) { return square == '@' || square == '+'; }, man);
        if (Board board = Board::fromRows(rows); board.problems().empty() && !board.isOpen())
            return board;
    }
    return std::nullopt;
}

/// Whether the picture shows the board in this skin: every wall that touches the floor is as it would be
/// drawn.
bool showsWalls(const Grid<CellLook>& looks, const Board& board, const TileSet& tiles) {
    const Grid<CellLook> drawn = drawnLooksOf({board}, tiles);
    return std::ranges::none_of(
        Area{{1, 1}, {board.width() - 2, board.height() - 2}}.cells(), [&](Cell cell) {
            const bool holdsRoom = std::ranges::any_of(
                allDirections, [&](Direction side) { return board.isFloor(cell + side); });
            // Behind an outer wall, another background may show.
            return board.isWall(cell) && holdsRoom && looks[cell].paletteDistanceTo(drawn[cell]) > sameLook;
        });
}

} // namespace

void settleByKnownSkins(const Pyramid& picture, std::span<const Skin> skins, Scan& scan) {
    const Grid<CellLook> looks = looksOf(picture, {scan.grid, {scan.board.width(), scan.board.height()}});
    for (const Skin& skin : skins) {
        const TileSet tiles(skin, tileSizeForWidth(skin, std::clamp(qRound(scan.grid.cell.width()), 1,
                                                                    std::min(32, widestTile(skin)))));
        if (const std::optional<Board> board = boardInSkin(looks, scan.board, tiles);
            board && showsWalls(looks, *board, tiles)) {
            scan.board = *board;
            scan.doubts.clear();
            return;
        }
    }
}

} // namespace skn::vision
