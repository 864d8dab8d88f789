#pragma once

#include <QObject>

namespace skn {

/// Whether the desktop is dark, which Qt 6.4 does not say. Windows keeps that in its registry, and other
/// desktops tell it through their portal. Without either, the palette that Qt has found decides.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent);

    bool isDark() const { return isDark_; }

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void look();

private:
    bool hasDarkPalette_;
    bool isDark_ = false;
};

} // namespace skn
