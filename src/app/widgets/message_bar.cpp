#include "app/widgets/message_bar.hpp"

#include "app/widgets/icons.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"

#include <QFileInfo>

namespace skn {

MessageBar::MessageBar() : label_(plainLabel()), offer_(new QToolButton) {
    offer_->setObjectName("offer");
    label_->setWordWrap(true);
    auto* close = new QToolButton;
    close->setIcon(iconFor("close"));
    close->setAutoRaise(true);
    close->setToolTip(i18n("Dismiss"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::TabFocus);
    auto* row = rowOf({label_, offer_, close});
    row->setStretch(0, 1);
    row->setContentsMargins(12, 6, 6, 6);
    setLayout(row);
    timer_.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    // By a copy, since what it does may show another message.
    connect(offer_, &QToolButton::clicked, this, [this] { message().accept(); });
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::showBriefly(const QString& text) {
    display(text, "good-card");
    timer_.start(4000);
}

void MessageBar::showUntilDismissed(const QString& text) {
    display(text, "warning-card");
}

void MessageBar::display(const QString& text, const char* role) {
    timer_.stop();
    setRole(*this, role);
    message_ = {text.left(1000)};
    label_->setText(message_.text);
    offer_->hide();
    show();
}

void MessageBar::offer(const QString& caption, std::function<void()> accept) {
    message_.offer = caption;
    message_.accept = std::move(accept);
    offer_->setText(caption);
    offer_->setVisible(!caption.isEmpty());
}

void MessageBar::bringBack(const Message& earlier) {
    const Message later = message();
    if (earlier.text.isEmpty() || earlier.text == later.text)
        return;
    showUntilDismissed((earlier.text + '\n' + later.text).trimmed());
    const Message& offering = earlier.offer.isEmpty() ? later : earlier;
    offer(offering.offer, offering.accept);
}

void MessageBar::showUntilDismissed(const Diagnostics& diagnostics) {
    if (const QString text = describe(diagnostics); !text.isEmpty())
        showUntilDismissed(text);
}

QString MessageBar::describe(const Diagnostics& diagnostics) {
    QStringList texts;
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity != Severity::Advice)
            texts << describe(diagnostic);
    if (texts.size() > 3)
        texts = texts.first(3) << i18np("... and %n more", texts.size() - 3);
    return texts.join('\n');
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
