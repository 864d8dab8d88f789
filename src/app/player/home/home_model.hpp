#pragma once

#include "app/player/home/difficulty_finder.hpp"
#include "app/player/home/home_card.hpp"
#include "app/player/home/live_library.hpp"
#include "app/widgets/live_skin.hpp"

#include <QAbstractListModel>
#include <QCache>

namespace skn {

/// The cards of the home view: the ways to start, and then the collections.
class HomeModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { GoOn, Daily, NewLevel, Add };

    HomeModel(const Session& session, const LiveLibrary& library, const LiveSkin& skin,
              DifficultyFinder& finder, QWidget* view);

    /// Lists the collections whose title, author or file has all these words; with none, everything.
    void list(const QStringList& words);
    /// In tenths.
    int difficultyReached() const;

    std::optional<Start> startAt(const QModelIndex& index) const;
    /// Null for a way to start.
    const Shelf* shelfAt(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& address) const;
    /// For drawing it. Its picture and its difficulty may come later, with dataChanged().
    HomeCard cardToShow(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    HomeCard cardAt(const QModelIndex& index) const;
    HomeCard cardOf(Start start) const;
    HomeCard cardOf(const Shelf& shelf) const;
    QPixmap pictureOf(const Board& board);
    void drawWantedPicture();
    void changeAll();

    const Session& session_;
    const LiveLibrary& library_;
    const LiveSkin& skin_;
    DifficultyFinder& finder_;
    QWidget* view_;
    int starts_ = 0;
    std::vector<int> shelves_;
    int reached_ = 0;
    /// With small tiles, which are quick to scale.
    std::optional<Skin> smallSkin_;
    /// By the rows of their boards.
    QCache<QByteArray, QPixmap> pictures_{150};
    QList<std::pair<QPersistentModelIndex, Shelf::Sample>> wanted_;
    QTimer drawTimer_;
};

} // namespace skn
