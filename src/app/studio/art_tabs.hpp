#pragma once

#include "app/studio/art_page.hpp"
#include "app/studio/strip_view.hpp"

#include <QTabWidget>

namespace skn {

/// The strip, and beside it a tab for each source of art.
class ArtTabs : public QTabWidget {
    Q_OBJECT

public:
    ArtTabs(StudioDocument& document, StripView& strip);

    ArtPage& addSource(ArtSource source, std::vector<QImage> given);
    /// Null while the strip is shown.
    ArtPage* page() const { return qobject_cast<ArtPage*>(currentWidget()); }
    bool holdsSprites() const { return page() != nullptr && page()->holdsSprites(); }
    /// The sprites in hand, or the selected tiles while the strip is shown.
    Result<Hand> takeSelected();
    /// The grid of the sheet that was added last, if there is one.
    std::optional<SheetGrid> lastGrid() const;
    void zoomBy(double factor);

private:
    StudioDocument& document_;
    StripView& strip_;
};

} // namespace skn
