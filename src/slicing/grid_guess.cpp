#include "slicing/grid_guess.hpp"

#include "skin/pixels.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace skn {
namespace {

constexpr int smallestGuess = 8;

/// An odd step, so that the samples do not keep time with cells, whose sizes are nearly always even.
int samplingStep(int length) {
    return length / 192 | 1;
}

/// What lies between the sprites: nothing, or the colour that a sheet without alpha has most of.
QRgb backdropOf(const QImage& sheet) {
    std::unordered_map<QRgb, int> counts;
    int samples = 0;
    for (int y = 0; y < sheet.height(); y += samplingStep(sheet.height()))
        for (int x = 0; x < sheet.width(); x += samplingStep(sheet.width()), ++samples)
            ++counts[qPremultiply(constRow(sheet, y)[x])];
    const auto most = std::ranges::max_element(
        counts, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    return counts.contains(0) || most->second < samples / 5 ? 0 : most->first;
}

/// What is seen on the lines across one axis.
struct Profile {
    std::vector<int> continuity; ///< How often art runs on into the line from the one before.
    std::vector<bool> plain;     ///< The line is all one colour.
};

Profile profileOf(const QImage& sheet, QRgb backdrop, bool columns) {
    constexpr int likeGap = 12;
    const int lines = columns ? sheet.width() : sheet.height();
    const int length = columns ? sheet.height() : sheet.width();
    const auto at = [&](int line, int along) {
        return qPremultiply(columns ? constRow(sheet, along)[line] : constRow(sheet, line)[along]);
    };
    Profile profile{std::vector<int>(lines), std::vector<bool>(lines, true)};
    for (int along = 0; along < length; along += samplingStep(length)) {
        QRgb before = backdrop;
        for (int line = 0; line < lines; ++line) {
            const QRgb pixel = at(line, along);
            profile.continuity[line] +=
                pixel != backdrop && before != backdrop && colourGap(pixel, before) <= likeGap ? 1 : 0;
            if (profile.plain[line] && pixel != at(line, 0))
                profile.plain[line] = false;
            before = pixel;
        }
    }
    return profile;
}

using Profiles = std::array<Profile, 2>;

bool hasPlainGutters(const SheetGrid& grid, const Profile& profile) {
    const int step = grid.cell.width() + grid.spacing;
    for (int line = 0; line < std::ssize(profile.plain); ++line)
        if ((line < grid.margin || (line - grid.margin) % step >= grid.cell.width()) && !profile.plain[line])
            return false;
    return true;
}

// Sprites with room around them leave plain lines too. Those are gutters only if all are of one colour, and
// some tile fills its cell to the corners.
bool hasGutters(const QImage& sheet, const SheetGrid& grid, const Profiles& profiles) {
    if (!hasPlainGutters(grid, profiles[0]) || !hasPlainGutters(grid, profiles[1]))
        return false;
    const QSize count = grid.countIn(sheet.size());
    const QRgb gutter =
        qPremultiply(sheet.pixel(grid.margin > 0 ? 0 : std::min(grid.cell.width(), sheet.width() - 1), 0));
    const auto isArt = [&](QPoint at) { return qPremultiply(sheet.pixel(at)) != gutter; };
    for (int index = 0; index < count.width() * count.height(); ++index)
        if (const QRect area = grid.areaOf({index % count.width(), index / count.width()});
            isArt(area.topLeft()) && isArt(area.topRight()) && isArt(area.bottomLeft()) &&
            isArt(area.bottomRight()))
            return true;
    return false;
}

std::optional<SheetGrid> gridByGutters(const QImage& sheet, const Profiles& profiles) {
    constexpr int widestGutter = 10;
    for (int side = smallestGuess; side <= std::min(sheet.width(), sheet.height()); ++side)
        for (int margin = 0; margin <= widestGutter; ++margin)
            for (int spacing = 1; spacing <= widestGutter; ++spacing)
                if (const SheetGrid grid{{side, side}, margin, spacing};
                    fitsSheet(grid, sheet.size()) && grid.countIn(sheet.size()).width() > 1 &&
                    hasGutters(sheet, grid, profiles))
                    return grid;
    return std::nullopt;
}

/// How much art runs on across the cuts, against across any line. True cuts have next to none.
double continuityAtCuts(const Profiles& profiles, int side, int butNotEvery = 1 << 30) {
    double atCuts = 0;
    double expected = 0;
    for (const Profile& profile : profiles) {
        const std::vector<int>& counts = profile.continuity;
        const double mean =
            std::reduce(counts.begin(), counts.end(), 0.0) / static_cast<double>(counts.size());
        for (int line = side; line < std::ssize(counts); line += side) {
            if (line % butNotEvery == 0)
                continue;
            atCuts += counts[line];
            expected += mean;
        }
    }
    return expected > 0 ? atCuts / expected : 1;
}

// Twice the true size cuts as cleanly, so the smallest that is about as good as the best is taken. Half the
// true size cuts through every sprite; if it is much cleaner than that, the cells may be smaller, and we do
// not guess.
std::optional<SheetGrid> gridByCuts(QSize sheet, const Profiles& profiles) {
    constexpr double clean = 0.4;
    constexpr double asGood = 0.2;
    constexpr double throughSprites = 0.75;
    constexpr int fewestCells = 4;
    std::map<int, double> bySide;
    double best = 1;
    for (int side = smallestGuess; side <= std::min(sheet.width(), sheet.height()); ++side)
        if (sheet.width() % side == 0 && sheet.height() % side == 0 &&
            (sheet.width() / side) * (sheet.height() / side) >= fewestCells)
            best = std::min(best, bySide[side] = continuityAtCuts(profiles, side));
    const auto chosen =
        std::ranges::find_if(bySide, [&](const auto& entry) { return entry.second <= best + asGood; });
    if (chosen == bySide.end() || chosen->second > clean)
        return std::nullopt;
    const int side = chosen->first;
    for (const int parts : {2, 3})
        if (side % parts == 0 && side / parts >= smallestGuess &&
            continuityAtCuts(profiles, side / parts, side) < throughSprites)
            return std::nullopt;
    return SheetGrid{{side, side}};
}

} // namespace

bool fitsSheet(const SheetGrid& grid, QSize sheet) {
    const QSize count = grid.countIn(sheet);
    const QPoint last = grid.areaOf({count.width() - 1, count.height() - 1}).bottomRight();
    return !count.isEmpty() && std::max(sheet.width() - 1 - last.x(), sheet.height() - 1 - last.y()) <=
                                   grid.margin + grid.spacing;
}

std::optional<SheetGrid> guessGrid(const QImage& sheet) {
    const QRgb backdrop = backdropOf(sheet);
    const Profiles profiles{profileOf(sheet, backdrop, true), profileOf(sheet, backdrop, false)};
    const std::optional<SheetGrid> withGutters = gridByGutters(sheet, profiles);
    return withGutters ? withGutters : gridByCuts(sheet.size(), profiles);
}

} // namespace skn
