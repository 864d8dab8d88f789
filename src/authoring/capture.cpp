#include "authoring/capture.hpp"

#include "authoring/capture/alignment.hpp"
#include "authoring/capture/cell_sizes.hpp"
#include "authoring/capture/outside.hpp"
#include "authoring/capture/pieces.hpp"
#include "authoring/capture/rough_search.hpp"
#include "authoring/capture/verdict.hpp"
#include "authoring/capture/walls.hpp"
#include "skin/tile_limits.hpp"

namespace skn {
namespace capture {
namespace {

Failure notShown(const Place& place, const QString& why) {
    return fail(Code::LevelNotShown, place, i18n("the picture does not show this level: {}", why));
}

Result<BoardGrid> findBoard(const Pyramid& picture, const Board& board, const Place& place,
                            const std::stop_token& stop) {
    const Expectations expected(board);
    const QSize cells(board.width(), board.height());
    std::optional<Cell> nearMiss;
    // A tiny board has too few repeats to measure its cells by, so a picture that is just the board comes
    // first.
    if (const int side = picture.size().width() / cells.width();
        expected.alike.size() < 16 && cells * side == picture.size())
        if (const BoardGrid whole{{}, QSizeF(side, side)}; contradictedCells(picture, whole, board).empty())
            return whole;
    // The repeats nearly always give the size; trying every size is for when they do not.
    for (const auto& sizes : {repeatingCellSizes(picture, cells), steppedCellSizes(picture.size(), cells)})
        for (const BoardGrid& rough : likelyGrids(picture, expected, sizes, stop)) {
            const BoardGrid grid = aligned(picture, expected, rough);
            const std::vector<Cell> wrong = contradictedCells(picture, grid, board);
            if (wrong.empty())
                return grid;
            if (!nearMiss && wrong.size() <= 4 && expected.alike.size() >= 32)
                nearMiss = wrong.front();
        }
    if (nearMiss)
        return notShown(place,
                        i18n("it differs in row {}, column {}; expected the level before its first move",
                             nearMiss->y + 1, nearMiss->x + 1));
    return notShown(place, i18n("no part of it has these {} cells; expected the whole level at its start, "
                                "neither turned nor mirrored",
                                cells));
}

} // namespace
} // namespace capture

Result<Skin> captureSkin(const QImage& screenshot, const Board& board, const Place& place,
                         Diagnostics& diagnostics, const std::stop_token& stop) {
    using namespace capture;
    if (!board.man() || board.boxes().empty())
        return fail(Code::LevelNotShown, place,
                    i18n("the level has no box or not one man, so no picture of it gives a skin"));
    if (screenshot.width() < board.width() * smallestCell ||
        screenshot.height() < board.height() * smallestCell)
        return notShown(place, i18n("{} pixels are too few for its {} cells", screenshot.size(),
                                    QSize(board.width(), board.height())));
    const Pyramid picture(screenshot);
    SKN_TRY(grid, findBoard(picture, board, place, stop));
    const ShownBoard shown = shownBoard(picture, grid, board);
    SKN_CHECK(checkTileLimits(shown.cells.size, 1, place));

    Draft draft;
    draft.skin.tileSize = shown.cells.size;
    takeGroundAndPieces(shown, draft);
    takeOutside(shown, draft.skin);
    takeWalls(shown, draft);
    for (const auto& [slot, how] : draft.composed)
        diagnostics.warn(Code::ComposedTile, {.file = place.file, .line = place.line, .key = keyOf(slot)},
                         how);
    return std::move(draft.skin);
}

} // namespace skn
