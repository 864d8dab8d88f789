#include "app/player/side_panels.hpp"

#include <QEvent>

#include <algorithm>

namespace skn {

SidePanels::SidePanels(QWidget& window) : window_(window) {
    window.installEventFilter(this);
}

void SidePanels::add(QWidget& panel, int usualWidth) {
    panel.hide();
    panel.installEventFilter(this);
    usualWidths_[&panel] = usualWidth;
}

bool SidePanels::eventFilter(QObject* watched, QEvent* event) {
    const bool isToggled = watched != &window_ &&
                           (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent);
    if (isToggled || (watched == &window_ && event->type() == QEvent::Resize))
        fit();
    if (isToggled)
        Q_EMIT changed();
    return false;
}

void SidePanels::fit() {
    open_.removeIf([](const QWidget* panel) { return panel->isHidden(); });
    for (const auto& each : usualWidths_)
        if (!each.first->isHidden() && !open_.contains(each.first))
            open_.prepend(each.first);
    const int half = window_.width() / 2;
    int room = half;
    // A copy, since hiding one comes back here.
    for (QWidget* panel : QList(open_)) {
        const int width = std::max(std::min(usualWidths_[panel], half), panel->minimumSizeHint().width());
        if (room < half && width > room) {
            panel->hide();
        } else {
            panel->setFixedWidth(width);
            room -= width;
        }
    }
}

} // namespace skn
