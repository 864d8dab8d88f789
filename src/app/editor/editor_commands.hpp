#pragma once

#include <array>

namespace skn {

class EditorWindow;

struct PaletteEntry {
    const char* name;
    const char* text;
    const char* key;
    /// For a brush, the row of a board that pictures it; for a tool, how it is used.
    const char* about;
};

/// In the order of Brush.
inline constexpr std::array<PaletteEntry, 6> brushEntries{{{"wall", "Wall", "1", "#"},
                                                           {"floor", "Floor", "2", "@ ."},
                                                           {"goal", "Goal", "3", "."},
                                                           {"box", "Box", "4", "$"},
                                                           {"man", "Man", "5", "@"},
                                                           {"eraser", "Erase", "6", ""}}};

/// In the order of Tool.
inline constexpr std::array<PaletteEntry, 6> toolEntries{
    {{"pen", "Pen", "P", "Drag to paint, also outside the walls. The right button erases."},
     {"line", "Line", "L", "Drag from one end of the line to the other."},
     {"rectangle", "Rectangle", "R", "Drag from corner to corner. Floor makes a room with its walls."},
     {"fill", "Fill", "F", "Click to fill all that connects and looks alike."},
     {"select", "Select", "S", "Drag to select. Then drag the selection, or copy, turn or mirror it."},
     {"pull", "Pull", "B", "Choose \"Boxes on goals\", then drag the boxes away: the man pulls them."}}};

/// Fills the menu bar. The window finds each command by its name.
void addEditorCommands(EditorWindow& window);

} // namespace skn
