#pragma once

#include <QMessageBox>

namespace skn {

/// Shows its text plainly, whatever it holds. `safe` is the answer that Enter gives.
QMessageBox::StandardButton ask(QWidget& parent, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safe);

} // namespace skn
