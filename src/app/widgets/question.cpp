#include "app/widgets/question.hpp"

#include "app/widgets/message_bar.hpp"

namespace skn {

QMessageBox::StandardButton ask(QWidget& parent, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton safe) {
    QMessageBox box(QMessageBox::Question, "SknKit", {}, answers, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(safe);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool agrees(QWidget& parent, const QString& question) {
    return ask(parent, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Yes;
}

bool mayCopy(QWidget& parent, const Status& outsideFiles) {
    return outsideFiles ||
           agrees(parent,
                  i18n("{}\n\nIt may be a private picture of yours, and whoever gets the result would "
                       "get it too. Copy it all the same?",
                       MessageBar::describe(outsideFiles.error())));
}

} // namespace skn
