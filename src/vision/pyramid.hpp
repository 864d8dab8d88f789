#pragma once

#include <QImage>

#include <cstdlib>
#include <vector>

namespace skn::vision {

/// The sum of the differences in red, green and blue.
inline int distanceOf(QRgb one, QRgb other) {
    const auto gap = [=](int shift) {
        return std::abs(static_cast<int>(one >> shift & 255) - static_cast<int>(other >> shift & 255));
    };
    return gap(0) + gap(8) + gap(16);
}

/// A picture with copies at half its size, a quarter and so on, so that an area's colour costs the same
/// however large it is.
class Pyramid {
public:
    explicit Pyramid(const QImage& picture);

    QSize size() const { return levels_.front().image.size(); }
    int levelCount() const { return static_cast<int>(levels_.size()); }
    /// Halved that many times.
    const QImage& level(int halvings) const { return levels_[halvings].image; }
    /// Beyond the picture, the nearest pixel in it.
    QRgb pixel(int x, int y) const;
    /// The area as `samples` colours, in reading order.
    void sample(QRectF area, QSize samples, QRgb* colours) const;
    QImage sampled(QRectF area, QSize samples) const;

private:
    struct Level {
        QImage image;
        const QRgb* pixels;
        int width;
        int height;
        qsizetype stride;
    };
    void addLevel(const QImage& image);

    std::vector<Level> levels_;
};

} // namespace skn::vision
