#pragma once

#include "skin/skin.hpp"
#include "sokoban/board.hpp"

#include <QListView>

namespace skn {

inline constexpr QSize thumbnailSize(112, 80);

/// A list with a thumbnail beside each row's text.
QListView* thumbnailList(const char* name, const QString& accessibleName);

/// Sharp on the screen of `view`.
QIcon thumbnailIcon(const Board& board, const Skin& skin, const QWidget& view);

} // namespace skn
