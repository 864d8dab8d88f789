#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace skn {

/// Null stands for stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
void resizeWithinScreen(QWidget& window, QSize size);

} // namespace skn
