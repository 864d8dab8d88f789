#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace skn {

/// A limited set of colours that suits some opaque images, and the nearest of them for any colour.
class Palette {
public:
    Palette(std::span<const QImage> samples, std::size_t mostColours);

    const std::vector<QRgb>& colours() const { return colours_; }
    std::uint8_t indexOf(QRgb colour);

private:
    struct Answer {
        QRgb colour = 0; ///< Never that of an opaque pixel until it is set.
        std::uint8_t index = 0;
    };

    std::vector<QRgb> colours_;
    std::vector<Answer> recent_;
};

} // namespace skn
