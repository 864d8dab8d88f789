#pragma once

#include "game/session.hpp"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace skn {

/// Floats over the board when a level is won, and leads on to the next.
class WinCard : public QFrame {
    Q_OBJECT

public:
    WinCard(Session& session, QWidget& board);

    void setAdvancesByItself(bool advances) { advancesByItself_ = advances; }
    /// Does nothing unless the card shows.
    void advance();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void celebrate(Score score, bool isRecord);
    std::optional<int> nextLevel() const;
    void place();

    Session& session_;
    QLabel* details_;
    QPushButton* next_;
    QTimer timer_;
    bool advancesByItself_ = true;
};

} // namespace skn
