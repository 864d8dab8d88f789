#include "vision/pyramid.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <algorithm>

namespace skn::vision {
namespace {

/// Every other channel, which leaves each the room to be summed in one word.
constexpr QRgb evenChannels = 0x00ff00ff;

/// `weight` is the share of `other`, in 256ths.
QRgb mixed(QRgb one, QRgb other, unsigned weight) {
    const QRgb even = (one & evenChannels) * (256 - weight) + (other & evenChannels) * weight + 0x00800080;
    const QRgb odd =
        (one >> 8 & evenChannels) * (256 - weight) + (other >> 8 & evenChannels) * weight + 0x00800080;
    return (even >> 8 & evenChannels) | (odd & ~evenChannels);
}

QRgb meanOfTwo(QRgb one, QRgb other) {
    return (one & other) + ((one ^ other) >> 1 & 0x7f7f7f7f);
}

QImage halved(const QImage& image) {
    QImage half = blankImage(image.size() / 2 - QSize(image.width() % 2, image.height() % 2));
    for (int y = 0; y < half.height(); ++y) {
        const QRgb* upper = constRow(image, 2 * y).data();
        const QRgb* lower = constRow(image, 2 * y + 1).data();
        for (QRgb& pixel : mutableRow(half, y)) {
            pixel = meanOfTwo(meanOfTwo(upper[0], upper[1]), meanOfTwo(lower[0], lower[1]));
            upper += 2;
            lower += 2;
        }
    }
    return half;
}

/// The two pixels on either side of a position.
struct Between {
    int first;
    int second;
    unsigned weight;

    Between(double position, int count) {
        const double last = count - 1;
        const qint64 fixed = qRound64(256 * (position < 0 ? 0 : std::min(position, last)));
        first = static_cast<int>(fixed >> 8);
        weight = fixed & 255;
        second = weight == 0 ? first : first + 1;
    }
};

} // namespace

Pyramid::Pyramid(const QImage& picture) {
    addLevel(picture);
    while (std::min(levels_.back().width, levels_.back().height) >= 4)
        addLevel(halved(levels_.back().image));
}

void Pyramid::addLevel(const QImage& image) {
    levels_.push_back(
        {image, constRow(image, 0).data(), image.width(), image.height(), image.bytesPerLine() / 4});
}

QRgb Pyramid::pixel(int x, int y) const {
    const Level& full = levels_.front();
    return full.pixels[std::clamp(y, 0, full.height - 1) * full.stride + std::clamp(x, 0, full.width - 1)];
}

void Pyramid::sample(QRectF area, QSize samples, QRgb* colours) const {
    const int columns = samples.width();
    double stepX = area.width() / columns;
    double stepY = area.height() / samples.height();
    std::size_t index = 0;
    double scale = 1;
    for (; index + 1 < levels_.size() && std::min(stepX, stepY) >= 1.6; ++index) {
        stepX /= 2;
        stepY /= 2;
        scale /= 2;
    }
    const Level& level = levels_[index];
    const double left = area.x() * scale + stepX / 2 - 0.5;
    const double top = area.y() * scale + stepY / 2 - 0.5;
    for (int row = 0; row < samples.height(); ++row) {
        const Between y(top + row * stepY, level.height);
        const QRgb* upper = level.pixels + y.first * level.stride;
        const QRgb* lower = level.pixels + y.second * level.stride;
        for (int column = 0; column < columns; ++column) {
            const Between x(left + column * stepX, level.width);
            *colours++ = mixed(mixed(upper[x.first], upper[x.second], x.weight),
                               mixed(lower[x.first], lower[x.second], x.weight), y.weight);
        }
    }
}

QImage Pyramid::sampled(QRectF area, QSize samples) const {
    QImage image = blankImage(samples);
    sample(area, samples, mutableRow(image, 0).data());
    return image;
}

} // namespace skn::vision
