#pragma once

#include "app/player/home/difficulty_finder.hpp"
#include "app/player/level_search.hpp"
#include "app/widgets/live_skin.hpp"
#include "game/session.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace skn {

class LevelListModel;

/// The levels of the collection in play, with thumbnails, difficulties and solved marks.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    LevelBrowser(Session& session, LiveSkin& skin, DifficultyFinder& finder);

    void focusSearch();
    bool isSearching() const { return search_->isBusy(); }

Q_SIGNALS:
    /// The player has picked a level and wants to play.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectSearch();
    void showLevels(const std::vector<int>& levels);
    void choose(const QModelIndex& index);
    void showCurrentLevel();

    Session& session_;
    QLineEdit* words_;
    QComboBox* size_;
    QComboBox* state_;
    QLabel* count_;
    QListView* list_;
    LevelListModel* model_;
    LevelSearch* search_ = nullptr;
};

} // namespace skn
