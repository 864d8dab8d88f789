#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

#include <functional>

/// Small things that both windows are made of.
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

/// An action that also works while its menu is closed. `name` is for finding it.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);
QToolButton* buttonFor(QAction* action, const QString& caption = {});

/// An icon that keeps its colours in a selected row.
QIcon untintedIcon(const QPixmap& pixmap);

/// Null stands for stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

void resizeWithinScreen(QWidget& window, QSize size);

/// The local files of a drop or a paste.
QStringList localFilesOf(const QMimeData& data);

inline constexpr const char* skinFileFilter =
    "Skins (*.skn *.ini *.png *.bmp *.jpg *.jpeg *.gif);;All files (*)";
inline constexpr const char* levelFileFilter = "Levels (*.xsb *.sok *.txt *.slc);;All files (*)";

} // namespace skn
