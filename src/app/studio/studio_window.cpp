#include "app/studio/studio_window.hpp"

#include "app/studio/small_previews.hpp"
#include "app/studio/tile_drops.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/workspace.hpp"
#include "app/widgets/wrapping_row.hpp"

#include <QCommandLinkButton>
#include <QDropEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace skn {
namespace {

QWidget* makeWelcomePage(const QList<QAction*>& starts) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(plainLabel(i18n("Skin Studio"), "triumph"), 0, Qt::AlignCenter);
    column->addWidget(
        plainLabel(i18n("Drop your art here, or paint it in your own program. The studio does the rest."),
                   "soft"),
        0, Qt::AlignCenter);
    column->addSpacing(16);
    // In a box of their own, so that their heights are those for its width and not the page's.
    auto* box = new QWidget;
    box->setFixedWidth(460);
    auto* buttons = new QVBoxLayout(box);
    buttons->setContentsMargins({});
    for (QAction* action : starts) {
        auto* button = new QCommandLinkButton(action->iconText(), action->statusTip());
        button->setObjectName(action->objectName());
        button->setAutoDefault(true);
        QObject::connect(button, &QCommandLinkButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    column->addLayout(rowOf({nullptr, box, nullptr}));
    column->addStretch();
    return page;
}

/// Over some content, a heading with buttons beside it.
QWidget* panelUnder(QLayout* top, const QList<QAction*>& tools, QWidget* content) {
    for (QAction* action : tools)
        top->addWidget(action->objectName().startsWith("zoom") ? iconButtonFor(action) : buttonFor(action));
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(top);
    column->addWidget(content, 1);
    return panel;
}

QWidget* studioPanel(const QString& heading, QWidget* content, const QList<QAction*>& tools = {}) {
    QLabel* label = plainLabel(heading, "heading");
    // The buttons must not crowd it out.
    if (!tools.isEmpty())
        label->setMinimumWidth(0);
    return panelUnder(rowOf({label, nullptr}), tools, content);
}

/// For more buttons than a narrow window has room for in one line.
QWidget* wrappingPanel(const QString& heading, QWidget* content, const QList<QAction*>& tools) {
    auto* top = new WrappingRow(WrappingRow::SpareRoom::AfterFirst);
    top->addWidget(plainLabel(heading, "heading"));
    QWidget* panel = panelUnder(top, tools, content);
    dropCaptionsWhenNarrow(*panel, panel->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly), 160, 2);
    return panel;
}

/// The previews give way where the board would have too little room.
class BoardWithPreviews final : public QWidget {
public:
    BoardWithPreviews(QWidget* board, QWidget* previews) : previews_(previews) {
        QHBoxLayout* row = rowOf({board, previews});
        row->setContentsMargins({});
        row->setStretch(0, 1);
        setLayout(row);
        setMinimumSize(board->minimumSize());
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const QSize needed = previews_->minimumSizeHint();
        previews_->setVisible(height() >= needed.height() && width() >= needed.width() * 5 / 2);
    }

private:
    QWidget* previews_;
};

/// Only the part at `growing` takes up extra room.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& parts, const QList<int>& sizes,
                      int growing) {
    auto* splitter = new QSplitter(orientation);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

StudioWindow::StudioWindow()
    : messages_(new MessageBar), strip_(new StripView(document_)), art_(new ArtTabs(document_, *strip_)),
      files_(*this, document_, *art_, *messages_), placement_(new PlacementBar(document_)),
      frames_(new FrameRow(document_, *placement_)), elements_(new ElementList(document_, *placement_)),
      board_(document_), properties_(new PropertiesForm(document_, [this] { return strip_->currentTile(); })),
      problems_(new ProblemList(document_)) {
    const StudioCommands commands = buildStudioMenus(*this);
    auto* pages = new QStackedWidget;
    pages->addWidget(scrollingIfTall(makeWelcomePage(commands.starts)));
    pages->addWidget(makeWorkbench(commands));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pages, 1);
    auto* cards = new FloatingCards(*centralWidget(), *pages);
    // Its choices are judged by the board and the previews, so it must not cover them.
    cards->add(placement_, Qt::BottomEdge, problems_->parentWidget());
    cards->add(messages_, Qt::BottomEdge);
    connect(&document_, &StudioDocument::replaced, pages, [this, pages] {
        pages->setCurrentIndex(1);
        messages_->hide();
        strip_->setFocus();
    });
    connectPanels();
    connectPicking();
    setAcceptDrops(true);
    resizeWithinScreen(*this, {1320, 820});
}

// The widgets refer to members, which would otherwise go first.
StudioWindow::~StudioWindow() {
    delete takeCentralWidget();
}

QWidget* StudioWindow::makeWorkbench(const StudioCommands& commands) {
    auto* boards = new BoardWithPreviews(&board_.view(), new SmallPreviews(document_, board_.field()));
    QWidget* artPanel = wrappingPanel(i18n("Art"), art_, commands.tileTools);
    connect(art_, &QTabWidget::currentChanged, artPanel,
            [artPanel, stripTools = commands.stripTools](int tab) {
                for (QToolButton* button : artPanel->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
                    button->setVisible(tab == 0 || !stripTools.contains(button->defaultAction()));
            });
    QWidget* left = studioPanel(i18n("Elements"), elements_);
    left->layout()->addWidget(plainLabel(i18n("Frames"), "heading"));
    left->layout()->addWidget(frames_);
    QSplitter* middle = splitterOf(
        Qt::Vertical,
        {artPanel, studioPanel(i18n("Board: play it, or click a cell to find its element"), boards)},
        {400, 380}, 1);
    middle->setStretchFactor(0, 1);
    QSplitter* right = splitterOf(Qt::Vertical,
                                  {studioPanel(i18n("Skin"), properties_, commands.skinTools),
                                   studioPanel(i18n("Problems"), problems_)},
                                  {290, 490}, 1);
    return new Workspace({i18n("Elements"), left, 280}, middle, {i18n("Skin"), right, 280});
}

void StudioWindow::connectPanels() {
    connect(&document_, &StudioDocument::failed, messages_,
            qOverload<const Diagnostic&>(&MessageBar::showUntilDismissed));
    connect(&document_, &StudioDocument::aboutToEdit, messages_, &QWidget::hide);
    connect(problems_, &ProblemList::chosen, this, &StudioWindow::goTo);
    connect(&board_, &LiveBoard::picked, this, [this](Slot slot) {
        elements_->select(document_.skin().resolve(slot).value_or(slot));
        if (const std::optional<int> tile = document_.skin().resolvedIndex(slot))
            strip_->selectTile(*tile);
    });
}

void StudioWindow::connectPicking() {
    const auto placeHand = [this] {
        if (art_->holdsSprites() && (elements_->currentSlot() || elements_->currentUse()))
            elements_->place(art_->takeSelected());
    };
    connect(elements_, &ElementList::itemClicked, this, placeHand);
    connect(elements_, &ElementList::tileWanted, this, [this, placeHand] {
        if (art_->page() != nullptr)
            placeHand();
        else if (strip_->selectedTiles().size() > 1)
            elements_->place(strip_->hand());
        else if (strip_->currentTile())
            elements_->assign(strip_->currentTile());
    });
    connect(elements_, &ElementList::filesDropped, this, &StudioWindow::takeDropped);
    connect(elements_, &ElementList::currentItemChanged, this,
            [this] { frames_->showSlot(elements_->currentSlot()); });
    connect(frames_, &FrameRow::clickedBefore, this, [this](int position) {
        if (art_->holdsSprites())
            frames_->insert(position, art_->takeSelected());
    });
    board_.setHoldsSprites([this] { return art_->holdsSprites(); });
    connect(&board_, &LiveBoard::pointed, this,
            [this](Slot slot) { placeOnBoard(slot, art_->takeSelected()); });
    connect(&board_, &LiveBoard::dropped, this, [this](Slot slot, const QMimeData& data) {
        if (const std::optional<int> tile = tileOf(data)) {
            elements_->select(slot);
            elements_->assign(tile);
        } else {
            placeOnBoard(slot, handOf(data, document_.skin()));
        }
    });
}

void StudioWindow::placeOnBoard(Slot slot, const Result<Hand>& hand) {
    if (const std::optional<BlockUse> use = hand ? useOnBoard(slot, *hand, document_.skin()) : std::nullopt)
        elements_->select(*use);
    else
        elements_->select(slot);
    elements_->place(hand);
}

void StudioWindow::goTo(const Place& place) {
    const std::optional<Slot> slot = slotOfKey(place.key.toStdString());
    if (place.tile) {
        art_->setCurrentWidget(strip_);
        strip_->selectTile(*place.tile);
    }
    if (slot)
        elements_->select(*slot);
    if (slot && !place.tile)
        elements_->setFocus();
    else if (place.tile || !properties_->focusField(place.key))
        strip_->setFocus();
}

void StudioWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void StudioWindow::dropEvent(QDropEvent* event) {
    // Never a move, after which a file manager would delete the files.
    event->setDropAction(Qt::CopyAction);
    takeDropped(localFilesOf(*event->mimeData()));
}

void StudioWindow::takeDropped(const QStringList& paths) {
    // Later, so that the file manager is not kept waiting for an answer.
    QTimer::singleShot(0, this, [this, paths] { files_.takeDropped(paths); });
}

} // namespace skn
