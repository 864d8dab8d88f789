#include "app/widgets/question.hpp"

namespace skn {

QMessageBox::StandardButton ask(QWidget& parent, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safe) {
    QMessageBox box(QMessageBox::Question, "SknKit", {}, answers, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(safe);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace skn
