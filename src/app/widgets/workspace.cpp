#include "app/widgets/workspace.hpp"

#include <QApplication>
#include <QScrollBar>

namespace skn {
namespace {

QTabWidget* sideTabs() {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("side");
    tabs->setDocumentMode(true);
    tabs->setTabBarAutoHide(true);
    return tabs;
}

} // namespace

QScrollArea* scrollingIfTall(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(std::max(content->minimumSizeHint().width(), content->minimumWidth()) +
                          area->verticalScrollBar()->sizeHint().width());
    return area;
}

Workspace::Workspace(const Panel& left, QWidget* middle, const Panel& right)
    : left_(sideTabs()), right_(sideTabs()), movingPage_(scrollingIfTall(right.content)),
      movingTitle_(right.title) {
    left_->addTab(scrollingIfTall(left.content), left.title);
    right_->addTab(movingPage_, movingTitle_);
    leftWidth_ = std::max(left.usualWidth, left_->widget(0)->minimumWidth());
    rightWidth_ = std::max(right.usualWidth, movingPage_->minimumWidth());
    for (QWidget* part : std::initializer_list<QWidget*>{left_, middle, right_})
        addWidget(part);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    connect(qApp, &QApplication::focusChanged, left_, [tabs = left_](QWidget*, const QWidget* focused) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->widget(tab)->isAncestorOf(focused))
                tabs->setCurrentIndex(tab);
    });
}

QSize Workspace::minimumSizeHint() const {
    return widget(1)->minimumSizeHint() + QSize(std::max(leftWidth_, rightWidth_) + handleWidth(), 0);
}

void Workspace::resizeEvent(QResizeEvent* event) {
    const int middle = width() - leftWidth_ - rightWidth_;
    const bool isNarrow =
        middle < std::max(width() * 45 / 100, widget(1)->minimumSizeHint().width() + 2 * handleWidth());
    QSplitter::resizeEvent(event);
    if (std::exchange(isNarrow_, isNarrow) != isNarrow)
        arrange(isNarrow);
}

void Workspace::arrange(bool isNarrow) {
    if (QTabWidget* side = isNarrow ? left_ : right_; side->indexOf(movingPage_) < 0)
        side->addTab(movingPage_, movingTitle_);
    right_->setHidden(isNarrow);
    const int left = isNarrow ? std::max(leftWidth_, rightWidth_) : leftWidth_;
    const int right = isNarrow ? 0 : rightWidth_;
    setSizes({left, width() - left - right - (isNarrow ? 1 : 2) * handleWidth(), right});
}

} // namespace skn
