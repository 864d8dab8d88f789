#include "vision/capture.hpp"

#include "skin/tile_limits.hpp"
#include "vision/capture/outside.hpp"
#include "vision/capture/pieces.hpp"
#include "vision/capture/walls.hpp"
#include "vision/locating.hpp"

namespace skn {
namespace {

Result<Skin> skinOnGrid(const vision::Pyramid& picture, const vision::BoardGrid& grid, const Board& board,
                        const Place& place, Diagnostics& diagnostics) {
    using namespace vision;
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

} // namespace

Result<Skin> captureSkin(const QImage& screenshot, const Board& board, const Place& place,
                         Diagnostics& diagnostics, const std::stop_token& stop) {
    if (!board.man() || board.boxes().empty())
        return fail(Code::LevelNotShown, place,
                    i18n("the level has no box or not one man, so no picture of it gives a skin"));
    const vision::Pyramid picture(screenshot);
    SKN_TRY(grid, vision::gridOfBoard(picture, board, place, stop));
    return skinOnGrid(picture, grid, board, place, diagnostics);
}

Result<Skin> captureSkin(const QImage& screenshot, const Scan& scan, const Place& place,
                         Diagnostics& diagnostics) {
    return skinOnGrid(vision::Pyramid(screenshot), scan.grid, scan.board, place, diagnostics);
}

} // namespace skn
