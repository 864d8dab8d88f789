#include "app/player/scores/lines_panel.hpp"

#include "app/player/player_commands.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/wrapping_row.hpp"
#include "io/text.hpp"

#include <QBoxLayout>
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

Table::Row rowOfLine(const ListedLine& listed, const std::optional<Bests>& bests) {
    const SavedLine& line = listed.line;
    // A snapshot is counted where it stands, without the moves that it holds to redo.
    const std::string_view played = std::string_view(line.moves.lurd).substr(0, line.moves.played);
    const Moves moves = movesOfLurd(played.substr(played.find(']') + 1));
    const QString kind = kindText(listed, bests);
    const QString whose = listed.inFile ? i18n("In the level's file") : originText(line.origin);
    const QString name = line.moves.name.isEmpty()
                             ? kind + '\n' + whose
                             : qformat("{}\n{}", singleLine(shownLineName(line.moves.name).left(200)),
                                       kind == i18n("Solution") ? whose : kind + " · " + whose);
    Table::Row row{name, Table::Field::number(scoreOf(moves).moves),
                   Table::Field::number(scoreOf(moves).pushes)};
    const PushRuns runs = pushRunsOf(moves);
    for (const int count : {runs.boxLines, runs.boxChanges, runs.sessions})
        row.push_back(line.kind == SavedLine::Kind::ReverseSnapshot ? Table::Field()
                                                                    : Table::Field::number(count));
    row.push_back(line.date.isValid() && !listed.inFile
                      ? Table::Field(line.date.toLocalTime().toString("yyyy-MM-dd\nhh:mm"))
                      : Table::Field());
    return row;
}

Table* linesTable() {
    auto* table = new Table("Lines",
                            {i18n("Name"), i18n("Moves"), i18n("Pushes"), i18n("Box\nlines"),
                             i18n("Box\nchanges"), i18n("Pushing\nsessions"), i18n("Date")},
                            0);
    table->setAccessibleName(i18n("Solutions and snapshots"));
    return table;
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
    : session_(session), list_(linesTable()), watch_(addButton("watch", i18n("Watch"), &LinesPanel::watch)),
      resume_(addButton("resume", i18n("Resume"), &LinesPanel::resume)),
      rename_(addButton("rename", i18n("Rename"), &LinesPanel::rename)),
      remove_(addButton("remove", i18n("Delete"), &LinesPanel::remove)) {
    auto* buttons = new WrappingRow(WrappingRow::SpareRoom::Shared);
    for (QPushButton* button : {watch_, resume_, rename_, remove_})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(i18n("Solutions and snapshots"), "heading"));
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);
    setFocusProxy(list_);

    auto* deleteKey = new QAction(list_);
    deleteKey->setShortcut(QKeySequence::Delete);
    deleteKey->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(deleteKey);
    connect(deleteKey, &QAction::triggered, remove_, &QPushButton::click);
    connect(&session, &Session::linesChanged, this, &LinesPanel::refresh);
    connect(list_, &Table::currentItemChanged, this, &LinesPanel::enableButtons);
    connect(list_, &Table::activated, this, [this] {
        if (const ListedLine* listed = current())
            (listed->line.kind == SavedLine::Kind::Solution ? watch_ : resume_)->click();
    });
}

QPushButton* LinesPanel::addButton(const char* name, const QString& caption,
                                   void (LinesPanel::*run)(const SavedLine&)) {
    QPushButton* button = namedButton(name, caption);
    connect(button, &QPushButton::clicked, this, [this, run] {
        // A copy, because the list may change while the action runs.
        if (const ListedLine* listed = current())
            (this->*run)(SavedLine(listed->line));
    });
    return button;
}

void LinesPanel::addButtons(const PlayerCommands& commands) {
    auto* row = new WrappingRow(WrappingRow::SpareRoom::Shared);
    for (QToolButton* button :
         {buttonFor(commands.saveSnapshot, i18n("Snapshot")), buttonFor(commands.importLines, i18n("Import")),
          buttonFor(commands.exportLevel, i18n("Export")), buttonFor(commands.scores, i18n("Scores"))}) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

void LinesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const ListedLine* LinesPanel::current() const {
    const int row = list_->currentId();
    return row >= 0 && row < std::ssize(lines_) ? &lines_[row] : nullptr;
}

void LinesPanel::refresh() {
    // Listing replays the file's blocks, which a hidden panel is not worth.
    if (!isVisible() || !session_.isOpen())
        return;
    const std::optional<SavedLine> chosen = current() ? std::optional(current()->line) : std::nullopt;
    const std::optional<Bests> bests = session_.bests();
    lines_ = session_.allLines();
    std::vector<Table::Row> rows;
    rows.reserve(lines_.size());
    int currentId = 0;
    for (const ListedLine& listed : lines_) {
        if (chosen && chosen->isSameAs(listed.line))
            currentId = static_cast<int>(rows.size());
        rows.push_back(rowOfLine(listed, bests));
    }
    list_->setRows(rows, currentId);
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
