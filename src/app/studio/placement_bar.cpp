#include "app/studio/placement_bar.hpp"

#include "app/widgets/plain_text.hpp"
#include "app/widgets/wrapping_row.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"

#include <QMenu>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace skn {
namespace {

/// Further choices are in a menu.
constexpr int mostChoiceButtons = 8;

using Placing = std::function<Status(SknFile&, const std::vector<QImage>&, Sizing)>;

/// Gives the hand to an element. Large tiles of the strip stay as they are, with their foot, and become the
/// frames from `firstFrame` on; with none, the first is also the element's own tile.
Readings onlyReading(const Hand& hand, Slot slot, std::optional<int> firstFrame, const Placing& placing) {
    const auto edit = [=](SknFile& file, Sizing sizing) -> Status {
        SKN_CHECK(placing(file, hand.spritesFor(slot), sizing));
        if (hand.tiles.empty() || sizing == Sizing::Fit)
            return {};
        return editSkinTidily(file, [&](Skin& skin) {
            if (!hand.hasLargeTilesFor(skin))
                return Status();
            if (!firstFrame)
                skin.assign(slot, hand.tiles.front());
            if (const auto frames = skin.frames.find(slot); frames != skin.frames.end())
                for (std::size_t at = 0; at < hand.tiles.size(); ++at)
                    frames->second.at(firstFrame.value_or(0) + at) = skin.intern(hand.tiles[at]);
            return Status();
        });
    };
    return {QString(), {{{}, edit}}};
}

bool showsLargeSprite(const Skin& skin, Slot slot) {
    return skin.tileOf(slot).isLarge() ||
           std::ranges::any_of(skin.framesOf(slot), [&](int tile) { return skin.tiles[tile].isLarge(); });
}

} // namespace

PlacementBar::PlacementBar(StudioDocument& document)
    : document_(document), remark_(plainLabel()), more_(new QToolButton),
      fit_(new QCheckBox(i18n("Fit it into the cell"))) {
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    remark_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 8);
    column->setSpacing(4);
    column->addWidget(remark_);
    auto* row = new WrappingRow(WrappingRow::SpareRoom::AtEnd);
    column->addLayout(row);
    for (int choice = 0; choice < mostChoiceButtons; ++choice) {
        auto* button = new QToolButton;
        button->setObjectName(qformat("choice{}", choice));
        button->setCheckable(true);
        buttons_.addButton(button, choice);
        row->addWidget(button);
    }
    buttons_.setExclusive(false);
    more_->setMenu(new QMenu(more_));
    more_->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(more_);
    fit_->setObjectName("fit");
    row->addWidget(fit_);
    hide();

    connect(&buttons_, &QButtonGroup::idClicked, this, [this](int choice) { choose(choice, sizing_); });
    connect(fit_, &QCheckBox::clicked, this,
            [this](bool fits) { choose(choice_, fits ? Sizing::Fit : Sizing::Stand); });
    connect(&document, &StudioDocument::replaced, this, &QWidget::hide);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (!isApplying_)
            hide();
    });
}

void PlacementBar::place(Slot slot, const Result<Hand>& hand) {
    const auto placing = [slot](SknFile& file, const std::vector<QImage>& sprites, Sizing sizing) {
        return placeSprites(file, slot, sprites, sizing);
    };
    begin(i18n("Set {}", keyOf(slot)),
          hand.map([&](const Hand& held) { return onlyReading(held, slot, std::nullopt, placing); }), {slot});
}

void PlacementBar::insertFrames(Slot slot, int before, const Result<Hand>& hand) {
    const auto placing = [slot, before](SknFile& file, const std::vector<QImage>& sprites, Sizing sizing) {
        return skn::insertFrames(file, slot, before, sprites, sizing);
    };
    begin(i18n("Add frames"),
          hand.map([&](const Hand& held) { return onlyReading(held, slot, before, placing); }), {slot});
}

void PlacementBar::place(BlockUse use, const Result<Hand>& hand) {
    std::vector<Slot> poses;
    if (use == BlockUse::Walk)
        for (const Side side : allSides)
            poses.push_back(poseSlot(Action::Walk, side, false));
    begin(i18n("Set {}", keyOf(use)),
          hand.and_then([&](const Hand& held) { return readingsOfBlock(use, held, document_.skin()); }),
          poses);
}

void PlacementBar::begin(const QString& step, const Result<Readings>& readings,
                         const std::vector<Slot>& subjects) {
    hide();
    if (!readings) {
        Q_EMIT document_.failed(readings.error());
        return;
    }
    step_ = step;
    readings_ = *readings;
    before_ = document_.file();
    ++placings_;
    // A sprite that reaches too far to stand can still be fitted.
    if (!apply(0, Sizing::Stand) && (subjects.empty() || !apply(0, Sizing::Fit))) {
        // A block of walls may still have one of the other layouts.
        if (readings_.choices.size() < 2 || !subjects.empty())
            return;
        choice_ = -1;
    }
    const bool isLarge = std::ranges::any_of(subjects, [this](Slot slot) {
        return standsOnCell(slot) && (sizing_ == Sizing::Fit || showsLargeSprite(document_.skin(), slot));
    });
    fit_->setVisible(isLarge);
    showChoices();
    setVisible(isLarge || !readings_.choices.front().caption.isEmpty());
}

bool PlacementBar::apply(int choice, Sizing sizing) {
    const QScopedValueRollback applying(isApplying_, true);
    const auto edit = [&](SknFile& file) {
        file = before_.value_or(file);
        return readings_.choices[choice].edit(file, sizing);
    };
    if (!document_.apply(step_, edit, qformat("placing {}", placings_)))
        return false;
    choice_ = choice;
    sizing_ = sizing;
    return true;
}

void PlacementBar::choose(int choice, Sizing sizing) {
    apply(choice, sizing);
    showChosen();
}

void PlacementBar::chooseNext() {
    const auto count = static_cast<int>(readings_.choices.size());
    // A layout that the block cannot have is passed over.
    for (int step = 1; !isHidden() && step <= count; ++step)
        if (apply((choice_ + step) % count, sizing_))
            break;
    if (!isHidden())
        showChosen();
}

void PlacementBar::toggleFit() {
    if (!isHidden() && !fit_->isHidden())
        fit_->click();
}

void PlacementBar::showChoices() {
    const auto count = static_cast<int>(readings_.choices.size());
    for (int choice = 0; choice < mostChoiceButtons; ++choice) {
        const Reading reading = choice < count ? readings_.choices[choice] : Reading();
        QAbstractButton* button = buttons_.button(choice);
        button->setText(reading.caption);
        button->setToolTip(reading.description);
        button->setAccessibleName(reading.description);
        button->setVisible(!reading.caption.isEmpty());
    }
    more_->menu()->clear();
    for (int choice = mostChoiceButtons; choice < count; ++choice)
        connect(more_->menu()->addAction(readings_.choices[choice].description), &QAction::triggered, this,
                [this, choice] { choose(choice, sizing_); });
    more_->setVisible(count > mostChoiceButtons);
    showChosen();
}

void PlacementBar::showChosen() {
    const QString size =
        sizing_ == Sizing::Fit
            ? i18n("The sprite is scaled down to its cell.")
            : i18n("The sprite stands at its own size. Drag it on the board to place its foot.");
    remark_->setText(fit_->isHidden() ? readings_.remark : (size + ' ' + readings_.remark).trimmed());
    for (QAbstractButton* button : buttons_.buttons())
        button->setChecked(buttons_.id(button) == choice_);
    more_->setText(choice_ >= mostChoiceButtons ? readings_.choices[choice_].caption : i18n("Another"));
    fit_->setChecked(sizing_ == Sizing::Fit);
}

} // namespace skn
