#include "app/studio/art_tabs.hpp"

#include "app/widgets/plain_text.hpp"

#include <QFileInfo>
#include <QTabBar>

namespace skn {

ArtTabs::ArtTabs(StudioDocument& document, StripView& strip) : document_(document), strip_(strip) {
    setDocumentMode(true);
    setTabsClosable(true);
    setElideMode(Qt::ElideMiddle);
    addTab(&strip, i18n("Strip"));
    for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide})
        tabBar()->setTabButton(0, side, nullptr);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { delete widget(index); });
    connect(&document, &StudioDocument::replaced, this, [this] {
        while (count() > 1)
            delete widget(1);
    });
}

ArtPage& ArtTabs::addSource(ArtSource source, std::vector<QImage> given) {
    const QString name = QFileInfo(source.path).fileName();
    auto* added = new ArtPage(document_, std::move(source), std::move(given));
    setCurrentIndex(addTab(added, literalCaption(name.isEmpty() ? i18n("Files") : name)));
    added->setFocus();
    return *added;
}

std::optional<SheetGrid> ArtTabs::lastGrid() const {
    for (int index = count() - 1; index > 0; --index)
        if (const std::optional<SheetGrid>& grid = static_cast<ArtPage*>(widget(index))->source().grid)
            return grid;
    return std::nullopt;
}

Result<Hand> ArtTabs::takeSelected() {
    return page() != nullptr ? page()->takeHand() : strip_.hand();
}

void ArtTabs::zoomBy(double factor) {
    if (page() != nullptr)
        page()->view().zoomBy(factor);
    else
        strip_.zoomBy(factor);
}

} // namespace skn
