#pragma once

#include "app/widgets/live_skin.hpp"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QStandardItemModel>

namespace skn {

/// Previews of the bundled, installed and opened skins, and the credit of the one in play.
class SkinGallery : public QWidget {
    Q_OBJECT

public:
    SkinGallery(LiveSkin& skin, Settings& settings);

Q_SIGNALS:
    /// Never for a broken skin, whose row says what is wrong with it.
    void chosen(const QString& path);
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSkins();
    void previewNext();
    void preview(QStandardItem& item);
    void showCurrentSkin();
    void choose(const QModelIndex& index);

    LiveSkin& skin_;
    Settings& settings_;
    QStandardItemModel model_;
    QListView* list_;
    QLabel* title_;
    QLabel* credit_;
    QPushButton* website_;
    QPushButton* email_;
    /// Loads one skin at a time, so that the window stays alive however many there are.
    QTimer previewTimer_;
    int previewed_ = 0;
};

} // namespace skn
