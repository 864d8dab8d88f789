#include "app/widgets/layouts.hpp"

#include <QScreen>

namespace skn {

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            row->addStretch();
        else
            row->addWidget(widget);
    }
    return row;
}

void resizeWithinScreen(QWidget& window, QSize size) {
    constexpr QSize roomForFrame(16, 48);
    window.resize(size.boundedTo(window.screen()->availableSize() - roomForFrame));
}

void fixWidthToFit(QWidget& panel, int usual) {
    panel.setFixedWidth(std::max(usual, panel.minimumSizeHint().width()));
}

} // namespace skn
