#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <map>
#include <optional>

union SDL_Event;

namespace skn {

/// The buttons of all connected gamepads, through SDL. Pads may come and go; with none it does nothing.
class Gamepad : public QObject {
    Q_OBJECT

public:
    /// The first four are in the order of Direction, and come from the left stick too.
    enum class Button : std::uint8_t {
        Up,
        Right,
        Down,
        Left,
        A,
        B,
        X,
        Y,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Back,
        Start
    };

    Gamepad();
    ~Gamepad() override;
    Q_DISABLE_COPY_MOVE(Gamepad)

    /// Takes what has happened since the last call. Its own timer calls it.
    void poll();

Q_SIGNALS:
    /// Directions, B and X repeat while they are held.
    void pressed(skn::Gamepad::Button button);

private:
    void take(const SDL_Event& event);
    void moveAxis(int axis, int value);
    void press(Button button);
    void release(Button button);

    bool isStarted_ = false;
    int pads_ = 0;
    /// The button that each axis stands for just now.
    std::map<int, Button> tilts_;
    std::optional<Button> held_;
    QDeadlineTimer nextRepeat_;
    QTimer timer_;
};

} // namespace skn
