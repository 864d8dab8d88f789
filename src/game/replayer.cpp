#include "game/replayer.hpp"

#include <algorithm>

namespace skn {

Replayer::Replayer(Playfield& field) : field_(field) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Replayer::advance);
    setSpeed(6);
}

void Replayer::start(Game solution) {
    if (!parked_)
        parked_ = field_.game();
    field_.load(std::move(solution), Playfield::Mode::Watch);
    setRunning(true);
}

void Replayer::setRunning(bool running) {
    if (running && isActive()) {
        if (field_.game().played() == std::ssize(field_.game().history()))
            field_.seek(0);
        timer_.start();
    } else {
        timer_.stop();
    }
    Q_EMIT stateChanged();
}

void Replayer::setSpeed(int movesPerSecond) {
    movesPerSecond_ = std::clamp(movesPerSecond, 1, 100);
    timer_.setInterval(1000 / movesPerSecond_);
    Q_EMIT stateChanged();
}

void Replayer::stop() {
    if (!parked_)
        return;
    field_.load(*std::exchange(parked_, std::nullopt));
    setRunning(false);
}

void Replayer::advance() {
    field_.seek(field_.game().played() + 1);
    if (field_.game().played() == std::ssize(field_.game().history()))
        setRunning(false);
}

} // namespace skn
