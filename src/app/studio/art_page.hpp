#pragma once

#include "app/studio/sprite_view.hpp"
#include "app/studio/studio_document.hpp"
#include "app/widgets/worker.hpp"
#include "skin/sprite_edits.hpp"
#include "sokoban/board.hpp"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace skn {

/// One source of art, with its grid and key colour. The sprites that are selected in it are "in hand".
class ArtPage : public QWidget {
    Q_OBJECT

public:
    /// `given` is what the skin has already had from this source.
    ArtPage(StudioDocument& document, ArtSource source, std::vector<QImage> given);
    ~ArtPage() override;
    Q_DISABLE_COPY_MOVE(ArtPage)

    const ArtSource& source() const { return source_; }
    SpriteView& view() { return *view_; }

    bool holdsSprites() const { return !view_->selection().empty(); }
    /// The sprites in hand, keyed and turned.
    Result<std::vector<QImage>> hand() const;
    /// The same, for an edit. The hand is then empty.
    Result<std::vector<QImage>> takeHand();
    void turnHand(Turn turn);

    /// Takes the picture for a screenshot of this board. The skin follows when it has been read.
    void capture(const Board& board);

Q_SIGNALS:
    void noticed(const skn::Diagnostics& diagnostics);

private:
    void addGridFields(QFormLayout& form);
    void addButtons(QFormLayout& form);
    Result<QImage> spriteAt(int index) const;
    void changeGrid(const SheetGrid& grid);
    void showGrid(const SheetGrid& grid);
    void changeKeyColour(QRgb colour);
    void showKeyColour(std::optional<QRgb> colour);
    void showHand();
    void dragHand();

    StudioDocument& document_;
    ArtSource source_;
    /// So that a key colour which is picked later reaches their tiles too.
    std::vector<QImage> given_;
    std::optional<QRgb> keyColour_;
    std::vector<Turn> turns_;
    SpriteView* view_;
    /// Cell width, cell height, margin and spacing; only for a sheet.
    std::array<QSpinBox*, 4> gridFields_{};
    QPushButton* keyButton_;
    QLabel* handPicture_;
    QLabel* hint_;
    Worker worker_;
};

} // namespace skn
