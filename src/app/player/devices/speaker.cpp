#include "app/player/devices/speaker.hpp"

#include "app/player/devices/sound_effects.hpp"

#include <QLibrary>
#include <SDL.h>

#include <algorithm>

namespace skn {
namespace {

/// On a machine without a sound card, ALSA would fill the terminal with its search for one.
void silenceAlsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*);
    if (const auto setHandler =
            reinterpret_cast<int (*)(Handler)>(QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")))
        setHandler([](const char*, int, const char*, int, const char*) {});
}

} // namespace

Speaker::Speaker() {
    idleTimer_.setSingleShot(true);
    idleTimer_.setInterval(std::chrono::minutes(1));
    idleTimer_.callOnTimeout([this] { close(); });
}

bool Speaker::open() {
    silenceAlsa();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    const SDL_AudioSpec wanted{.freq = soundRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    else
        SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
}

void Speaker::close() {
    if (device_ == 0)
        return;
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::size_t Speaker::samplesLeft() const {
    return device_ == 0 ? 0 : SDL_GetQueuedAudioSize(device_) / sizeof(float);
}

void Speaker::play(std::span<const float> samples) {
    // However many sounds come at once, they stay this quiet.
    constexpr float loudest = 0.4F;
    hasNoDevice_ = hasNoDevice_ || (device_ == 0 && !open());
    if (hasNoDevice_)
        return;
    SDL_LockAudioDevice(device_);
    queued_.erase(queued_.begin(),
                  queued_.end() - static_cast<std::ptrdiff_t>(std::min(samplesLeft(), queued_.size())));
    queued_.resize(std::max(queued_.size(), samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index)
        queued_[index] = std::clamp(queued_[index] + samples[index], -loudest, loudest);
    SDL_ClearQueuedAudio(device_);
    SDL_QueueAudio(device_, queued_.data(), static_cast<Uint32>(queued_.size() * sizeof(float)));
    SDL_UnlockAudioDevice(device_);
    idleTimer_.start();
}

} // namespace skn
