#pragma once

#include "skin/skin.hpp"

#include <map>

/// What a .skn needs for other programs to draw it as we do. docs/skn-format.md lists how JSoko differs.
namespace skn {

/// The skin with the fallbacks spelled out that Sokoban for Windows does not make itself.
Skin withRequiredSlots(const Skin& skin);

/// The skin with only the tiles that it uses, no colour keys, and all the keys that Sokoban for Windows and
/// JSoko need.
Skin preparedForOtherReaders(const Skin& skin);

/// What JSoko must be given in place of those tiles that it would draw wrongly. `strip` begins with the
/// skin's tiles, made square.
std::map<int, QImage> standInsForJSoko(const Skin& skin, const std::vector<QImage>& strip);

} // namespace skn
