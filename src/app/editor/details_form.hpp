#pragma once

#include "app/editor/editor_document.hpp"

#include <QWidget>

namespace skn {

/// Two tabs, with the title, author and notes of the level and of the collection, and the latter's licence.
QWidget* detailsForm(EditorDocument& document);

} // namespace skn
