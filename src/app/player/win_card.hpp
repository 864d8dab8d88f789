#pragma once

#include "app/board/board_view.hpp"
#include "app/player/confetti.hpp"
#include "game/session.hpp"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace skn {

/// Shows when a level is won, and leads on to the next.
class WinCard : public QFrame {
    Q_OBJECT

public:
    WinCard(Session& session, BoardView& board);

    void setAdvancesByItself(bool advances) { advancesByItself_ = advances; }
    /// For the button's caption; empty if no key goes on.
    void setKeyName(const QString& name) { keyName_ = name; }
    /// Says whether it did, which it does only if the level has just been won.
    bool advance();
    /// Does not go on by itself this time.
    void stay() { timer_.stop(); }

Q_SIGNALS:
    /// The player's own win is being shown.
    void celebrated();
    /// In place of a next level, which there is not.
    void newLevelWanted();
    void libraryWanted();

private:
    void describe(Score score, bool isRecord);
    void showCollectionProgress();
    std::optional<int> nextLevel() const;
    bool isOfNewLevels() const;
    void appear();

    Session& session_;
    BoardView& board_;
    QLabel* stars_;
    QLabel* details_;
    QLabel* progressText_;
    QProgressBar* progress_;
    QPushButton* next_;
    Confetti* confetti_;
    QString keyName_;
    QTimer timer_;
    bool won_ = false;
    bool isOwnWin_ = false;
    bool advancesByItself_ = true;
};

/// Out of three: all for no more pushes than `fewest`, and two for up to a quarter more.
int starsFor(int pushes, int fewest);

} // namespace skn
