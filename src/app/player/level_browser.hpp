#pragma once

#include "app/player/level_search.hpp"
#include "app/widgets/live_skin.hpp"
#include "game/session.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace skn {

class LevelListModel;

/// The levels of the collection in play, with thumbnails and solved marks, and the other known collections.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    LevelBrowser(Session& session, LiveSkin& skin, Settings& settings);

    void focusSearch();
    bool isSearching() const { return search_->isBusy(); }

Q_SIGNALS:
    void collectionChosen(const QString& pathOrName);
    /// The player has picked a level and wants to play.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectSearch();
    void showLevels(const std::vector<int>& levels);
    void choose(const QModelIndex& index);
    void listCollections();
    void showCurrentLevel();

    Session& session_;
    Settings& settings_;
    QComboBox* collections_;
    QLineEdit* words_;
    QComboBox* size_;
    QComboBox* state_;
    QLabel* count_;
    QListView* list_;
    LevelListModel* model_;
    LevelSearch* search_ = nullptr;
};

} // namespace skn
