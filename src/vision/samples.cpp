#include "vision/samples.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace skn::vision {
namespace {

/// As many as leave a step more than a pixel and a half.
int halvingsFor(const Pyramid& picture, QSizeF step) {
    int halvings = 0;
    while (halvings + 1 < picture.levelCount() && std::min(step.width(), step.height()) >= 3 << halvings)
        ++halvings;
    return halvings;
}

} // namespace

Sampler::Taps::Taps(double first, double step, int count, int pixels) {
    const double reach = std::max(step, 1.0);
    perPoint = static_cast<int>(std::ceil(2 * reach));
    for (int point = 0; point < count; ++point) {
        const double centre = first + point * step - 0.5;
        float sum = 0;
        for (int tap = 0, pixel = static_cast<int>(std::floor(centre - reach)) + 1; tap < perPoint;
             ++tap, ++pixel) {
            places.push_back(std::clamp(pixel, 0, pixels - 1));
            shares.push_back(static_cast<float>(std::max(0.0, reach - std::abs(pixel - centre))));
            sum += shares.back();
        }
        std::for_each(shares.end() - perPoint, shares.end(), [&](float& share) { share /= sum; });
    }
}

Sampler::Sampler(const Pyramid& picture, QPointF first, QSizeF step, QSize count)
    : halvings_(halvingsFor(picture, step)), image_(picture.level(halvings_)),
      across_(std::ldexp(first.x(), -halvings_), std::ldexp(step.width(), -halvings_), count.width(),
              image_.width()),
      down_(std::ldexp(first.y(), -halvings_), std::ldexp(step.height(), -halvings_), count.height(),
            image_.height()),
      blurredRow_(4 * static_cast<std::size_t>(across_.places.back() - across_.places.front() + 1)) {}

std::vector<Colour> Sampler::row(int y) {
    const int left = across_.places.front();
    const std::span<float> blurred = blurredRow_;
    std::ranges::fill(blurred, 0);
    for (int tap = y * down_.perPoint; tap < (y + 1) * down_.perPoint; ++tap) {
        const uchar* __restrict bytes = image_.constScanLine(down_.places[tap]) + 4 * left;
        float* __restrict sums = blurred.data();
        const float share = down_.shares[tap];
        for (std::size_t at = 0; at < blurred.size(); ++at)
            sums[at] += share * static_cast<float>(bytes[at]);
    }
    std::vector<Colour> colours(across_.places.size() / across_.perPoint);
    for (int tap = 0; Colour & colour : colours) {
        std::array<float, 4> sum{};
        for (const int end = tap + across_.perPoint; tap < end; ++tap)
            for (int channel = 0; channel < 4; ++channel)
                sum[channel] += across_.shares[tap] * blurred[4 * (across_.places[tap] - left) + channel];
        static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN);
        colour = Colour::of(sum[2], sum[1], sum[0]);
    }
    return colours;
}

} // namespace skn::vision
