#include "app/editor/underlay_bar.hpp"

#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "io/translation.hpp"

#include <QCheckBox>
#include <QSlider>

namespace skn {

QWidget* underlayBar(EditorDocument& document, SketchView& view, SketchTools& tools) {
    auto* share = new QSlider(Qt::Horizontal);
    share->setAccessibleName(i18n("Picture"));
    share->setRange(0, 100);
    auto* alike = new QCheckBox(i18n("The pen changes all cells that look alike"));
    alike->setChecked(true);
    QPushButton* done = namedButton("removeUnderlay", i18n("Remove the picture"));
    QLabel* advice = plainLabel();
    advice->setWordWrap(true);
    auto* bar = new QWidget;
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins({});
    column->addWidget(advice);
    column->addLayout(
        rowOf({plainLabel(i18n("Level"), "soft"), share, plainLabel(i18n("Picture"), "soft"), done}));
    column->addWidget(alike);
    QObject::connect(share, &QSlider::valueChanged, &view, &SketchView::setUnderlayShare);
    QObject::connect(alike, &QCheckBox::toggled, &tools, &SketchTools::setCorrectsAlike);
    QObject::connect(done, &QPushButton::clicked, &document, &EditorDocument::removeUnderlay);
    QObject::connect(&document, &EditorDocument::textChanged, bar, [=, &document, &view] {
        const Underlay* underlay = document.underlay();
        if (bar->isHidden() != (underlay == nullptr))
            view.update();
        bar->setVisible(underlay != nullptr);
        if (underlay != nullptr)
            advice->setText(
                underlay->scan.isSure()
                    ? i18n("The level was read from the picture.")
                    : i18np("%n cell is in doubt. Click it with the pen to try what else it may be.",
                            "%n cells are in doubt. Click one with the pen to try what else it may be.",
                            std::ssize(underlay->scan.doubts)));
    });
    share->setValue(50);
    return bar;
}

} // namespace skn
