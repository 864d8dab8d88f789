#include "app/player/level_browser.hpp"

#include "app/player/thumbnails.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QBoxLayout>
#include <QCache>
#include <QFileInfo>

namespace skn {

/// Draws a thumbnail only when its row comes into view, so that the size of a collection does not matter.
class LevelListModel : public QAbstractListModel {
public:
    LevelListModel(const Session& session, const LiveSkin& skin, QWidget* view)
        : QAbstractListModel(view), session_(session), skin_(skin), view_(view) {}

    void refresh() {
        beginResetModel();
        thumbnails_.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(session_.collection().levels.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Level& level = session_.collection().levels[index.row()];
        if (role == Qt::DisplayRole)
            return qformat("{}. {}\n{}", level.number, singleLine(level.title.left(100)),
                           session_.isSolved(level) ? "✓ Solved"
                                                    : counted(std::ssize(level.board.boxes()), "box"));
        if (role == Qt::ForegroundRole && session_.isSolved(level))
            return QColor(140, 226, 160);
        if (role != Qt::DecorationRole)
            return {};
        if (!thumbnails_.contains(index.row()))
            thumbnails_.insert(index.row(), new QIcon(thumbnailIcon(level.board, skin_.skin(), *view_)));
        return *thumbnails_[index.row()];
    }

private:
    const Session& session_;
    const LiveSkin& skin_;
    QWidget* view_;
    mutable QCache<int, QIcon> thumbnails_{300};
};

LevelBrowser::LevelBrowser(Session& session, LiveSkin& skin, Settings& settings)
    : session_(session), settings_(settings), collections_(new QComboBox), list_(thumbnailList("Levels")),
      model_(new LevelListModel(session, skin, list_)) {
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    collections_->setAccessibleName("Collection");
    collections_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(collections_);
    layout->addWidget(list_);
    setFocusProxy(list_);

    const auto refresh = [this] {
        model_->refresh();
        showCurrentLevel();
    };
    connect(&session, &Session::collectionChanged, this, refresh);
    connect(&session, &Session::collectionChanged, this, &LevelBrowser::listCollections);
    connect(&skin, &LiveSkin::changed, this, refresh);
    connect(&session, &Session::progressChanged, list_->viewport(), qOverload<>(&QWidget::update));
    connect(&session, &Session::levelChanged, this, &LevelBrowser::showCurrentLevel);
    connect(collections_, &QComboBox::activated, this,
            [this] { Q_EMIT collectionChosen(collections_->currentData().toString()); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) { session_.goTo(index.row()); });
    connect(list_, &QListView::clicked, this, &LevelBrowser::done);
    connect(list_, &QListView::activated, this, &LevelBrowser::done);
}

void LevelBrowser::showEvent(QShowEvent* /*event*/) {
    showCurrentLevel();
}

void LevelBrowser::listCollections() {
    QStringList paths = bundledCollections() << session_.collection().file;
    for (const Source& source : settings_.recent(Settings::List::Collections))
        paths << source.path;
    paths.removeDuplicates();
    collections_->clear();
    for (const QString& path : paths)
        collections_->addItem(QFileInfo(path).fileName(), path);
    collections_->setCurrentIndex(collections_->findData(session_.collection().file));
}

void LevelBrowser::showCurrentLevel() {
    list_->setCurrentIndex(model_->index(session_.index()));
    if (isVisible())
        list_->scrollTo(list_->currentIndex());
}

} // namespace skn
