#pragma once

#include "game/playfield.hpp"

#include <QTimer>

namespace skn {

/// Shows a solution on a playfield, and then gives the player's own game back.
class Replayer : public QObject {
    Q_OBJECT

public:
    explicit Replayer(Playfield& field);

    bool isActive() const { return parked_.has_value(); }
    bool isRunning() const { return timer_.isActive(); }
    /// The player's game, also while a replay has its place.
    const Game& ownGame() const { return parked_ ? *parked_ : field_.game(); }
    int speed() const { return movesPerSecond_; }

    void start(Game solution);
    /// Only during a replay: the game that stop() gives back.
    void setOwnGame(Game game) { parked_ = std::move(game); }
    /// Running on from the end starts over.
    void setRunning(bool running);
    void setSpeed(int movesPerSecond);
    void stop();

Q_SIGNALS:
    void stateChanged();

private:
    void advance();

    Playfield& field_;
    std::optional<Game> parked_;
    QTimer timer_;
    int movesPerSecond_ = 0;
};

} // namespace skn
