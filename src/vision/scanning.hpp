#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"
#include "sokoban/board.hpp"
#include "vision/board_grid.hpp"

#include <QImage>
#include <functional>
#include <stop_token>

namespace skn {

/// The level in a picture.
struct Scan {
    struct Doubt {
        Cell cell;
        /// The squares that it may be, the one on the board first.
        std::string couldBe;
    };

    Board board;
    /// Where the board's cells lie in the picture.
    vision::BoardGrid grid;
    /// For each cell of the board, a number that those which look alike share.
    Grid<int> kinds;
    std::vector<Doubt> doubts;

    bool isSure() const { return doubts.empty(); }
};

/// Gives skins that the picture may be in. It is called only if there is a doubt to settle.
using KnownSkins = std::function<std::vector<Skin>()>;

/// Reads a Format_ARGB32 screenshot in an unknown skin. One that holds no board, or a board that is cut off,
/// is an error at `place`.
Result<Scan> scanPicture(const QImage& image, const Place& place, const KnownSkins& knownSkins = {},
                         const std::stop_token& stop = {});

} // namespace skn
