#include "app/widgets/message_bar.hpp"

#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"

#include <QFileInfo>
#include <QToolButton>

namespace skn {

MessageBar::MessageBar() : label_(plainLabel()) {

    label_->setWordWrap(true);
    auto* close = new QToolButton;
    close->setText(i18n("Dismiss"));
    auto* row = rowOf({label_, close});
    row->setStretch(0, 1);
    setLayout(row);
    timer_.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::showBriefly(const QString& text) {
    display(text, "#25452f");
    timer_.start(4000);
}

void MessageBar::showUntilDismissed(const QString& text) {
    display(text, "#4d4220");
}

void MessageBar::display(const QString& text, const char* colour) {
    timer_.stop();
    setStyleSheet(qformat("skn--MessageBar {{ background: {}; }}", colour));
    label_->setText(text.left(1000));
    show();
}

void MessageBar::showUntilDismissed(const Diagnostics& diagnostics) {
    QStringList texts;
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity != Severity::Advice)
            texts << describe(diagnostic);
    if (texts.size() > 3)
        texts = texts.first(3) << i18np("... and %n more", texts.size() - 3);
    if (!texts.isEmpty())
        showUntilDismissed(texts.join('\n'));
}

QString MessageBar::describe(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    const QString file = QFileInfo(place.file).fileName();
    if (file.isEmpty())
        return capitalised(diagnostic.message);
    return place.line > 0 ? i18n("{}, line {}: {}", file, place.line, diagnostic.message)
                          : qformat("{}: {}", file, diagnostic.message);
}

} // namespace skn
