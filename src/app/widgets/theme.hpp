#pragma once

#include <QColor>
#include <QIcon>

class QApplication;

namespace skn {

/// Neutral, so that any skin stands out. Each kind of text can be read on `window`, `base` and `button`.
struct ThemeColours {
    QColor window, base, button, hover, line;
    QColor text, soft, dim;
    /// Behind white text.
    QColor primary;
    QColor link, accent, alarm, good;
};

/// Those in use just now. Ask at each painting, since they change with the system's.
const ThemeColours& themeColours();

/// Light or dark, as the settings say or else as the system is. Widgets choose a style by their "role"
/// property.
void applyTheme(QApplication& application);
/// After a change of the settings.
void refreshTheme();
/// Takes effect at once, also on a widget that is shown.
void setRole(QWidget& widget, const char* role);

/// An icon that keeps its colours in a selected row.
QIcon untintedIcon(const QPixmap& pixmap);

} // namespace skn
