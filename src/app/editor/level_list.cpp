#include "app/editor/level_list.hpp"

#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "app/widgets/thumbnails.hpp"
#include "game/level_figures.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"
#include "skin/scaling.hpp"

#include <algorithm>

namespace skn {
namespace {

QString factsText(const BoardFacts& facts) {
    const Verdict& verdict = facts.verdict;
    if (verdict.result == Verdict::Result::Unplayable)
        return i18n("Not playable yet");
    if (verdict.result == Verdict::Result::Unsolvable)
        return i18n("Cannot be solved");
    const int pushes = scoreOf(verdict.moves).pushes;
    const QString length = verdict.result == Verdict::Result::GaveUp
                               ? i18n("Not known yet")
                               : (verdict.optimal ? "" : "≤ ") + i18np("%n push", "%n pushes", pushes);
    return facts.rating && facts.rating->tenths ? difficultyCaption(*facts.rating) + '\n' + length : length;
}

} // namespace

LevelList::LevelList(EditorDocument& document, const LevelRater& rater)
    : document_(document), view_(thumbnailList("Levels", i18n("Levels"))) {
    view_->setMinimumWidth(0);
    view_->setIconSize(thumbnailSize * 0.75);
    view_->setWordWrap(false);
    elideAtWords(*view_);
    view_->setUniformItemSizes(true);
    view_->setDragDropMode(QAbstractItemView::InternalMove);
    view_->setModel(this);
    iconTimer_.setSingleShot(true);
    iconTimer_.setInterval(200);
    connect(&iconTimer_, &QTimer::timeout, this, [this] {
        for (const int row : std::exchange(staleRows_, {}))
            icons_.remove(row);
        view_->viewport()->update();
    });
    connect(&document, &EditorDocument::listChanged, this, &LevelList::refresh);
    connect(&document, &EditorDocument::levelChosen, this,
            [this] { view_->setCurrentIndex(index(document_.index())); });
    connect(&document, &EditorDocument::textChanged, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&rater, &LevelRater::changed, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &EditorDocument::boardChanged, this, [this] {
        staleRows_.insert(document_.index());
        iconTimer_.start();
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { document_.goTo(current.row()); });
}

void LevelList::setSkin(const Skin& skin) {
    // Each picture scales its own tiles, which costs little once they are small.
    const int width = std::min(skin.tileSize.width(), qRound(16 * view_->devicePixelRatioF()));
    skin_ = resizedSkin(skin, tileSizeForWidth(skin, width)).value_or(skin);
    refresh();
    view_->setCurrentIndex(index(document_.index()));
}

void LevelList::refresh() {
    beginResetModel();
    icons_.clear();
    endResetModel();
}

QVariant LevelList::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= document_.count())
        return {};
    const Level& level = document_.collection().levels[index.row()];
    const BoardFacts& facts = document_.factsOf(index.row());
    if (role == Qt::DisplayRole)
        return numberedTitle(index.row() + 1, singleLine(level.title.left(200))) + '\n' + factsText(facts);
    if (role == Qt::ForegroundRole && facts.verdict.result == Verdict::Result::Unsolvable)
        return themeColours().alarm;
    if (role == Qt::SizeHintRole)
        return view_->iconSize().expandedTo({0, 3 * view_->fontMetrics().lineSpacing()}) + QSize(4, 4);
    if (role != Qt::DecorationRole || !skin_ || level.board.width() == 0)
        return {};
    if (!icons_.contains(index.row()))
        icons_.insert(index.row(), new QIcon(thumbnailIcon(level.board, *skin_, *view_)));
    return *icons_[index.row()];
}

// Only the gaps between rows take a drop.
Qt::ItemFlags LevelList::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool LevelList::moveRows(const QModelIndex& /*parent*/, int row, int /*count*/, const QModelIndex& /*target*/,
                         int before) {
    document_.moveLevel(row, before > row ? before - 1 : before);
    return true;
}

} // namespace skn
