#pragma once

#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

#include <optional>

namespace skn {

/// The work in the middle, and a panel on each side. Where the two would squeeze it, they become tabs on one
/// side.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    struct Panel {
        QString title;
        QWidget* content;
        /// It is wider if the language needs that.
        int usualWidth;
    };

    Workspace(const Panel& left, QWidget* middle, const Panel& right);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool isNarrow);

    QTabWidget* left_;
    QTabWidget* right_;
    QWidget* movingPage_;
    QString movingTitle_;
    int leftWidth_ = 0;
    int rightWidth_ = 0;
    std::optional<bool> isNarrow_;
};

/// Shows the content at its full width, with a scroll bar only where it is too tall.
QScrollArea* scrollingIfTall(QWidget* content);

} // namespace skn
