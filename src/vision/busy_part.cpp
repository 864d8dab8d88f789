#include "vision/busy_part.hpp"

#include "skin/pixels.hpp"

#include <algorithm>

namespace skn::vision {
namespace {

constexpr int busyBlock = 32;

} // namespace

BusyParts::BusyParts(const Pyramid& picture)
    : size_(picture.size()), sums_(size_.width() / busyBlock + 2, size_.height() / busyBlock + 2) {
    const int halvings = std::min(2, picture.levelCount() - 1);
    const QImage& image = picture.level(halvings);
    for (int y = 0; y + 1 < image.height(); ++y) {
        const std::span<const QRgb> upper = constRow(image, y);
        const std::span<const QRgb> lower = constRow(image, y + 1);
        // Only what changes both across and down counts, and so no straight edge does.
        for (int x = 0; x + 1 < image.width(); ++x)
            if (std::abs(qGray(upper[x]) - qGray(upper[x + 1]) - qGray(lower[x]) + qGray(lower[x + 1])) > 6)
                ++sums_[{(x << halvings) / busyBlock + 1, (y << halvings) / busyBlock + 1}];
    }
    for (int y = 1; y < sums_.height(); ++y)
        for (int x = 1; x < sums_.width(); ++x)
            sums_[{x, y}] += sums_[{x - 1, y}] + sums_[{x, y - 1}] - sums_[{x - 1, y - 1}];
}

BusyParts::Part BusyParts::busiestOfSize(QSize size) const {
    const Cell last{sums_.width() - 1, sums_.height() - 1};
    const Cell blocks{std::min(size.width() / busyBlock + 1, last.x),
                      std::min(size.height() / busyBlock + 1, last.y)};
    Part best{.share = 0};
    for (int y = 0; y + blocks.y <= last.y; ++y)
        for (int x = 0; x + blocks.x <= last.x; ++x) {
            const float detail = sums_[{x + blocks.x, y + blocks.y}] - sums_[{x, y + blocks.y}] -
                                 sums_[{x + blocks.x, y}] + sums_[{x, y}];
            if (const float share = (detail + 1) / (sums_[last] + 1); share > best.share)
                best = {QRect(QPoint(x, y) * busyBlock, QSize(blocks.x, blocks.y) * busyBlock) &
                            QRect({}, size_),
                        share};
        }
    return best;
}

} // namespace skn::vision
