#pragma once

#include <QLabel>

namespace skn {

/// Qt would otherwise guess whether a stranger's text is HTML. A long text is clipped, and never widens the
/// window.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// For a button or a menu, where "&" would mark a shortcut.
QString literalCaption(const QString& text);
/// For a window's title, where "[*]" would mark unsaved work.
QString literalTitle(QString text);
/// A diagnostic's message where no file name comes before it.
QString capitalised(const QString& message);

} // namespace skn
