#pragma once

#include "vision/pyramid.hpp"

#include <cmath>

namespace skn::vision {

/// Brightness, and two differences of colour. Those count for less, because JPEG blurs them.
struct Colour {
    float light = 0;
    float blue = 0;
    float red = 0;

    static Colour of(float r, float g, float b) {
        const float light = 0.3F * r + 0.59F * g + 0.11F * b;
        return {light, 0.4F * (b - light), 0.5F * (r - light)};
    }
    static Colour of(QRgb rgb) { return of(qRed(rgb), qGreen(rgb), qBlue(rgb)); }

    Colour operator+(Colour other) const { return {light + other.light, blue + other.blue, red + other.red}; }
    Colour operator-(Colour other) const { return {light - other.light, blue - other.blue, red - other.red}; }
    Colour operator*(float factor) const { return {light * factor, blue * factor, red * factor}; }
    float dot(Colour other) const { return light * other.light + blue * other.blue + red * other.red; }
    float squared() const { return dot(*this); }
    float length() const { return std::sqrt(squared()); }
};

/// The colours around evenly spaced points, a row at a time. Each is blurred as far as its neighbours, so
/// that it does not matter how the points fall between the pixels. Beyond the picture, its edge goes on.
class Sampler {
public:
    Sampler(const Pyramid& picture, QPointF first, QSizeF step, QSize count);

    std::vector<Colour> row(int y);

private:
    /// The pixels under each point along one axis, with their shares.
    struct Taps {
        Taps(double first, double step, int count, int pixels);

        int perPoint;
        std::vector<int> places;
        std::vector<float> shares;
    };

    int halvings_;
    const QImage& image_;
    Taps across_;
    Taps down_;
    /// Four channels for each pixel, in the order of its bytes.
    std::vector<float> blurredRow_;
};

} // namespace skn::vision
