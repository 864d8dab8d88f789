#pragma once

#include "io/result.hpp"
#include "skin/slot.hpp"

#include <QPoint>
#include <QSize>

/// Where things are on a Common Skin Format sheet, as column and row.
namespace skn::sheet {

struct Position {
    Slot slot;
    QPoint at;
};

inline constexpr std::array<Position, 6> pieces{{{Slot::Floor, {0, 0}},
                                                 {Slot::Goal, {0, 1}},
                                                 {Slot::Pack, {2, 0}},
                                                 {Slot::PackGoal, {2, 1}},
                                                 {Slot::Man, {1, 0}},
                                                 {Slot::ManGoal, {1, 1}}}};
inline constexpr QPoint wallCross{0, 2};
inline constexpr QPoint wallHorizontal{1, 2};
inline constexpr QPoint wallCap{2, 2};
inline constexpr QPoint outside{3, 2};
inline constexpr QPoint wallVertical{0, 3};
inline constexpr QPoint wallAlone{1, 3};
inline constexpr QPoint titlePicture{2, 3};
inline constexpr QPoint settings{3, 3};

inline constexpr int firstExtraRow = 4;
/// In a sheet where it is the last row.
inline constexpr int creditRow = 6;
/// The columns of a row of directions.
inline constexpr std::array directions{Side::Up, Side::Left, Side::Down, Side::Right};

/// The columns and rows of a sheet of this size, or a message with the grids that were tried.
Result<QSize> guessGrid(QSize size, const Place& place);
/// That guess, if there is one, and then the other layouts that fit this size, whose tiles are very large or
/// not square.
std::vector<QSize> possibleGrids(QSize size);
/// Columns and rows as a user writes them: "4x6".
std::optional<QSize> parseGrid(const QString& text);
Status checkGrid(QSize size, QSize grid, const Place& place);

} // namespace skn::sheet
