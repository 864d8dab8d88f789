#include "app/player/devices/gamepad.hpp"

#include <SDL.h>

namespace skn {
namespace {

using PadButton = Gamepad::Button;

std::optional<PadButton> padButtonOf(int sdlButton) {
    static const std::map<int, PadButton> buttons{
        {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
        {SDL_CONTROLLER_BUTTON_A, PadButton::A},
        {SDL_CONTROLLER_BUTTON_B, PadButton::B},
        {SDL_CONTROLLER_BUTTON_X, PadButton::X},
        {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
        {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
        {SDL_CONTROLLER_BUTTON_START, PadButton::Start}};
    const auto found = buttons.find(sdlButton);
    return found == buttons.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PadButton> padButtonOfTilt(int axis, int value) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return value < 0 ? PadButton::Left : PadButton::Right;
    case SDL_CONTROLLER_AXIS_LEFTY:
        return value < 0 ? PadButton::Up : PadButton::Down;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return PadButton::LeftTrigger;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return PadButton::RightTrigger;
    default:
        return std::nullopt;
    }
}

} // namespace

// SDL starts at the first poll, so that its search for devices does not hold up the window.
Gamepad::Gamepad() {
    connect(&timer_, &QTimer::timeout, this, &Gamepad::poll);
    timer_.start(300);
}

Gamepad::~Gamepad() {
    if (isStarted_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::poll() {
    if (!isStarted_) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // To SDL, which has no window here, the game is always in the background.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        isStarted_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!isStarted_) {
        timer_.stop();
        return;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        take(event);
    if (const int interval = pads_ > 0 ? 10 : 1000; interval != timer_.interval())
        timer_.setInterval(interval);
    if (held_ && nextRepeat_.hasExpired()) {
        nextRepeat_.setRemainingTime(130);
        Q_EMIT pressed(*held_);
    }
}

void Gamepad::take(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        pads_ += SDL_GameControllerOpen(event.cdevice.which) != nullptr ? 1 : 0;
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which)) {
            SDL_GameControllerClose(pad);
            --pads_;
        }
        held_.reset();
        tilts_.clear();
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        moveAxis(event.caxis.axis, event.caxis.value);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const std::optional<Button> button = padButtonOf(event.cbutton.button))
            event.type == SDL_CONTROLLERBUTTONDOWN ? press(*button) : release(*button);
    }
}

void Gamepad::moveAxis(int axis, int value) {
    // With a gap between the two, a trembling stick makes one step and not many.
    constexpr int pressedPast = 20'000;
    constexpr int releasedWithin = 12'000;
    const std::optional<Button> button = padButtonOfTilt(axis, value);
    if (const auto tilt = tilts_.find(axis);
        tilt != tilts_.end() && (std::abs(value) < releasedWithin || button != tilt->second)) {
        release(tilt->second);
        tilts_.erase(tilt);
    }
    // A stick that is a little askew must not step both ways.
    if (button && std::abs(value) > pressedPast && tilts_.empty()) {
        tilts_[axis] = *button;
        press(*button);
    }
}

void Gamepad::press(Button button) {
    const bool repeats = button <= Button::Left || button == Button::B || button == Button::X;
    held_ = repeats ? std::optional(button) : std::nullopt;
    nextRepeat_.setRemainingTime(320);
    Q_EMIT pressed(button);
}

void Gamepad::release(Button button) {
    if (held_ == button)
        held_.reset();
}

} // namespace skn
