#include "app/editor/editor_window.hpp"

#include "app/editor/details_form.hpp"
#include "app/editor/editor_commands.hpp"
#include "app/editor/sketch_controls.hpp"
#include "app/editor/verdict_panel.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "render/picture.hpp"
#include "sokoban/floor_use.hpp"

#include <QCloseEvent>

namespace skn {
namespace {

QVBoxLayout* sideColumn(int width) {
    auto* side = new QWidget;
    side->setFixedWidth(width);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    return column;
}

} // namespace

EditorWindow::EditorWindow()
    : messages_(new MessageBar), view_(new SketchView(document_)), trial_(new Trial(view_)),
      hint_(plainLabel({}, "soft")), size_(plainLabel({}, "soft")), files_(*this, document_, *messages_) {
    addEditorCommands(*this);
    new SketchControls(*view_, tools_);
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->addWidget(levelColumn());
    row->addLayout(boardColumn(), 1);
    row->addWidget(verdictColumn());
    connectParts();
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
QLayout* EditorWindow::buttonRow(std::initializer_list<std::pair<const char*, const char*>> commands) const {
    auto* row = new QHBoxLayout;
    for (const auto& [name, caption] : commands) {
        QToolButton* button = buttonFor(command(name), caption);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QWidget* EditorWindow::levelColumn() {
    QVBoxLayout* column = sideColumn(220);
    column->addLayout(buttonRow({{"open", "Open"}, {"save", "Save"}, {"publish", "Publish"}}));
    column->addWidget(list_.view());
    column->addLayout(buttonRow({{"addLevel", "Add"}, {"copyLevel", "Copy"}, {"removeLevel", "Remove"}}));
    return column->parentWidget();
}

QLayout* EditorWindow::boardColumn() {
    auto* brushes = new QHBoxLayout;
    for (const PaletteEntry& entry : brushEntries) {
        QToolButton* button = buttonFor(command(entry.name));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({28, 28});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        brushes->addWidget(button);
    }
    auto* tools = new QHBoxLayout;
    for (const PaletteEntry& entry : toolEntries)
        tools->addLayout(buttonRow({{entry.name, entry.text}}));
    tools->addSpacing(24);
    tools->addLayout(buttonRow({{"undo", "Undo"}, {"redo", "Redo"}}));
    QHBoxLayout* status = rowOf({hint_, size_});
    status->setStretch(0, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(brushes);
    column->addLayout(tools);
    column->addWidget(trial_, 1);
    column->addWidget(messages_);
    column->addLayout(status);
    return column;
}

QWidget* EditorWindow::verdictColumn() {
    QVBoxLayout* column = sideColumn(300);
    column->addWidget(new VerdictPanel(document_, verdict_));
    column->addLayout(buttonRow({{"try", "Try it (T)"}, {"watch", "Watch"}, {"keep", "Keep solution"}}));
    column->addLayout(buttonRow({{"dead", "Dead squares"}, {"unused", "Unused floor"}}));
    column->addSpacing(10);
    column->addWidget(plainLabel("Shape", "heading"));
    column->addLayout(
        buttonRow({{"enclose", "Enclose"}, {"trim", "Trim"}, {"turn", "Turn"}, {"mirror", "Mirror"}}));
    column->addLayout(buttonRow({{"solved", "Boxes on goals, to design backwards"}}));
    column->addSpacing(10);
    column->addWidget(detailsForm(document_), 1);
    return column->parentWidget();
}

void EditorWindow::connectParts() {
    connect(&document_, &EditorDocument::notice, messages_, qOverload<const QString&>(&MessageBar::warn));
    connect(&document_, &EditorDocument::textChanged, this, &EditorWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &EditorWindow::showTitle);
    connect(&document_, &EditorDocument::boardChanged, this, [this] {
        const Board& board = document_.level().board;
        trial_->stop();
        verdict_.check(document_.level());
        size_->setText(qformat("{} × {}   Boxes: {}   Goals: {}", board.width(), board.height(),
                               board.boxes().size(), board.goals().size()));
        if (!tools_.isPressed())
            view_->keepInSight();
    });
    connect(&verdict_, &LiveVerdict::changed, this, [this] {
        command("watch")->setEnabled(!verdict_.solution().empty());
        showMarks();
    });
    connect(&document_.history(), &QUndoStack::indexChanged, this, &EditorWindow::showTools);
    connect(&tools_, &SketchTools::changed, this, &EditorWindow::showTools);
    connect(trial_, &Trial::currentChanged, this, &EditorWindow::showTools);
    connect(&trial_->field(), &Playfield::changed, this, &EditorWindow::showTools);
    connect(&skin_, &LiveSkin::changed, this, [this] {
        view_->setSkin(skin_.skin());
        trial_->setSkin(skin_.skin());
        list_.setSkin(skin_.skin());
        showBrushes();
    });
    connect(&skin_, &LiveSkin::reloadFailed, messages_, qOverload<const Diagnostic&>(&MessageBar::warn));
}

Status EditorWindow::openSkin(const Source& source) {
    Diagnostics ofNoUseHere;
    return skin_.open(source, ofNoUseHere);
}

void EditorWindow::openLastSkin() {
    const std::vector<Source> recent = Settings().recent(Settings::List::Skins);
    if (!recent.empty())
        report(openSkin(recent.front()));
    if (!skin_.isOpen())
        report(openSkin({}));
}

void EditorWindow::report(const Status& status) {
    if (!status)
        messages_->warn(status.error());
}

void EditorWindow::showTitle() {
    setWindowTitle(literalTitle(files_.name()) + "[*] - Level Editor");
    setWindowModified(document_.isModified());
}

void EditorWindow::showTools() {
    const PaletteEntry& tool = toolEntries[static_cast<std::size_t>(tools_.tool())];
    command(tool.name)->setChecked(true);
    command(brushEntries[static_cast<std::size_t>(tools_.brush())].name)->setChecked(true);
    // In a trial they step through the moves.
    command("undo")->setEnabled(trial_->isActive() || document_.history().canUndo());
    command("redo")->setEnabled(trial_->isActive() || document_.history().canRedo());
    command("try")->setIconText(trial_->isActive() ? "Return (T)" : "Try it (T)");
    const Game& game = trial_->field().game();
    hint_->setText(trial_->isActive()
                       ? qformat("{}Moves: {}   Pushes: {}   T returns to the editor.",
                                 game.isWon() ? "Solved!   " : "", game.score().moves, game.score().pushes)
                       : QString(tool.about));
}

// Each brush shows the middle cell of a tiny board, so that it looks as it will in this skin.
void EditorWindow::showBrushes() {
    const TileSet tiles(skin_.skin(), tileSizeForWidth(skin_.skin(), std::min(56, widestTile(skin_.skin()))));
    for (const PaletteEntry& entry : brushEntries) {
        const Board board = Board::fromRows(std::vector<std::string>{entry.about});
        const QImage image =
            Picture{{board}, tiles}.draw(areaOf(Cell{board.width() / 2, 0}, tiles.tileSize()));
        command(entry.name)->setIcon(untintedIcon(QPixmap::fromImage(image)));
    }
}

void EditorWindow::showMarks() {
    const Board& board = document_.level().board;
    const bool showsUnused = command("unused")->isChecked() && !verdict_.solution().empty();
    view_->setMarks(command("dead")->isChecked() ? deadFloorOf(board) : Grid<bool>(),
                    showsUnused ? unusedFloorOf(board, verdict_.solution()) : Grid<bool>());
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayLeave());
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
