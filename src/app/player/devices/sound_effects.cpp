#include "app/player/devices/sound_effects.hpp"

#include <cmath>
#include <numbers>

namespace skn {
namespace {

/// Something that is struck: it rings at once, and dies away.
struct Strike {
    double start; ///< In seconds, as is `length`.
    double length;
    double pitch; ///< In hertz.
    double loudness;
    /// The pitch at its end, as a share of that at its start. A falling one sounds like wood.
    double glide = 1;
};

std::vector<Strike> strikesOf(Sound sound) {
    // A major chord, upwards.
    constexpr double c = 523.25;
    constexpr double e = 659.26;
    constexpr double g = 783.99;
    switch (sound) {
    case Sound::Step:
        return {{0, 0.04, 330, 0.025, 0.6}};
    case Sound::Push:
        return {{0, 0.13, 150, 0.11, 0.6}, {0, 0.05, 420, 0.03, 0.7}};
    case Sound::Goal:
        return {{0, 0.13, 150, 0.08, 0.6}, {0.03, 0.35, g, 0.05}, {0.09, 0.45, 2 * c, 0.04}};
    case Sound::Undo:
        return {{0, 0.06, 240, 0.03, 1.6}};
    default:
        return {{0, 0.4, c, 0.06},        {0.1, 0.4, e, 0.06},  {0.2, 0.4, g, 0.06},
                {0.32, 1.1, 2 * c, 0.06}, {0.32, 1.1, e, 0.03}, {0.32, 1.1, c / 2, 0.04}};
    }
}

void addStrike(std::vector<float>& samples, const Strike& strike) {
    // Starting in less time than this would click.
    constexpr double attackSeconds = 0.003;
    const auto first = static_cast<std::size_t>(strike.start * soundRate);
    const auto count = static_cast<std::size_t>(strike.length * soundRate);
    samples.resize(std::max(samples.size(), first + count));
    double phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / soundRate;
        const double left = 1 - time / strike.length;
        phase += 2 * std::numbers::pi * strike.pitch * std::lerp(strike.glide, 1.0, left) / soundRate;
        const double wave = std::sin(phase) + 0.25 * left * std::sin(2 * phase);
        samples[first + index] += static_cast<float>(strike.loudness * std::min(1.0, time / attackSeconds) *
                                                     std::pow(left, 3) * wave);
    }
}

} // namespace

std::vector<float> samplesOf(Sound sound) {
    std::vector<float> samples;
    for (const Strike& strike : strikesOf(sound))
        addStrike(samples, strike);
    return samples;
}

} // namespace skn
