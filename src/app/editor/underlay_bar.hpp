#pragma once

#include "app/editor/sketch_tools.hpp"
#include "app/editor/sketch_view.hpp"

namespace skn {

/// The controls for comparing a level with its screenshot. It is hidden while the current level has none.
QWidget* underlayBar(EditorDocument& document, SketchView& view, SketchTools& tools);

} // namespace skn
