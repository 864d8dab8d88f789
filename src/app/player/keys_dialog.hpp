#pragma once

#include "app/player/key_bindings.hpp"

namespace skn {

/// Opens the dialog in which every key can be changed. It cannot be accepted while two actions share a key.
void showKeysDialog(QWidget& window, KeyBindings& bindings);

} // namespace skn
