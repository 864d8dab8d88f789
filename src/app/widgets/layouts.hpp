#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace skn {

/// Null stands for stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
void resizeWithinScreen(QWidget& window, QSize size);
/// Fixes the width of a filled panel at `usual`, or wider if the language needs it.
void fixWidthToFit(QWidget& panel, int usual);

} // namespace skn
