#pragma once

#include "io/result.hpp"

#include <QMessageBox>

namespace skn {

/// Shows its text plainly, whatever it holds. `safe` is the answer that Enter gives.
QMessageBox::StandardButton ask(QWidget& parent, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safe);

/// Yes or Cancel, for something that cannot be taken back. Enter gives Cancel.
bool agrees(QWidget& parent, const QString& question);

/// Whether a copy may be made, given what refuseOutsideFiles() has said of it. After a refusal the user
/// decides.
bool mayCopy(QWidget& parent, const Status& outsideFiles);

} // namespace skn
