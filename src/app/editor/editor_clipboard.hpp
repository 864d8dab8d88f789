#pragma once

#include "app/editor/sketch_tools.hpp"

namespace skn {

/// Puts the selection on the clipboard as text, or with none the whole level.
void copyFromEditor(const EditorDocument& document, Area selection);

/// A selection that was copied in an editor lands at the cursor. Any other text becomes levels.
Status pasteIntoEditor(EditorDocument& document, SketchTools& tools, const QString& legend,
                       Diagnostics& diagnostics);

} // namespace skn
