#pragma once

#include <QAbstractItemView>
#include <QLabel>

namespace skn {

/// Qt would otherwise guess whether a stranger's text is HTML. A long text ends after its last word that
/// fits, and never widens the window.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// Each line up to its last word that fits, and an ellipsis. Only a first word that is too long is cut.
QString elidedAtWord(const QString& text, const QFontMetrics& metrics, int width);
/// Makes the view's rows end so too.
void elideAtWords(QAbstractItemView& view);
/// For a button or a menu, where "&" would mark a shortcut.
QString literalCaption(const QString& text);
/// For a window's title, where "[*]" would mark unsaved work.
QString literalTitle(QString text);
/// A diagnostic's message where no file name comes before it.
QString capitalised(const QString& message);

} // namespace skn
