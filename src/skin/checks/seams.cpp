#include "skin/checks/measures.hpp"
#include "skin/checks/rules.hpp"

#include <algorithm>

namespace skn {
namespace {

// A grid line or a bevel also differs across the edge, on purpose. Then the image has a step of like size
// inside, or its two sides agree again a little way in.
bool showsSeam(const QImage& image, Axis axis) {
    constexpr double visibleGap = 16;
    constexpr double timesLargestStep = 2.5;
    const int length = lengthAlong(image, axis);
    const double edge = joinGap(image, image, axis);
    const int inset = length / 8;
    if (length < 4 || edge < visibleGap || lineGap(image, inset, image, length - 1 - inset, axis) < edge / 2)
        return false;
    double largestStep = 0;
    for (int line = 1; line < length; ++line)
        largestStep = std::max(largestStep, lineGap(image, line - 1, image, line, axis));
    return edge > timesLargestStep * largestStep;
}

/// `key` is null for the background.
std::optional<QString> seamMessage(const QImage& image, const char* key) {
    QStringList edges;
    if (!image.isNull() && showsSeam(image, Axis::Across))
        edges << i18n("its right edge does not continue into its left");
    if (!image.isNull() && showsSeam(image, Axis::Down))
        edges << i18n("its bottom edge does not continue into its top");
    if (edges.isEmpty())
        return std::nullopt;
    if (key == nullptr)
        return i18n("the background shows a seam when tiled: {}; shift it by half with wrap-around and paint "
                    "over the line",
                    allOf(edges));
    return i18n("{} shows a seam when tiled: {}; shift it by half with wrap-around and paint over the line",
                key, allOf(edges));
}

} // namespace

void checkSeams(const Skin& skin, Findings& findings) {
    // A large floor covers its own edges.
    const Tile floor = skin.tileOf(Slot::Floor);
    if (const auto message = seamMessage(floor.isLarge() ? QImage() : floor.image, "Floor"))
        findings.add(Code::FloorSeam, Slot::Floor, *message);
    if (const auto message = seamMessage(skin.background, nullptr))
        findings.addAt(Code::BackgroundSeam, {.key = "Background_File"}, *message);
    const bool outsideShows =
        skin.background.isNull() && skin.resolvedIndex(Slot::Outside) != skin.indices[Slot::Floor];
    if (const auto message = seamMessage(outsideShows ? skin.imageOf(Slot::Outside) : QImage(), "Outside"))
        findings.add(Code::BackgroundSeam, Slot::Outside, *message);
}

} // namespace skn
