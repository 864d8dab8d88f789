#include "app/studio/art_page.hpp"

#include "app/studio/studio_dialogs.hpp"
#include "app/studio/tile_drops.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "authoring/capture.hpp"
#include "authoring/placing.hpp"
#include "skin/pixels.hpp"

#include <QDrag>
#include <QPointer>

namespace skn {
namespace {

constexpr int handSide = 40;
constexpr const char* screenshotCaption = QT_TR_NOOP("This is a screenshot\nof a level...");

QPixmap handPixmap(const QImage& sprite, const QWidget& view) {
    const int side = std::max(sprite.width(), sprite.height());
    return tilePixmap({fittedSprite(sprite, {side, side})}, handSide, view);
}

} // namespace

ArtPage::ArtPage(StudioDocument& document, ArtSource source, std::vector<QImage> given)
    : document_(document), source_(std::move(source)), given_(std::move(given)),
      view_(new SpriteView(source_)), keyButton_(new QPushButton(i18n("Pick a key colour"))),
      handPicture_(new QLabel), hint_(plainLabel({}, "soft")) {
    auto* side = new QWidget;
    auto* form = new QFormLayout(side);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    if (source_.kind == ArtSource::Kind::Sheet)
        addGridFields(*form);
    addButtons(*form);
    hint_->setWordWrap(true);
    handPicture_->setFixedSize(handSide, handSide);
    QHBoxLayout* hand = rowOf({handPicture_, hint_});
    hand->setStretch(1, 1);
    hand->setSpacing(6);
    form->addRow(hand);
    fixWidthToFit(*side, 190);
    QHBoxLayout* row = rowOf({view_, side});
    row->setContentsMargins(0, 4, 0, 0);
    setLayout(row);
    setFocusProxy(view_);

    connect(view_, &SpriteView::selectionChanged, this, [this] {
        if (!holdsSprites())
            turns_.clear();
        showHand();
    });
    connect(view_, &SpriteView::dragWanted, this, &ArtPage::dragHand);
    connect(view_, &SpriteView::gridDragged, this, &ArtPage::changeGrid);
    connect(view_, &SpriteView::colourPicked, this, &ArtPage::changeKeyColour);
    showHand();
}

// The view refers to the source, which would otherwise go first.
ArtPage::~ArtPage() {
    delete view_;
}

void ArtPage::addGridFields(QFormLayout& form) {
    constexpr std::array names{"cellWidth", "cellHeight", "margin", "spacing"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        QSpinBox* field = gridFields_[index] = new QSpinBox;
        field->setObjectName(names[index]);
        field->setRange(index < 2 ? 1 : 0, std::max(source_.sheet.width(), source_.sheet.height()));
        field->setKeyboardTracking(false);
        connect(field, &QSpinBox::valueChanged, this, [this, index] {
            SheetGrid grid{{gridFields_[0]->value(), gridFields_[1]->value()},
                           gridFields_[2]->value(),
                           gridFields_[3]->value()};
            // A square cell stays square, so that one number is enough.
            if (index == 0 && source_.grid->cell.width() == source_.grid->cell.height())
                grid.cell.setHeight(std::min(grid.cell.width(), source_.sheet.height()));
            changeGrid(grid);
        });
    }
    form.addRow(i18n("Cell"), rowOf({gridFields_[0], gridFields_[1]}));
    form.addRow(i18n("Margin"), gridFields_[2]);
    form.addRow(i18n("Spacing"), gridFields_[3]);
    showGrid(*source_.grid);
}

void ArtPage::addButtons(QFormLayout& form) {
    keyButton_->setObjectName("keyColour");
    keyButton_->setCheckable(true);
    keyButton_->setToolTip(i18n("Then click the colour that is to be see-through"));
    connect(keyButton_, &QPushButton::toggled, view_, &SpriteView::setPicksColour);
    connect(keyButton_, &QPushButton::toggled, this, &ArtPage::showHand);
    form.addRow(keyButton_);
    if (source_.kind != ArtSource::Kind::Sheet)
        return;
    auto* screenshot = new QPushButton(translated(screenshotCaption));
    screenshot->setObjectName("screenshot");
    connect(screenshot, &QPushButton::clicked, this, [this] {
        if (worker_.isBusy())
            worker_.cancel();
        else if (const Result<std::optional<Board>> board =
                     askForLevel(*this, i18n("Which level does it show?"));
                 !board)
            Q_EMIT document_.failed(board.error());
        else if (*board)
            capture(**board);
    });
    connect(&worker_, &Worker::busyChanged, screenshot, [screenshot](bool busy) {
        screenshot->setText(busy ? i18n("Looking for the board.\nStop") : translated(screenshotCaption));
    });
    form.addRow(screenshot);
}

void ArtPage::capture(const Board& board) {
    using Outcome = std::pair<Result<Skin>, Diagnostics>;
    worker_.start(
        [picture = source_.sheet, board, place = Place{source_.path}](const std::stop_token& stop,
                                                                      const Worker::Report& /*report*/) {
            Diagnostics composed;
            Result<Skin> skin = captureSkin(picture, board, place, composed, stop);
            return Outcome(std::move(skin), composed);
        },
        [this](const Outcome& outcome) {
            if (document_.apply(i18n("Capture the screenshot"), [&](SknFile& file) {
                    return outcome.first.and_then([&](const Skin& skin) { return takeElements(file, skin); });
                }))
                Q_EMIT noticed(outcome.second);
        });
}

void ArtPage::changeGrid(const SheetGrid& grid) {
    const SheetGrid before = *source_.grid;
    // A trial, so that a grid which cannot be cut never reaches the history.
    ArtSource trial{.path = source_.path, .sheet = source_.sheet};
    if (const Status cut = cutSheet(trial, grid); !cut || grid == before) {
        showGrid(before);
        if (!cut)
            Q_EMIT document_.failed(cut.error());
        return;
    }
    // The tab may have been closed by the time that this is undone.
    const auto showing = [page = QPointer(this)](SheetGrid shown) {
        return [page, shown] {
            if (page)
                page->showGrid(shown);
        };
    };
    document_.apply(i18n("Change the grid"), [](SknFile&) { return Status(); }, "grid " + source_.path,
                    {.undo = showing(before), .redo = showing(grid)});
}

void ArtPage::showGrid(const SheetGrid& grid) {
    if (grid != source_.grid && cutSheet(source_, grid))
        view_->select({});
    const std::array values{grid.cell.width(), grid.cell.height(), grid.margin, grid.spacing};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const QSignalBlocker quiet(gridFields_[index]);
        gridFields_[index]->setValue(values[index]);
    }
}

void ArtPage::changeKeyColour(QRgb colour) {
    keyButton_->setChecked(false);
    const auto showing = [page = QPointer(this)](std::optional<QRgb> shown) {
        return [page, shown] {
            if (page)
                page->showKeyColour(shown);
        };
    };
    document_.apply(i18n("Pick a key colour"),
                    [&](SknFile& file) { return removeColourFrom(file, given_, colour); }, {},
                    {.undo = showing(keyColour_), .redo = showing(colour)});
}

void ArtPage::showKeyColour(std::optional<QRgb> colour) {
    keyColour_ = colour;
    QPixmap swatch(16, 16);
    swatch.fill(QColor(colour.value_or(0)));
    keyButton_->setIcon(colour ? QIcon(swatch) : QIcon());
    showHand();
}

Result<QImage> ArtPage::spriteAt(int index) const {
    const ArtSprite& sprite = source_.sprites[index];
    SKN_TRY(image, sprite.load());
    if (keyColour_)
        image = withoutColour(image, *keyColour_);
    if (isInvisible(image))
        return fail(Code::BadImage, {source_.path}, i18n("{} is empty", quoted(sprite.name)));
    for (const Turn turn : turns_)
        image = turned(image, turn);
    return image;
}

Result<std::vector<QImage>> ArtPage::hand() const {
    std::vector<QImage> sprites;
    for (const int index : view_->selection()) {
        SKN_TRY(sprite, spriteAt(index));
        sprites.push_back(sprite);
    }
    return sprites;
}

Result<std::vector<QImage>> ArtPage::takeHand() {
    Result<std::vector<QImage>> sprites = hand();
    if (sprites)
        given_.insert(given_.end(), sprites->begin(), sprites->end());
    view_->select({});
    return sprites;
}

void ArtPage::turnHand(Turn turn) {
    turns_.push_back(turn);
    showHand();
}

void ArtPage::showHand() {
    const std::size_t count = view_->selection().size();
    const Result<QImage> first = count > 0 ? spriteAt(view_->selection().front()) : QImage();
    handPicture_->setVisible(count > 0 && first);
    if (count > 0 && first)
        handPicture_->setPixmap(handPixmap(*first, *this));
    if (keyButton_->isChecked())
        hint_->setText(i18n("Click the colour that is to be see-through."));
    else if (!first)
        hint_->setText(capitalised(first.error().message));
    else if (count == 0)
        hint_->setText(i18n("Click a sprite, then what it is for. Ctrl or Shift selects more."));
    else if (count == 1)
        hint_->setText(i18n("Now click its element, in the list or on the board."));
    else if (count == 5)
        hint_->setText(i18n("Click a pose to give it these 5 frames, or join them as walls."));
    else
        hint_->setText(i18np("Click a pose to give it these %n frames.", static_cast<qint64>(count)));
}

void ArtPage::dragHand() {
    const Result<std::vector<QImage>> sprites = hand();
    if (!sprites || sprites->empty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new SpriteMimeData(*sprites));
    drag->setPixmap(handPixmap(sprites->front(), *this));
    if (drag->exec(Qt::CopyAction) != Qt::IgnoreAction)
        static_cast<void>(takeHand());
}

} // namespace skn
