#pragma once

#include <QImage>

#include <cstdint>
#include <span>
#include <vector>

namespace skn {

enum class Compression { Fast, Small };

/// Turns rows of pixels into PNG scan lines, each of which depends on the row before.
class PngFilter {
public:
    PngFilter(int width, bool alpha, Compression compression);

    std::size_t lineBytes() const { return 1 + row_.size() - padding; }
    /// Writes a line for each row of a band that Picture::draw() made.
    void filter(const QImage& band, std::span<std::uint8_t> lines);

private:
    enum class Type : std::uint8_t { None, Sub, Up, Average, Paeth };
    /// Zeros before a row, so that its first pixel has a left neighbour. As many bytes spare follow it.
    static constexpr std::size_t padding = 8;

    void pack(std::span<const QRgb> pixels);
    void apply(Type type, std::span<std::uint8_t> line) const;
    Type cheapestType(std::span<std::uint8_t> scratch) const;

    std::size_t pixelBytes_;
    Compression compression_;
    std::vector<std::uint8_t> row_;
    std::vector<std::uint8_t> above_;
};

} // namespace skn
