#pragma once

#include <QtGlobal>
#include <array>

namespace skn {

class EditorWindow;

struct PaletteEntry {
    const char* name;
    const char* text; ///< To be translated.
    const char* key;
    /// For a brush, the row of a board that pictures it; for a tool, how it is used.
    const char* about;
};

/// In the order of Brush.
inline constexpr std::array<PaletteEntry, 6> brushEntries{{{"wall", QT_TR_NOOP("Wall"), "1", "#"},
                                                           {"floor", QT_TR_NOOP("Floor"), "2", "@ ."},
                                                           {"goal", QT_TR_NOOP("Goal"), "3", "."},
                                                           {"box", QT_TR_NOOP("Box"), "4", "$"},
                                                           {"man", QT_TR_NOOP("Man"), "5", "@"},
                                                           {"eraser", QT_TR_NOOP("Erase"), "6", ""}}};

/// In the order of Tool.
inline constexpr std::array<PaletteEntry, 6> toolEntries{
    {{"pen", QT_TR_NOOP("Pen"), "P",
      QT_TR_NOOP("Drag to paint, also outside the walls. The right button erases.")},
     {"line", QT_TR_NOOP("Line"), "L", QT_TR_NOOP("Drag from one end of the line to the other.")},
     {"rectangle", QT_TR_NOOP("Rectangle"), "R",
      QT_TR_NOOP("Drag from corner to corner. Floor makes a room with its walls.")},
     {"fill", QT_TR_NOOP("Fill"), "F", QT_TR_NOOP("Click to fill all that connects and looks alike.")},
     {"select", QT_TR_NOOP("Select"), "S",
      QT_TR_NOOP("Drag to select. Then drag the selection, or copy, turn or mirror it.")},
     {"pull", QT_TR_NOOP("Pull"), "B",
      QT_TR_NOOP("Choose \"Boxes on goals\", then drag the boxes away: the man pulls them.")}}};

/// Fills the menu bar. The window finds each command by its name.
void addEditorCommands(EditorWindow& window);

} // namespace skn
