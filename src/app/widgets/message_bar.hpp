#pragma once

#include "io/diagnostic.hpp"

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace skn {

/// Tells the user something without stopping them. Hidden while it has nothing to say.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void showBriefly(const QString& text);
    /// A later message replaces it.
    void showUntilDismissed(const QString& text);
    void showUntilDismissed(const Diagnostic& diagnostic) { showUntilDismissed(describe(diagnostic)); }
    /// Shows the first few that change a result, if there are any.
    void showUntilDismissed(const Diagnostics& diagnostics);
    QString text() const { return isHidden() ? QString() : label_->text(); }

    /// A diagnostic for a window, which has no room for whole paths.
    static QString describe(const Diagnostic& diagnostic);

private:
    void display(const QString& text, const char* colour);

    QLabel* label_;
    QTimer timer_;
};

} // namespace skn
