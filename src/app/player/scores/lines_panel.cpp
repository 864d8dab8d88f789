#include "app/player/lines_panel.hpp"

#include "app/player/player_commands.hpp"
#include "app/player/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "io/text.hpp"

#include <QInputDialog>
#include <QMessageBox>

namespace skn {
namespace {

QString kindText(const ListedLine& listed, const std::optional<Bests>& bests) {
    const SavedLine& line = listed.line;
    if (line.kind == SavedLine::Kind::ReverseSnapshot)
        return i18n("In reverse");
    if (line.kind == SavedLine::Kind::Snapshot)
        return isBranch(line) ? i18n("Branch") : i18n("Snapshot");
    const bool counts = bests && line.counts() && !listed.inFile;
    const bool byMoves = counts && bests->byMoves.lurd == line.moves.lurd;
    const bool byPushes = counts && bests->byPushes.lurd == line.moves.lurd;
    if (byMoves != byPushes)
        return byMoves ? i18n("Best by moves") : i18n("Best by pushes");
    return byMoves ? i18n("Best") : i18n("Solution");
}

QString sourceText(const ListedLine& listed) {
    // By SavedLine::Origin.
    const std::array origins{i18n("Yours"), i18n("Imported"), i18n("With the solver")};
    const SavedLine& line = listed.line;
    if (listed.inFile)
        return i18n("In the level's file");
    return origins[static_cast<std::size_t>(line.origin)] +
           (line.date.isValid() ? line.date.toLocalTime().toString("  ·  yyyy-MM-dd hh:mm") : QString());
}

/// Where a snapshot stands, without the moves that it holds to redo.
Score playedScoreOf(const SavedMoves& moves) {
    const std::string_view played = std::string_view(moves.lurd).substr(0, moves.played);
    return scoreOf(movesOfLurd(played.substr(played.find(']') + 1)));
}

QString entryText(const ListedLine& listed, const std::optional<Bests>& bests) {
    const SavedMoves& moves = listed.line.moves;
    const bool isSolution = listed.line.kind == SavedLine::Kind::Solution;
    const QString unnamed = isSolution ? i18n("Solution") : i18n("Snapshot");
    return qformat("{}\n{}  ·  {}\n{}",
                   moves.name.isEmpty() ? unnamed : singleLine(shownLineName(moves.name).left(200)),
                   kindText(listed, bests),
                   scoreText(playedScoreOf(moves), listed.line.kind == SavedLine::Kind::ReverseSnapshot),
                   sourceText(listed));
}

} // namespace

std::optional<QString> askForLineName(QWidget& parent, const QString& title, const QString& name) {
    bool accepted = false;
    const QString shown = shownLineName(name);
    const QString typed =
        QInputDialog::getText(&parent, title, i18n("Name:"), QLineEdit::Normal, shown, &accepted);
    return accepted ? std::optional(typed == shown ? name : typed) : std::nullopt;
}

LinesPanel::LinesPanel(Session& session)
    : session_(session), list_(new QListWidget), watch_(addButton(QT_TR_NOOP("Watch"), &LinesPanel::watch)),
      resume_(addButton(QT_TR_NOOP("Resume"), &LinesPanel::resume)),
      rename_(addButton(QT_TR_NOOP("Rename"), &LinesPanel::rename)),
      remove_(addButton(QT_TR_NOOP("Delete"), &LinesPanel::remove)) {
    list_->setObjectName("Lines");
    list_->setAccessibleName(i18n("Solutions and snapshots"));
    list_->setSpacing(3);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(i18n("Solutions and snapshots"), "heading"));
    layout->addWidget(list_);
    layout->addLayout(rowOf({watch_, resume_, rename_, remove_}));
    setFocusProxy(list_);

    auto* deleteKey = new QAction(list_);
    deleteKey->setShortcut(QKeySequence::Delete);
    deleteKey->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(deleteKey);
    connect(deleteKey, &QAction::triggered, remove_, &QPushButton::click);
    connect(&session, &Session::linesChanged, this, &LinesPanel::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, &LinesPanel::enableButtons);
    connect(list_, &QListWidget::activated, this, [this] {
        if (const ListedLine* listed = current())
            (listed->line.kind == SavedLine::Kind::Solution ? watch_ : resume_)->click();
    });
}

QPushButton* LinesPanel::addButton(const char* name, void (LinesPanel::*run)(const SavedLine&)) {
    auto* button = new QPushButton(translated(name));
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, run] {
        // A copy, because the list may change while the action runs.
        if (const ListedLine* listed = current())
            (this->*run)(SavedLine(listed->line));
    });
    return button;
}

void LinesPanel::addButtons(const PlayerCommands& commands) {
    static_cast<QVBoxLayout*>(layout())->addLayout(rowOf(
        {buttonFor(commands.saveSnapshot, i18n("Save a snapshot")), nullptr,
         buttonFor(commands.importLines, i18n("Import")), buttonFor(commands.exportLevel, i18n("Export"))}));
}

void LinesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const ListedLine* LinesPanel::current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(lines_) ? &lines_[row] : nullptr;
}

void LinesPanel::refresh() {
    // Listing replays the file's blocks, which a hidden panel is not worth.
    if (!isVisible() || !session_.isOpen())
        return;
    const std::optional<SavedLine> chosen = current() ? std::optional(current()->line) : std::nullopt;
    const std::optional<Bests> bests = session_.bests();
    lines_ = session_.allLines();
    list_->clear();
    int row = 0;
    for (const ListedLine& listed : lines_) {
        if (chosen && chosen->isSameAs(listed.line))
            row = list_->count();
        list_->addItem(entryText(listed, bests));
    }
    if (lines_.empty()) {
        list_->addItem(i18n("Nothing is kept for this level yet."));
        list_->item(0)->setFlags(Qt::NoItemFlags);
    }
    list_->setCurrentRow(row);
    enableButtons();
}

void LinesPanel::enableButtons() {
    const ListedLine* listed = current();
    for (QPushButton* button : {watch_, resume_})
        button->setEnabled(listed != nullptr);
    for (QPushButton* button : {rename_, remove_})
        button->setEnabled(listed != nullptr && !listed->inFile);
}

void LinesPanel::watch(const SavedLine& line) {
    session_.watch(line);
    Q_EMIT done();
}

void LinesPanel::resume(const SavedLine& line) {
    session_.takeUp(line);
    Q_EMIT done();
}

void LinesPanel::rename(const SavedLine& line) {
    if (const std::optional<QString> name = askForLineName(*this, i18n("Rename"), line.moves.name))
        session_.rename(line, *name);
}

void LinesPanel::remove(const SavedLine& line) {
    if (isBranch(line) ||
        QMessageBox::question(this, i18n("Delete"),
                              line.kind == SavedLine::Kind::Solution
                                  ? i18n("Delete this solution for good?")
                                  : i18n("Delete this snapshot for good?")) == QMessageBox::Yes)
        session_.remove(line);
}

} // namespace skn
