#include "app/player/devices/devices.hpp"
#include "app/playing.hpp"

#include <QApplication>
#include <SDL.h>

namespace skn::test {
namespace {

class WithDevices : public Playing {
protected:
    WithDevices() {
        play("Collection: Two\n\n#######\n#     #\n#@$ . #\n#######\n\n#####\n#@$.#\n#####\n");
        devices = new Devices(*window);
        QObject::connect(devices, &Devices::played, [this](Sound sound) { heard.push_back(sound); });
    }

    void plugIn() {
        devices->gamepad().poll();
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        ASSERT_NE(pad, nullptr) << SDL_GetError();
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
        deliver();
    }

    void deliver() {
        devices->gamepad().poll();
        QApplication::sendPostedEvents();
    }

    void tap(std::initializer_list<int> buttons) {
        for (const int button : buttons) {
            for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(pad, button, state);
                SDL_JoystickUpdate();
            }
            deliver();
        }
    }

    void tilt(int axis, std::initializer_list<int> values) {
        for (const int value : values) {
            SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(value));
            SDL_JoystickUpdate();
        }
        deliver();
    }

    Devices* devices;
    SDL_Joystick* pad = nullptr;
    std::vector<Sound> heard;
};

TEST_F(WithDevices, EachKindOfMoveHasItsSoundUntilThatIsTurnedOff) {
    using enum Sound;
    choose(*window, "animation");
    typeMoves("udR");
    press(Qt::Key_Backspace);
    typeMoves("RR");
    EXPECT_THAT(heard, testing::UnorderedElementsAre(Step, Step, Push, Undo, Push, Goal, Win));
    EXPECT_TRUE(eventually([&] { return devices->speaker().samplesLeft() == 0; }));
    choose(*window, "sound");
    press(Qt::Key_Backspace);
    EXPECT_EQ(heard.size(), 7U);
}

TEST(Sounds, AreQuietAndEndInSilenceAndReachTheDevice) {
    for (const Sound sound : {Sound::Step, Sound::Push, Sound::Goal, Sound::Undo, Sound::Win}) {
        const std::vector<float> samples = samplesOf(sound);
        const float peak =
            std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
        EXPECT_TRUE(peak > 0.01 && peak < 0.2) << peak;
        EXPECT_TRUE(std::abs(samples.front()) < 0.001 && std::abs(samples.back()) < 0.001);
    }
    Speaker speaker;
    speaker.play(std::vector<float>(600 * soundRate));
    EXPECT_GT(speaker.samplesLeft(), 0U);
}

TEST_F(WithDevices, WithoutASoundDeviceTheGamePlaysOnAndSaysNothing) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
    typeMoves("RR");
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    EXPECT_TRUE(game().isWon() && devices->speaker().samplesLeft() == 0 && window->messages().isHidden());
}

TEST_F(WithDevices, AGamepadPlaysAndGoesOn) {
    plugIn();
    // A stick that trembles makes one step.
    tilt(SDL_CONTROLLER_AXIS_LEFTY, {0, -25'000, -19'000, -26'000, 0});
    tap({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_B});
    EXPECT_EQ(played(), "u");
    tap({SDL_CONTROLLER_BUTTON_X});
    EXPECT_EQ(played(), "ur");
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, {SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN});
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    ASSERT_TRUE(eventually([&] { return game().isWon(); }));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_RELEASED);
    tap({SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(session().index(), 1);
    tap({SDL_CONTROLLER_BUTTON_LEFTSHOULDER});
    EXPECT_EQ(session().index(), 0);
}

TEST_F(WithDevices, AGamepadReachesAnyLevelOfAnyCollection) {
    plugIn();
    tap({SDL_CONTROLLER_BUTTON_START});
    ASSERT_TRUE(eventually([&] { return window->isAtHome() && !window->library().isReading(); }));
    tap({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
    EXPECT_TRUE(!window->isAtHome() && session().collection().levels.size() == 60);
    tap({SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
         SDL_CONTROLLER_BUTTON_A});
    EXPECT_TRUE(session().index() == 2 && window->view().hasFocus());
}

} // namespace
} // namespace skn::test
