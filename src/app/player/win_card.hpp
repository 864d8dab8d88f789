#pragma once

#include "app/board/board_view.hpp"
#include "game/session.hpp"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace skn {

/// Floats over the board when a level is won, and leads on to the next.
class WinCard : public QFrame {
    Q_OBJECT

public:
    WinCard(Session& session, BoardView& board);

    void setAdvancesByItself(bool advances) { advancesByItself_ = advances; }
    /// For the button's caption; empty if no key goes on.
    void setKeyName(const QString& name);
    /// Does nothing unless the level has just been won.
    void advance();
    /// Does not go on by itself this time.
    void stay() { timer_.stop(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void celebrate(Score score, bool isRecord);
    std::optional<int> nextLevel() const;
    void appear();
    void place();

    Session& session_;
    QLabel* details_;
    QPushButton* next_;
    QTimer timer_;
    bool won_ = false;
    bool advancesByItself_ = true;
};

} // namespace skn
