#pragma once

#include "app/studio/hand.hpp"
#include "app/studio/sprite_view.hpp"
#include "app/studio/studio_document.hpp"
#include "app/widgets/worker.hpp"
#include "skin/sprite_edits.hpp"
#include "sokoban/board.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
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

    bool holdsSprites() const { return !view_->selection().empty() || view_->block(); }
    /// The sprites in hand, keyed and turned.
    Result<Hand> hand() const;
    /// The same, for an edit. The hand is then empty.
    Result<Hand> takeHand();
    void turnHand(Turn turn);
    void setPicksFreely(bool freely) { freeBox_->setChecked(freely); }
    void changeGrid(const SheetGrid& grid);

Q_SIGNALS:
    void noticed(const skn::Diagnostics& diagnostics);

private:
    /// Takes the picture for a screenshot. The skin follows when it has been read.
    void capture();
    void addGridFields(QFormLayout& form);
    void addButtons(QFormLayout& form);
    QLayout* makePickRow();
    void takeTypedPick();
    std::vector<ArtSprite> pickedSprites() const;
    QImage edited(QImage sprite) const;
    Result<QImage> stillOf(const ArtSprite& sprite) const;
    QString hintFor(std::size_t count) const;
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
    QLineEdit* pickField_ = new QLineEdit;
    QCheckBox* freeBox_ = new QCheckBox(i18n("Free rectangle"));
    Worker worker_;
};

} // namespace skn
