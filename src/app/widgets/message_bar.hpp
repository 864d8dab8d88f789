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

    /// Goes away by itself.
    void inform(const QString& text);
    /// Stays until it is dismissed or replaced.
    void warn(const QString& text);
    void warn(const Diagnostic& diagnostic) { warn(describe(diagnostic)); }
    /// Shows the first few that change a result, if there are any.
    void warn(const Diagnostics& diagnostics);
    QString text() const { return isHidden() ? QString() : label_->text(); }

    /// A diagnostic for a window, which has no room for whole paths.
    static QString describe(const Diagnostic& diagnostic);

private:
    void display(const QString& text, const char* colour);

    QLabel* label_;
    QTimer timer_;
};

} // namespace skn
