#include "app/player/devices/devices.hpp"

#include "app/player/player_window.hpp"

#include <QApplication>

#include <algorithm>

namespace skn {
namespace {

/// What a button does in a list or a dialog.
Qt::Key keyForButton(Gamepad::Button button) {
    constexpr std::array keys{Qt::Key_Up,     Qt::Key_Right, Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Return,
                              Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Space,  Qt::Key_PageUp, Qt::Key_PageDown,
                              Qt::Key_Home,   Qt::Key_End,   Qt::Key_Escape, Qt::Key_Escape};
    return keys.at(static_cast<std::size_t>(button));
}

} // namespace

Devices::Devices(PlayerWindow& window) : QObject(&window), window_(window) {
    connect(&window.session().field(), &Playfield::moved, this, &Devices::soundSteps);
    connect(&window.winCard(), &WinCard::celebrated, this, [this] { play(Sound::Win); });
    connect(&gamepad_, &Gamepad::pressed, this, &Devices::press);
}

void Devices::play(Sound sound) {
    if (!window_.settings().isOn(Settings::Switch::Sound))
        return;
    speaker_.play(samplesOf(sound));
    Q_EMIT played(sound);
}

// A whole route makes one sound: that of its end.
void Devices::soundSteps(const std::vector<Step>& steps) {
    const Game& game = window_.session().field().game();
    const Step last = steps.back();
    if (last.backwards && !(game.reverse() && last.move.push))
        play(Sound::Undo);
    else if (!last.move.push)
        play(Sound::Step);
    else
        play(!game.reverse() && game.board().isGoal(*game.board().man() + last.move.direction) ? Sound::Goal
                                                                                               : Sound::Push);
}

void Devices::run(const char* command) {
    window_.findChild<QAction*>(command)->trigger();
}

void Devices::press(Gamepad::Button button) {
    // There is none while the pad is in use for another program.
    QWidget* focused = QApplication::focusWidget();
    if (focused == nullptr)
        return;
    const bool isInWindow = focused->window() == &window_;
    if (isInWindow && button == Gamepad::Button::Start) {
        run("home");
    } else if (isInWindow && button == Gamepad::Button::Back) {
        run("levels");
    } else if (focused == &window_.view()) {
        pressOnBoard(button);
    } else {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QCoreApplication::postEvent(focused, new QKeyEvent(type, keyForButton(button), Qt::NoModifier));
    }
}

// By commands and not by keys, which the player may have changed.
void Devices::pressOnBoard(Gamepad::Button button) {
    using enum Gamepad::Button;
    static const std::map<Gamepad::Button, const char*> commands{{B, "undo"},
                                                                 {X, "redo"},
                                                                 {Y, "hint"},
                                                                 {LeftShoulder, "previous"},
                                                                 {RightShoulder, "next"},
                                                                 {LeftTrigger, "restart"},
                                                                 {RightTrigger, "lastSolvable"}};
    if (button <= Left)
        window_.session().field().step(static_cast<Direction>(button));
    else if (button != A)
        run(commands.at(button));
    else if (!window_.winCard().advance())
        window_.dismissMessages();
}

} // namespace skn
