#pragma once

#include "app/player/live_skin.hpp"
#include "game/session.hpp"

#include <QComboBox>
#include <QListView>

namespace skn {

class LevelListModel;

/// The levels of the collection in play, with thumbnails and solved marks, and the other known collections.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    LevelBrowser(Session& session, LiveSkin& skin, Settings& settings);

Q_SIGNALS:
    void collectionChosen(const QString& pathOrName);
    /// The player has picked a level and wants to play.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listCollections();
    void showCurrentLevel();

    Session& session_;
    Settings& settings_;
    QComboBox* collections_;
    QListView* list_;
    LevelListModel* model_;
};

} // namespace skn
