#include "formats/common/sheet_likeness.hpp"

#include "formats/common/settings_tile.hpp"
#include "formats/common/sheet_layout.hpp"
#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The key and the value of a PNG's text field by which a sheet says what it is.
constexpr const char* layoutField = "Layout";
constexpr const char* layoutName = "Common Skin Format";

using Channels = std::array<double, 4>;

/// Premultiplied, so that the colour of a see-through pixel does not count.
Channels visibleChannels(QRgb pixel) {
    const QRgb seen = qPremultiply(pixel);
    return {1.0 * qRed(seen), 1.0 * qGreen(seen), 1.0 * qBlue(seen), 1.0 * qAlpha(seen)};
}

double channelGap(const Channels& one, const Channels& other) {
    double gap = 0;
    for (std::size_t index = 0; index < one.size(); ++index)
        gap = std::max(gap, std::abs(one[index] - other[index]));
    return gap;
}

/// Compares the parts of a picture, on a scale of 0 to 255. It takes samples, so a large picture costs no
/// more.
class SheetSampler {
public:
    SheetSampler(const QImage& image, QSize grid)
        : image_(image), tile_(image.width() / grid.width(), image.height() / grid.height()) {}

    /// How far the pixels of two tiles are apart, on average.
    double pixelGap(QPoint one, QPoint other) const { return meanGap(samplesOf(one), samplesOf(other)); }
    /// How far their average colours are apart.
    double toneGap(QPoint one, QPoint other) const { return channelGap(toneOf(one), toneOf(other)); }

    bool isPlain(QPoint at) const {
        const std::vector<Channels> samples = samplesOf(at);
        return std::ranges::count(samples, samples.front()) == std::ssize(samples);
    }

    /// Whether the pieces end and the walls begin at a line, which is sharper than those within the pieces.
    bool hasEdgeAboveWalls() const {
        const int edge = sheet::wallCross.y() * tile_.height();
        double within = 0;
        int count = 0;
        for (int y = 1; y < edge; y += stepOver(edge)) {
            if (y != tile_.height()) {
                within += stepAt(y);
                ++count;
            }
        }
        return stepAt(edge) >= 1.5 * within / std::max(count, 1) + 3;
    }

private:
    // Odd, so as not to fall in step with enlarged pixels.
    static int stepOver(int length) { return length / 32 | 1; }

    static double meanGap(const std::vector<Channels>& one, const std::vector<Channels>& other) {
        double sum = 0;
        for (std::size_t index = 0; index < one.size(); ++index)
            sum += channelGap(one[index], other[index]);
        return sum / static_cast<double>(one.size());
    }

    std::vector<Channels> samplesIn(QRect area) const {
        std::vector<Channels> samples;
        for (int y = area.top(); y <= area.bottom(); y += stepOver(area.height()))
            for (int x = area.left(); x <= area.right(); x += stepOver(area.width()))
                samples.push_back(visibleChannels(constRow(image_, y)[x]));
        return samples;
    }

    std::vector<Channels> samplesOf(QPoint at) const {
        return samplesIn({QPoint(at.x() * tile_.width(), at.y() * tile_.height()), tile_});
    }

    Channels toneOf(QPoint at) const {
        const std::vector<Channels> samples = samplesOf(at);
        Channels tone{};
        for (const Channels& sample : samples)
            for (std::size_t index = 0; index < tone.size(); ++index)
                tone[index] += sample[index] / static_cast<double>(samples.size());
        return tone;
    }

    /// From the line above `y` to that line, in the columns of the pieces.
    double stepAt(int y) const {
        return meanGap(samplesIn({0, y - 1, 3 * tile_.width(), 1}), samplesIn({0, y, 3 * tile_.width(), 1}));
    }

    const QImage& image_;
    QSize tile_;
};

/// Only frames make a sheet wider, and they leave its first four rows empty.
bool hasArtBesideLayout(const SheetSampler& sampler, QSize grid) {
    int painted = 0;
    for (int column = 4; column < grid.width(); ++column)
        for (int row = 0; row < sheet::firstExtraRow; ++row)
            if (const QPoint at(column, row); !sampler.isPlain(at) && sampler.pixelGap(at, {0, 0}) > 2 &&
                                              sampler.pixelGap(at, sheet::outside) > 2)
                ++painted;
    return painted > 2 * (grid.width() - 4) || (grid.width() > 5 && grid.height() < 8);
}

} // namespace

// Real sheets keep well clear of each threshold: their walls, for one, are at most 25 apart.
SheetDoubts doubtsAboutSheet(const QImage& image, QSize grid) {
    if (image.text(layoutField) == layoutName)
        return {};
    const SheetSampler sampler(image, grid);
    const QSize tile(image.width() / grid.width(), image.height() / grid.height());
    const bool hasEdge = sampler.hasEdgeAboveWalls();
    const QPoint floor(0, 0);
    const QPoint man(1, 0);
    const QPoint manOnGoal(1, 1);
    const QPoint box(2, 0);
    SheetDoubts doubts;
    const auto doubtIf = [&](bool holds, const QString& reason) {
        if (holds)
            doubts.reasons << reason;
    };
    // Scaling blurs that edge, but leaves the two men clearly alike, and unlike what is around them.
    const double manToWall = sampler.pixelGap(manOnGoal, sheet::wallHorizontal);
    const bool hasTwoMen = manToWall > 40 && sampler.pixelGap(man, floor) > 20 &&
                           sampler.pixelGap(man, manOnGoal) < manToWall / 4;
    doubtIf(!hasEdge && !hasTwoMen, i18n("no edge parts the pieces from the walls"));
    doubtIf(std::max(sampler.toneGap(sheet::wallCross, sheet::wallHorizontal),
                     sampler.toneGap(sheet::wallCross, sheet::wallVertical)) > 55,
            i18n("the walls are unlike each other"));
    doubtIf(sampler.pixelGap(box, floor) < 4, i18n("the box is the same as the floor"));
    doubtIf(sampler.toneGap(box, sheet::wallCross) < 3 && sampler.toneGap(floor, sheet::wallCross) < 30,
            i18n("floor, box and wall have the same colours"));
    doubtIf(!sampler.isPlain(man) && sampler.pixelGap(man, manOnGoal) > std::max(30.0, manToWall),
            i18n("the man is unlike the man on a goal"));
    doubtIf(hasArtBesideLayout(sampler, grid), i18n("it has more columns than a sheet uses"));
    // Settings vouch for an odd sheet. They need the edge too, as a photo's pixels may chance to read as
    // text.
    const QRect settings(QPoint(sheet::settings.x() * tile.width(), sheet::settings.y() * tile.height()),
                         tile);
    if (!doubts.reasons.isEmpty() && hasEdge && readSettingsTile(image.copy(settings), {}).found)
        return {};
    return doubts;
}

bool looksLikeCommonSheet(const QImage& picture) {
    if (picture.isNull())
        return false;
    const Result<QSize> grid = sheet::guessGrid(picture.size(), {});
    return grid && doubtsAboutSheet(picture.convertToFormat(QImage::Format_ARGB32), *grid).reasons.isEmpty();
}

void vouchForSheet(QImage& image, QSize grid) {
    if (!doubtsAboutSheet(image, grid).reasons.isEmpty() || !looksLikeCommonSheet(image))
        image.setText(layoutField, layoutName);
}

} // namespace skn
