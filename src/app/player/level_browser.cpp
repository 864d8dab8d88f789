#include "app/player/level_browser.hpp"

#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "app/widgets/thumbnails.hpp"
#include "game/level_figures.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QBoxLayout>
#include <QCache>

#include <algorithm>

namespace skn {

/// Draws a thumbnail only when its row comes into view, so that the size of a collection does not matter.
class LevelListModel : public QAbstractListModel {
public:
    LevelListModel(const Session& session, const LiveSkin& skin, DifficultyFinder& finder, QWidget* view)
        : QAbstractListModel(view), session_(session), skin_(skin), finder_(finder), view_(view) {}

    const std::vector<int>& levels() const { return levels_; }

    /// Not valid for a level that is not listed.
    QModelIndex indexOf(int level) const {
        const auto found = std::ranges::lower_bound(levels_, level);
        return found != levels_.end() && *found == level ? index(static_cast<int>(found - levels_.begin()))
                                                         : QModelIndex();
    }

    void list(std::vector<int> levels) {
        beginResetModel();
        levels_ = std::move(levels);
        thumbnails_.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(levels_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Level& level = session_.collection().levels[levels_[index.row()]];
        if (role == Qt::DisplayRole)
            return qformat(
                "{}\n{}×{}, {}\n{}", numberedTitle(level.number, singleLine(level.title.left(200))),
                level.board.width(), level.board.height(),
                session_.isSolved(level) ? i18n("✓ Solved")
                                         : i18np("%n box", "%n boxes", std::ssize(level.board.boxes())),
                difficultyLineOf(level));
        if (role == Qt::ForegroundRole && session_.isSolved(level))
            return themeColours().good;
        if (role != Qt::DecorationRole)
            return {};
        // Only a row that is being drawn asks for its picture.
        if (view_->isVisible() && !notedDifficultyOf(level))
            finder_.want(ProgressStore::keyOf(level.board), [&level] { return level.board; });
        if (!thumbnails_.contains(index.row()))
            thumbnails_.insert(index.row(), new QIcon(thumbnailIcon(level.board, skin_.skin(), *view_)));
        return *thumbnails_[index.row()];
    }

private:
    QString difficultyLineOf(const Level& level) const {
        std::optional<Difficulty> difficulty = notedDifficultyOf(level);
        if (!difficulty)
            difficulty = session_.progress().difficulties().value(ProgressStore::keyOf(level.board));
        return difficulty ? i18n("Difficulty {}", difficultyText(*difficulty)) : QString();
    }

    const Session& session_;
    const LiveSkin& skin_;
    DifficultyFinder& finder_;
    QWidget* view_;
    std::vector<int> levels_;
    mutable QCache<int, QIcon> thumbnails_{300};
};

LevelBrowser::LevelBrowser(Session& session, LiveSkin& skin, DifficultyFinder& finder)
    : session_(session), words_(new QLineEdit), size_(new QComboBox), state_(new QComboBox),
      count_(plainLabel({}, "soft")), list_(thumbnailList("Levels", i18n("Levels"))),
      model_(new LevelListModel(session, skin, finder, list_)) {
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setWordWrap(false);
    elideAtWords(*list_);
    words_->setProperty("role", "search");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words_);
    layout->addLayout(rowOf({size_, state_}));
    layout->addWidget(list_);
    layout->addWidget(count_);
    setFocusProxy(list_);

    // The old rows must be gone before the search lists those of the new collection.
    connect(&session, &Session::collectionChanged, this, [this] { model_->list({}); });
    connect(&finder, &DifficultyFinder::found, list_->viewport(), qOverload<>(&QWidget::update));
    connect(&skin, &LiveSkin::changed, this, [this] {
        model_->list(model_->levels());
        showCurrentLevel();
    });
    connect(&session, &Session::progressChanged, list_->viewport(), qOverload<>(&QWidget::update));
    connect(&session, &Session::levelChanged, this, &LevelBrowser::showCurrentLevel);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) { choose(chosen.indexes().value(0)); });
    connect(list_, &QListView::activated, this, &LevelBrowser::choose);
    connect(list_, &QListView::clicked, this, &LevelBrowser::done);
    connect(list_, &QListView::activated, this, &LevelBrowser::done);
    connectSearch();
}

void LevelBrowser::connectSearch() {
    search_ = new LevelSearch(session_, this);
    words_->setPlaceholderText(i18n("Title, author or number"));
    words_->setClearButtonEnabled(true);
    // In the order of LevelFilter's values.
    size_->addItems(
        {i18n("Any size"), i18n("Up to 10 a side"), i18n("11 to 20 a side"), i18n("Over 20 a side")});
    state_->addItems({i18n("Solved or not"), i18n("Unsolved"), i18n("Solved")});
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(words_, QT_TR_NOOP("Search")),
                                       {size_, QT_TR_NOOP("Size")},
                                       {state_, QT_TR_NOOP("Solved")}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(translated(name));
    }
    const auto search = [this] {
        count_->setText(i18n("Searching..."));
        search_->setFilter({words_->text().simplified().split(' ', Qt::SkipEmptyParts),
                            static_cast<LevelFilter::Size>(size_->currentIndex()),
                            static_cast<LevelFilter::State>(state_->currentIndex())});
    };
    connect(words_, &QLineEdit::textChanged, this, search);
    connect(size_, &QComboBox::currentIndexChanged, this, search);
    connect(state_, &QComboBox::currentIndexChanged, this, search);
    connect(words_, &QLineEdit::returnPressed, this, [this] {
        if (!list_->currentIndex().isValid())
            list_->setCurrentIndex(model_->index(0));
        list_->setFocus();
    });
    connect(search_, &LevelSearch::found, this, &LevelBrowser::showLevels);
}

void LevelBrowser::focusSearch() {
    words_->setFocus();
    words_->selectAll();
}

void LevelBrowser::showLevels(const std::vector<int>& levels) {
    const auto all = std::ssize(session_.collection().levels);
    count_->setText(std::ssize(levels) == all
                        ? i18np("%n level", "%n levels", all)
                        : i18np("{} of %n level", "{} of %n levels", all, levels.size()));
    if (levels == model_->levels())
        return;
    model_->list(levels);
    showCurrentLevel();
}

void LevelBrowser::choose(const QModelIndex& index) {
    if (index.isValid())
        session_.goTo(model_->levels()[index.row()]);
}

void LevelBrowser::showEvent(QShowEvent* /*event*/) {
    showCurrentLevel();
}

void LevelBrowser::showCurrentLevel() {
    list_->setCurrentIndex(model_->indexOf(session_.index()));
    if (isVisible())
        list_->scrollTo(list_->currentIndex());
}

} // namespace skn
