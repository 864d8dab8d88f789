#include "app/widgets/plain_text.hpp"

namespace skn {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setMinimumWidth(1);
    label->setProperty("role", role);
    return label;
}

QString literalCaption(const QString& text) {
    return text.left(120).replace('&', "&&");
}

QString literalTitle(QString text) {
    return text.replace("[*]", "[*][*]");
}

QString capitalised(const QString& message) {
    return message.left(1).toUpper() + message.mid(1);
}

} // namespace skn
