#include "app/editor/made_levels_dialog.hpp"

#include "app/board/overlays.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "game/level_figures.hpp"
#include "render/picture.hpp"
#include "sokoban/same_level.hpp"

#include <QPainter>
#include <QPushButton>
#include <QRandomGenerator>

namespace skn {
namespace {

/// The squares of a variation that differ from its original have a frame.
QIcon madePicture(const Sketch& sketch, const std::optional<Sketch>& original, const Skin& skin,
                  const QListWidget& list) {
    const double ratio = list.devicePixelRatioF();
    const TileSet tiles(skin, tileSizeToFit(skin, sketch.board(), list.iconSize() * ratio));
    const Picture picture{{sketch.board()}, tiles};
    QPixmap pixmap = QPixmap::fromImage(picture.draw());
    QPainter painter(&pixmap);
    painter.translate(-picture.area().topLeft());
    painter.setPen(QPen(overlay::highlight, 2 * ratio));
    for (const Cell cell : original ? sketch.bounds().cells() : std::vector<Cell>())
        if (sketch.at(cell) != original->at(cell))
            painter.drawRect(areaOf(sketch.toBoard(cell), tiles.tileSize()));
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    return untintedIcon(pixmap);
}

} // namespace

MadeLevelsDialog::MadeLevelsDialog(QWidget& parent, const QString& title, Skin skin, int columns)
    : QDialog(&parent), skin_(std::move(skin)), header_(new QVBoxLayout), list_(new QListWidget),
      progress_(new QProgressBar), status_(plainLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    list_->setAccessibleName(i18n("Levels"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({848 / columns - 12, columns > 2 ? 170 : 220});
    list_->setGridSize(list_->iconSize() + QSize(12, 2 * fontMetrics().lineSpacing() + 14));
    progress_->setFormat("%v / %m");
    progress_->hide();
    status_->setObjectName("status");
    status_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(header_);
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, progress_, status_, buttons_})
        column->addWidget(widget);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &worker_, &Worker::cancel);
    resizeWithinScreen(*this,
                       {columns * list_->gridSize().width() + 56, 2 * list_->gridSize().height() + 190});
}

QPushButton* MadeLevelsDialog::addChoice(const char* name, const QString& caption, int result) {
    QPushButton* button = buttons_->addButton(caption, QDialogButtonBox::AcceptRole);
    button->setObjectName(name);
    button->setEnabled(false);
    connect(button, &QPushButton::clicked, this, [this, result] { done(result); });
    connect(list_, &QListWidget::itemSelectionChanged, button,
            [this, button] { button->setEnabled(!list_->selectedItems().isEmpty()); });
    return button;
}

void MadeLevelsDialog::make(Wish wish, int count) {
    wish.seed = QRandomGenerator::global()->generate64();
    missed_ = 0;
    status_->clear();
    progress_->setRange(0, count);
    progress_->setValue(0);
    progress_->show();
    makeNext(std::make_shared<Generator>(std::move(wish)));
}

void MadeLevelsDialog::makeNext(const std::shared_ptr<Generator>& generator) {
    if (missed_ > 0)
        status_->setText(i18np("%n level could not be made: {}.", "%n levels could not be made: {}.", missed_,
                               missText(*generator->nearestMiss())));
    if (progress_->value() == progress_->maximum() || generator->isHopeless()) {
        progress_->hide();
        return;
    }
    const int number = progress_->value() + 1;
    worker_.start(
        [generator, number](const std::stop_token& stop, const Worker::Report&) {
            Attempt attempt = generator->settle(number, generator->attempt(number, stop), stop);
            if (attempt.level && !attempt.level->tenths)
                attempt.level->tenths = rate(attempt.level->sketch.board(), stop, Patience::Brief).tenths;
            return attempt;
        },
        [this, generator, number](const Attempt& attempt) {
            if (attempt.level)
                show(*attempt.level, generator->wish());
            else
                ++missed_;
            progress_->setValue(number);
            makeNext(generator);
        });
}

void MadeLevelsDialog::show(const MadeLevel& level, const Wish& wish) {
    const std::string key = levelKeyOf(level.sketch.board());
    // A generator knows only the levels of its own series.
    if (std::ranges::any_of(levels_, [&](const MadeLevel& each) {
            return each.tenths == level.tenths && levelKeyOf(each.sketch.board()) == key;
        }))
        return;
    levels_.push_back(level);
    const QString text = i18n("Difficulty {}", difficultyText(level.tenths.value_or(0))) + '\n' +
                         i18np("%n push", "%n pushes", scoreOf(level.solution).pushes);
    auto* item = new QListWidgetItem(madePicture(level.sketch, wish.original, skin_, *list_), text, list_);
    if (list_->selectionMode() != QAbstractItemView::SingleSelection || levels_.size() == 1)
        item->setSelected(true);
}

std::vector<MadeLevel> MadeLevelsDialog::selected() const {
    std::vector<MadeLevel> chosen;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->isSelected())
            chosen.push_back(levels_[row]);
    return chosen;
}

} // namespace skn
