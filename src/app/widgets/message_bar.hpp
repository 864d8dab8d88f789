#pragma once

#include "io/diagnostic.hpp"

#include <QFrame>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

#include <functional>

namespace skn {

/// Tells the user something without stopping them. Hidden while it has nothing to say. It is one of a
/// window's FloatingCards.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    struct Message {
        QString text;
        /// The caption of a button beside the text, if there is one, and what it does.
        QString offer;
        std::function<void()> accept;
    };

    MessageBar();

    void showBriefly(const QString& text);
    /// A later message replaces it.
    void showUntilDismissed(const QString& text);
    void showUntilDismissed(const Diagnostic& diagnostic) { showUntilDismissed(describe(diagnostic)); }
    /// Shows the first few that change a result, if there are any.
    void showUntilDismissed(const Diagnostics& diagnostics);
    /// Adds a button to the message that is shown.
    void offer(const QString& caption, std::function<void()> accept);

    Message message() const { return isHidden() ? Message() : message_; }
    QString text() const { return message().text; }
    /// Shows an earlier message again, above the one that has replaced it.
    void bringBack(const Message& earlier);

    /// A diagnostic for a window, which has no room for whole paths.
    static QString describe(const Diagnostic& diagnostic);
    static QString describe(const Diagnostics& diagnostics);

private:
    void display(const QString& text, const char* role);

    Message message_;
    QLabel* label_;
    QToolButton* offer_;
    QTimer timer_;
};

} // namespace skn
