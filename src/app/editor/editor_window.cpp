#include "app/editor/editor_window.hpp"

#include "app/editor/details_form.hpp"
#include "app/editor/difficulty_curve.hpp"
#include "app/editor/editor_commands.hpp"
#include "app/editor/sketch_controls.hpp"
#include "app/editor/underlay_bar.hpp"
#include "app/editor/verdict_panel.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/reading_help.hpp"
#include "app/widgets/theme.hpp"
#include "app/widgets/workspace.hpp"
#include "app/widgets/wrapping_row.hpp"
#include "authoring/screenshot.hpp"
#include "io/image_types.hpp"
#include "render/cell_rules.hpp"
#include "render/picture.hpp"
#include "skin/scaling.hpp"
#include "sokoban/floor_use.hpp"

#include <QKeyEvent>

namespace skn {
namespace {

QVBoxLayout* sideColumn() {
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(8, 8, 8, 8);
    return column;
}

QString tryCaption(bool isTrying) {
    return isTrying ? i18n("Return (T)") : i18n("Try it (T)");
}

} // namespace

EditorWindow::EditorWindow()
    : messages_(new MessageBar), view_(new SketchView(document_)), trial_(new Trial(view_)),
      hint_(plainLabel({}, "soft")), size_(plainLabel({}, "soft")),
      files_(*this, document_, rater_, scanner_, *messages_) {
    addEditorCommands(*this);
    new SketchControls(*view_, tools_);
    setCentralWidget(new Workspace({i18n("Levels"), levelColumn(), 256}, boardColumn(),
                                   {i18n("This level"), verdictColumn(), 316}));
    connectParts();
    setAcceptDrops(true);
    // Once more, now that every part listens.
    document_.startNew();
    resizeWithinScreen(*this, {1280, 800});
    view_->setFocus();
}

// The widgets refer to the members, so they go first.
EditorWindow::~EditorWindow() {
    tools_.blockSignals(true);
    delete takeCentralWidget();
}

/// Each is a command's name and its caption.
QLayout* EditorWindow::buttonRow(std::initializer_list<std::pair<const char*, QString>> commands) const {
    auto* row = new QHBoxLayout;
    for (const auto& [name, caption] : commands) {
        QToolButton* button = buttonFor(command(name), caption);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QWidget* EditorWindow::levelColumn() {
    QVBoxLayout* column = sideColumn();
    column->addLayout(
        buttonRow({{"open", i18n("Open")}, {"save", i18n("Save")}, {"publish", i18n("Publish")}}));
    column->addWidget(list_.view());
    column->addWidget(new DifficultyCurve(document_, rater_));
    column->addLayout(
        buttonRow({{"addLevel", i18n("Add")}, {"copyLevel", i18n("Copy")}, {"removeLevel", i18n("Remove")}}));
    QToolButton* sort = buttonFor(command("sort"), i18n("Sort"));
    sort->setPopupMode(QToolButton::InstantPopup);
    sort->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QLayout* row = buttonRow({{"generate", i18n("Generate")}});
    row->addWidget(sort);
    column->addLayout(row);
    return column->parentWidget();
}

QWidget* EditorWindow::boardColumn() {
    auto* column = new QVBoxLayout(new QWidget);
    const auto addPalette = [&](const QList<QToolButton*>& buttons) {
        auto* row = new WrappingRow(WrappingRow::SpareRoom::Shared);
        for (QToolButton* button : buttons) {
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            row->addWidget(button);
        }
        column->addLayout(row);
        dropCaptionsWhenNarrow(*column->parentWidget(), buttons, 8);
    };
    QList<QToolButton*> brushes;
    for (const PaletteEntry& entry : brushEntries) {
        // It holds the place of the skin's own picture.
        command(entry.name)->setIcon(iconFor("rectangle"));
        brushes << buttonFor(command(entry.name));
        brushes.back()->setIconSize({28, 28});
    }
    QList<QToolButton*> tools;
    for (const PaletteEntry& entry : toolEntries)
        tools << buttonFor(command(entry.name), translated(entry.text));
    addPalette(brushes);
    addPalette(tools << iconButtonFor(command("undo")) << iconButtonFor(command("redo")));
    hint_->setWordWrap(true);
    // The board must not change its size with the tool.
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    QHBoxLayout* status = rowOf({hint_, size_});
    status->setStretch(0, 1);
    column->setContentsMargins(0, 8, 4, 4);
    column->addWidget(trial_, 1);
    column->addWidget(underlayBar(document_, *view_, tools_));
    column->addLayout(status);
    (new FloatingCards(*column->parentWidget(), *trial_))->add(messages_, Qt::BottomEdge);
    return column->parentWidget();
}

QWidget* EditorWindow::verdictColumn() {
    QVBoxLayout* column = sideColumn();
    auto* verdictPanel = new VerdictPanel(document_, verdict_, rater_);
    column->addWidget(verdictPanel);
    const QString longerTryCaption =
        std::ranges::max(tryCaption(true), tryCaption(false), {},
                         [this](const QString& text) { return fontMetrics().horizontalAdvance(text); });
    column->addLayout(buttonRow({{"try", longerTryCaption}, {"watch", i18n("Watch")}}));
    column->addLayout(buttonRow({{"keep", i18n("Keep solution")}, {"harder", i18n("Make harder")}}));
    column->addLayout(buttonRow({{"dead", i18n("Dead squares")}, {"unused", i18n("Unused floor")}}));
    column->addSpacing(10);
    column->addWidget(plainLabel(i18n("Shape"), "heading"));
    column->addLayout(buttonRow({{"enclose", i18n("Enclose")}, {"trim", i18n("Trim")}}));
    column->addLayout(buttonRow({{"turn", i18n("Turn")}, {"mirror", i18n("Mirror")}}));
    column->addLayout(buttonRow({{"solved", i18n("Boxes on goals, to design backwards")}}));
    column->addSpacing(10);
    column->addWidget(detailsForm(document_), 1);
    verdictPanel->addWarningsTo(*column);
    return column->parentWidget();
}

void EditorWindow::connectParts() {
    connect(&document_, &EditorDocument::boardChanged, this, [this] {
        const Board& board = document_.level().board;
        trial_->stop();
        verdict_.check(document_.level());
        size_->setText(i18n("{} × {}   Boxes: {}   Goals: {}", board.width(), board.height(),
                            board.boxes().size(), board.goals().size()));
        if (!tools_.isPressed())
            view_->keepInSight();
    });
    connect(&verdict_, &LiveVerdict::changed, this, [this] {
        rater_.learn(verdict_.verdict());
        command("watch")->setEnabled(!verdict_.solution().empty());
        showMarks();
    });
    connect(&document_.history(), &QUndoStack::indexChanged, this, &EditorWindow::showTools);
    connect(&tools_, &SketchTools::changed, this, &EditorWindow::showTools);
    connect(trial_, &Trial::currentChanged, this, &EditorWindow::showTools);
    connect(&trial_->field(), &Playfield::changed, this, &EditorWindow::showTools);
    connect(&scanner_, &PictureScanner::scanned, this,
            [this](const QImage& picture, const Scan& scan, const QString& name) {
                messages_->hide();
                tools_.release();
                tools_.setTool(Tool::Pen);
                document_.addScan(levelOf(scan, name), {picture, scan});
            });
    connect(&skin_, &LiveSkin::changed, this, [this] {
        view_->setSkin(skin_.skin());
        trial_->setSkin(skin_.skin());
        list_.setSkin(skin_.skin());
        showBrushes();
    });
    connect(&skin_, &LiveSkin::reloadFailed, messages_,
            qOverload<const Diagnostic&>(&MessageBar::showUntilDismissed));
}

Status EditorWindow::openSkin(const Source& source) {
    Diagnostics ofNoUseHere;
    return skin_.open(source, ofNoUseHere);
}

void EditorWindow::chooseSkin(const Source& source) {
    if (const Status opened = openSkin(source); !opened)
        showRefusal(*messages_, opened.error(), source,
                    [this](const Source& amended) { chooseSkin(amended); });
}

void EditorWindow::openLastSkin() {
    const std::vector<Source> recent = Settings().recent(Settings::List::Skins);
    if (!recent.empty())
        chooseSkin(recent.front());
    if (!skin_.isOpen())
        chooseSkin({});
}

void EditorWindow::showTools() {
    const PaletteEntry& tool = toolEntries[static_cast<std::size_t>(tools_.tool())];
    command(tool.name)->setChecked(true);
    command(brushEntries[static_cast<std::size_t>(tools_.brush())].name)->setChecked(true);
    // In a trial they step through the moves.
    command("undo")->setEnabled(trial_->isActive() || document_.history().canUndo());
    command("redo")->setEnabled(trial_->isActive() || document_.history().canRedo());
    command("try")->setIconText(tryCaption(trial_->isActive()));
    const Game& game = trial_->field().game();
    const QString counts =
        i18n("Moves: {}   Pushes: {}   T returns to the editor.", game.score().moves, game.score().pushes);
    hint_->setText(trial_->isActive() ? (game.isWon() ? i18n("Solved!") + "   " + counts : counts)
                                      : translated(tool.about));
}

// Each brush shows the middle cell of a tiny board, so that it looks as it will in this skin. A large
// sprite is shown whole.
void EditorWindow::showBrushes() {
    const Skin& skin = skin_.skin();
    const TileSet tiles(skin, tileSizeForWidth(skin, std::min(56, widestTile(skin))));
    for (const PaletteEntry& entry : brushEntries) {
        const Board board = Board::fromRows(std::vector<std::string>{entry.about});
        const Cell middle{board.width() / 2, 0};
        const QRect cell = areaOf(middle, tiles.tileSize());
        const QRect sprite = Scale{skin.tileSize, tiles.tileSize()}.of(
            skin.tileOf(topSlotAt(board, middle, {})).figure().area());
        const QImage image = Picture{{board}, tiles}.draw(cell | sprite.translated(cell.topLeft()));
        command(entry.name)->setIcon(untintedIcon(QPixmap::fromImage(image)));
    }
}

void EditorWindow::showMarks() {
    const Board& board = document_.level().board;
    const bool showsUnused = command("unused")->isChecked() && !verdict_.solution().empty();
    view_->setMarks(command("dead")->isChecked() ? deadFloorOf(board) : Grid<bool>(),
                    showsUnused ? unusedFloorOf(board, verdict_.solution()) : Grid<bool>());
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasImage() || hasImageExtension(localFilesOf(*event->mimeData()).value(0))) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void EditorWindow::dropEvent(QDropEvent* event) {
    // Never a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    scanner_.scanIfPicture(event->mimeData());
}

// Escape comes here if the board had no use for it: it leaves a trial, or a text field.
void EditorWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    trial_->stop();
    view_->setFocus();
}

} // namespace skn
