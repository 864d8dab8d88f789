#pragma once

#include "app/widgets/table.hpp"
#include "game/session.hpp"

#include <QPushButton>

namespace skn {

struct PlayerCommands;

/// Asks for a line's name. Nothing if the user gave up.
std::optional<QString> askForLineName(QWidget& parent, const QString& title, const QString& name);

/// The solutions, snapshots and branches of the level in play.
class LinesPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinesPanel(Session& session);

    /// The buttons of menu entries, which exist only after the panel does.
    void addButtons(const PlayerCommands& commands);

Q_SIGNALS:
    /// A line is on the board now.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* addButton(const char* name, const QString& caption,
                           void (LinesPanel::*run)(const SavedLine&));
    const ListedLine* current() const;
    void refresh();
    void enableButtons();
    void watch(const SavedLine& line);
    void resume(const SavedLine& line);
    void rename(const SavedLine& line);
    void remove(const SavedLine& line);

    Session& session_;
    std::vector<ListedLine> lines_;
    Table* list_;
    QPushButton* watch_;
    QPushButton* resume_;
    QPushButton* rename_;
    QPushButton* remove_;
};

} // namespace skn
