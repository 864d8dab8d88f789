#pragma once

#include <QWidget>

#include <map>

namespace skn {

/// Keeps half of a window's width for its board: a panel gets narrower, or closes those that were opened
/// before it.
class SidePanels : public QObject {
    Q_OBJECT

public:
    explicit SidePanels(QWidget& window);

    /// Hides it.
    void add(QWidget& panel, int usualWidth);

Q_SIGNALS:
    /// A panel has been shown or hidden.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QWidget& window_;
    std::map<QWidget*, int> usualWidths_;
    /// The one that was opened last is first.
    QList<QWidget*> open_;
};

} // namespace skn
