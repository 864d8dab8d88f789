#pragma once

#include "app/player/home/home_model.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QProgressBar>

namespace skn {

/// The library as cards, with the totals over all of it.
class HomeView : public QWidget {
    Q_OBJECT

public:
    HomeView(Session& session, LiveLibrary& library, const LiveSkin& skin, DifficultyFinder& finder);

    const HomeModel& model() const { return *model_; }
    void focusSearch();

Q_SIGNALS:
    void startChosen(skn::HomeModel::Start start);
    void shelfChosen(const skn::Shelf& shelf);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void refresh();
    void choose(const QModelIndex& index);
    void offerRemoval();
    bool takeKey(const QKeyEvent& event);

    Session& session_;
    LiveLibrary& library_;
    QLabel* totals_;
    QProgressBar* meter_;
    QLineEdit* words_;
    QListView* cards_;
    HomeModel* model_;
    /// Of the current card, which stays that while the library changes.
    QString currentAddress_;
};

} // namespace skn
