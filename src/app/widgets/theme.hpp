#pragma once

#include <QIcon>

class QApplication;

namespace skn {

inline constexpr QRgb alarmColour = 0xff8f85;
inline constexpr QRgb accentColour = 0xffd640;

/// A dark, neutral look that lets any skin stand out. Widgets choose a style by their "role" property.
void applyTheme(QApplication& application);

/// An icon that keeps its colours in a selected row.
QIcon untintedIcon(const QPixmap& pixmap);

} // namespace skn
