#pragma once

#include "sokoban/orientation.hpp"
#include "sokoban/sketch.hpp"

#include <optional>

/// What a level's author can do to a sketch. Each edit gives a new one.
namespace skn {

enum class Brush { Wall, Floor, Goal, Box, Man, Eraser };

/// A goal and a piece share a cell. There is one man, so he goes to the last cell. Floor exists only between
/// walls, so floor that is painted outside brings its own.
Sketch painted(const Sketch& sketch, std::span<const Cell> cells, Brush brush);

/// Each cell shares a side with the one before, so that a wall is tight and a corridor can be walked.
std::vector<Cell> lineBetween(Cell from, Cell to);
std::vector<Cell> outlineOf(Area area);
/// The cells that look like this one and connect to it, within the sketch's bounds.
std::vector<Cell> regionAt(const Sketch& sketch, Cell cell);

/// Rows of one width replace what lies under them. A man among them is the only one afterwards.
Sketch stamped(const Sketch& sketch, std::span<const std::string> rows, Cell corner);
/// Takes the area's squares away, turns or mirrors them, and puts them down at `corner`.
Sketch moved(const Sketch& sketch, Area area, Cell corner, Orientation orientation = {});

/// Closes the gaps in the wall, or builds one.
Sketch enclosed(const Sketch& sketch);
/// Without the walls that touch no floor.
Sketch trimmed(const Sketch& sketch);

/// A box on every goal and none elsewhere. Nothing if that leaves no floor for the man.
std::optional<Sketch> solvedPosition(const Sketch& sketch);
/// The man goes to the box and pulls it one cell, if he can. A game may end with him anywhere, so from the
/// solved position he needs no way there.
std::optional<Sketch> pulled(const Sketch& sketch, Cell box, Direction direction);

} // namespace skn
