#include "app/studio/art_page.hpp"

#include "app/studio/tile_drops.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/workspace.hpp"
#include "authoring/placing.hpp"
#include "authoring/screenshot.hpp"
#include "skin/pixels.hpp"
#include "slicing/picks.hpp"
#include "vision/capture.hpp"

#include <QComboBox>
#include <QDrag>
#include <QPointer>

namespace skn {
namespace {

constexpr int handSide = 40;
constexpr const char* screenshotCaption = QT_TR_NOOP("This is a screenshot\nof a level");

QPixmap handPixmap(const QImage& sprite, const QWidget& view) {
    return tilePixmap({sprite}, handSide, view);
}

} // namespace

ArtPage::ArtPage(StudioDocument& document, ArtSource source, std::vector<QImage> given)
    : document_(document), source_(std::move(source)), given_(std::move(given)),
      view_(new SpriteView(source_)), keyButton_(namedButton("keyColour", i18n("Pick a key colour"))),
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
    auto* column = new QVBoxLayout;
    column->addWidget(view_, 1);
    column->addLayout(makePickRow());
    QScrollArea* scrolling = scrollingIfTall(side);
    scrolling->setFixedWidth(scrolling->minimumWidth());
    QHBoxLayout* row = rowOf({scrolling});
    row->insertLayout(0, column, 1);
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

QLayout* ArtPage::makePickRow() {
    pickField_->setObjectName("pick");
    pickField_->setAccessibleName(i18n("Pick"));
    pickField_->setPlaceholderText(source_.grid ? "0,0-2,3   @8,0,16x28" : "");
    pickField_->setToolTip(i18n("Type a cell, a block, a rectangle of pixels or a name, and press Enter"));
    connect(pickField_, &QLineEdit::returnPressed, this, &ArtPage::takeTypedPick);
    freeBox_->setObjectName("freeRectangle");
    freeBox_->setToolTip(i18n("A drag marks pixels instead of cells, as it does with Shift"));
    connect(freeBox_, &QCheckBox::toggled, view_, &SpriteView::setPicksFreely);
    QHBoxLayout* row = rowOf({new QLabel(i18n("Pick")), pickField_, freeBox_});
    if (source_.sheet.isNull())
        freeBox_->hide();
    const std::map<QString, std::vector<int>> tags = tagsOf(source_);
    if (tags.empty())
        return row;
    auto* list = new QComboBox;
    list->setObjectName("tag");
    list->setAccessibleName(i18n("Tag"));
    list->setPlaceholderText(i18n("Choose a tag"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(12);
    for (const auto& [name, sprites] : tags)
        list->addItem(name);
    connect(list, &QComboBox::textActivated, this, [this, tags](const QString& name) {
        view_->select(tags.at(name));
        view_->scrollToSelection();
    });
    row->insertWidget(0, list);
    return row;
}

void ArtPage::takeTypedPick() {
    ArtSource withPicks = source_;
    const Result<std::vector<Pick>> picks = parsePicks(withPicks, pickField_->text());
    if (!picks) {
        Q_EMIT document_.failed(picks.error());
        return;
    }
    std::vector<int> sprites;
    for (const Pick& pick : *picks)
        sprites.push_back(pick.sprite);
    // Blocks and rectangles come after the source's own sprites.
    const bool hasBlock = std::ranges::max(sprites) >= std::ssize(source_.sprites);
    const Pick& first = picks->front();
    if ((hasBlock && sprites.size() > 1) ||
        std::ranges::count(*picks, first.turns, &Pick::turns) < std::ssize(sprites)) {
        Q_EMIT document_.failed(
            fail(Code::BadPick, {},
                 i18n("here, blocks and sprites with different turns are picked one at a time; "
                      "give each to the row of frames"))
                .value());
        return;
    }
    turns_ = first.turns;
    const ArtSprite& picked = withPicks.sprites[first.sprite];
    if (!hasBlock) {
        view_->select(sprites);
    } else if (!source_.grid || picked.name.startsWith('@')) {
        view_->selectBlock({picked.area});
    } else {
        const QSize before = source_.grid->countIn({picked.area.x(), picked.area.y()});
        view_->selectBlock({{QPoint(before.width(), before.height()), first.cells}, true});
    }
    view_->scrollToSelection();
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
    keyButton_->setCheckable(true);
    keyButton_->setToolTip(i18n("Then click the colour that is to be see-through"));
    connect(keyButton_, &QPushButton::toggled, view_, &SpriteView::setPicksColour);
    connect(keyButton_, &QPushButton::toggled, this, &ArtPage::showHand);
    form.addRow(keyButton_);
    if (source_.kind != ArtSource::Kind::Sheet)
        return;
    QPushButton* screenshot = namedButton("screenshot", translated(screenshotCaption));
    connect(screenshot, &QPushButton::clicked, this, [this] {
        if (worker_.isBusy())
            worker_.cancel();
        else
            capture();
    });
    connect(&worker_, &Worker::busyChanged, screenshot, [screenshot](bool busy) {
        screenshot->setText(busy ? i18n("Looking for the board.\nStop") : translated(screenshotCaption));
    });
    form.addRow(screenshot);
}

void ArtPage::capture() {
    using Outcome = std::pair<Result<Skin>, Diagnostics>;
    worker_.start(
        [picture = source_.sheet, place = Place{source_.path}](const std::stop_token& stop,
                                                               const Worker::Report& /*report*/) {
            Diagnostics guesses;
            Result<Skin> skin = scanScreenshot(picture, place, stop).and_then([&](const Scan& scan) {
                warnOfDoubts(scan, place, guesses);
                return captureSkin(picture, scan, place, guesses);
            });
            return Outcome(std::move(skin), guesses);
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
    setPicksFreely(false);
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

std::vector<ArtSprite> ArtPage::pickedSprites() const {
    if (const std::optional<SpriteView::Block>& block = view_->block())
        return {block->isOfCells ? spriteOfCells(source_, block->span)
                                 : *spriteOfPixels(source_, block->span)};
    std::vector<ArtSprite> sprites;
    for (const int index : view_->selection())
        sprites.push_back(source_.sprites[index]);
    return sprites;
}

QImage ArtPage::edited(QImage sprite) const {
    if (keyColour_)
        sprite = withoutColour(sprite, *keyColour_);
    for (const Turn turn : turns_)
        sprite = turned(sprite, turn);
    return sprite;
}

Result<QImage> ArtPage::stillOf(const ArtSprite& sprite) const {
    SKN_TRY(image, sprite.load());
    image = edited(image);
    if (isInvisible(image))
        return fail(Code::BadImage, {source_.path}, i18n("{} is empty", quoted(sprite.name)));
    return image;
}

Result<Hand> ArtPage::hand() const {
    const std::vector<ArtSprite> picked = pickedSprites();
    SKN_TRY(hand, handOfSprites(picked));
    for (const ArtSprite& sprite : picked)
        SKN_CHECK(stillOf(sprite));
    for (QImage& sprite : hand.sprites)
        sprite = edited(sprite);
    const std::optional<SpriteView::Block>& block = view_->block();
    hand.isOfSheet = block.has_value();
    if (picked.size() == 1 && picked.front().cell)
        hand.cells = {1, 1};
    if (block && block->isOfCells) {
        const auto quarterTurns =
            std::ranges::count(turns_, Turn::Clockwise) + std::ranges::count(turns_, Turn::Anticlockwise);
        hand.cells = quarterTurns % 2 == 0 ? block->span.size() : block->span.size().transposed();
    }
    return std::move(hand);
}

Result<Hand> ArtPage::takeHand() {
    Result<Hand> taken = hand();
    if (taken)
        given_.insert(given_.end(), taken->sprites.begin(), taken->sprites.end());
    // The poses of a walk are made from single cells.
    if (taken && view_->block() && taken->cells.isValid())
        for (int row = 0; row < taken->cells.height(); ++row)
            for (int column = 0; column < taken->cells.width(); ++column)
                given_.push_back(SpriteBlock{taken->sprites.front(), taken->cells}.cell({column, row}));
    view_->select({});
    return taken;
}

void ArtPage::turnHand(Turn turn) {
    turns_.push_back(turn);
    showHand();
}

QString ArtPage::hintFor(std::size_t count) const {
    if (const std::optional<SpriteView::Block>& block = view_->block())
        return block->isOfCells ? i18n("{} cells. Click Walls, Walk or an element.", block->span.size())
                                : i18n("{} px. Click Walls, Walk or an element.", block->span.size());
    if (count == 0)
        return source_.grid ? i18n("Click a sprite, or drag over a block. Then click what it is for.")
                            : i18n("Click a sprite, then what it is for. Ctrl or Shift selects more.");
    if (count == 1)
        return i18n("Now click its element, in the list or on the board.");
    if (count == 5)
        return i18n("Click a pose to give it these 5 frames, or join them as walls.");
    return i18np("Click a pose to give it these %n frames.", static_cast<qint64>(count));
}

void ArtPage::showHand() {
    const std::vector<ArtSprite> picked = pickedSprites();
    const Result<QImage> first = picked.empty() ? QImage() : stillOf(picked.front());
    handPicture_->setVisible(!picked.empty() && first);
    if (!picked.empty() && first)
        handPicture_->setPixmap(handPixmap(*first, *this));
    if (keyButton_->isChecked())
        hint_->setText(i18n("Click the colour that is to be see-through."));
    else
        hint_->setText(first ? hintFor(picked.size()) : capitalised(first.error().message));
    QStringList names;
    for (const ArtSprite& sprite : picked)
        names << sprite.name;
    pickField_->setText(names.join('+'));
}

void ArtPage::dragHand() {
    const Result<Hand> held = hand();
    if (!held || held->sprites.empty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new SpriteMimeData(*held));
    drag->setPixmap(handPixmap(held->sprites.front(), *this));
    if (drag->exec(Qt::CopyAction) != Qt::IgnoreAction)
        static_cast<void>(takeHand());
}

} // namespace skn
