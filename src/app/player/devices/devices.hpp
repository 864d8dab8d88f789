#pragma once

#include "app/player/devices/gamepad.hpp"
#include "app/player/devices/sound_effects.hpp"
#include "app/player/devices/speaker.hpp"
#include "game/playfield.hpp"

namespace skn {

class PlayerWindow;

/// Gives a game window its sounds and its gamepad.
class Devices : public QObject {
    Q_OBJECT

public:
    explicit Devices(PlayerWindow& window);

    const Speaker& speaker() const { return speaker_; }
    Gamepad& gamepad() { return gamepad_; }

Q_SIGNALS:
    void played(skn::Sound sound);

private:
    void play(Sound sound);
    void soundSteps(const std::vector<Step>& steps);
    void press(Gamepad::Button button);
    void pressOnBoard(Gamepad::Button button);
    void run(const char* command);

    PlayerWindow& window_;
    Speaker speaker_;
    Gamepad gamepad_;
};

} // namespace skn
