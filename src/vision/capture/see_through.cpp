#include "vision/capture/see_through.hpp"

#include "skin/pixels.hpp"

#include <algorithm>

namespace skn::vision {
namespace {

/// The pixel that gives `onFloor` over `floor`, and `onOutside` over `outside`.
QRgb unblended(QRgb onFloor, QRgb floor, QRgb onOutside, QRgb outside, int tolerance) {
    if (colourGap(onFloor, floor) <= tolerance && colourGap(onOutside, outside) <= tolerance)
        return 0;
    const int groundGap = colourGap(floor, outside);
    const int seenGap = colourGap(onFloor, onOutside);
    if (seenGap <= tolerance || seenGap >= groundGap)
        return onFloor;
    // The views differ by as much of the grounds' difference as the wall lets through.
    const int alpha = std::max(255 - 255 * seenGap / groundGap, 1);
    const auto own = [&](int seen, int ground) {
        return std::clamp(qRound((seen * 255.0 - ground * (255 - alpha)) / alpha), 0, 255);
    };
    return qRgba(own(qRed(onFloor), qRed(floor)), own(qGreen(onFloor), qGreen(floor)),
                 own(qBlue(onFloor), qBlue(floor)), alpha);
}

QImage fromBothViews(const WallViews& views, int tolerance) {
    const WallView& inner = views.overFloor;
    const WallView& outer = views.overOutside;
    QImage wall = inner.seen.copy();
    for (int y = 0; y < wall.height(); ++y)
        for (int x = 0; x < wall.width(); ++x) {
            // An unknown ground is whatever shows.
            const QRgb outside = (outer.ground.isNull() ? outer.seen : outer.ground).pixel(x, y);
            wall.setPixel(x, y,
                          unblended(inner.seen.pixel(x, y), inner.ground.pixel(x, y), outer.seen.pixel(x, y),
                                    outside, tolerance));
        }
    return wall;
}

QImage fromOneView(const WallView& view, const QImage& similar, int tolerance) {
    if (view.seen.isNull() || view.ground.isNull())
        return similar.isNull() || view.seen.isNull() ? view.seen : similar;
    const QImage explained = blended(view.ground, similar);
    QImage wall = view.seen.copy();
    for (int y = 0; y < wall.height(); ++y)
        for (int x = 0; x < wall.width(); ++x)
            if (!similar.isNull() && colourGap(wall.pixel(x, y), explained.pixel(x, y)) <= tolerance)
                wall.setPixel(x, y, similar.pixel(x, y));
            else if (colourGap(wall.pixel(x, y), view.ground.pixel(x, y)) <= tolerance)
                wall.setPixel(x, y, 0);
    return wall;
}

} // namespace

bool showsGround(const WallViews& views, int tolerance) {
    const WallView& inner = views.overFloor;
    if (inner.seen.isNull() || views.overOutside.seen.isNull())
        return false;
    int bare = 0;
    for (int y = 0; y < inner.seen.height(); ++y)
        for (int x = 0; x < inner.seen.width(); ++x)
            if (const QRgb seen = inner.seen.pixel(x, y);
                colourGap(seen, inner.ground.pixel(x, y)) <= tolerance &&
                colourGap(seen, views.overOutside.seen.pixel(x, y)) > 2 * tolerance)
                ++bare;
    // In a noisy picture a few pixels prove nothing.
    return bare > (tolerance == 0 ? 0 : inner.seen.width() * inner.seen.height() / 12);
}

QImage withoutGrounds(const WallViews& views, const QImage& similar, int tolerance) {
    if (!views.overFloor.seen.isNull() && !views.overOutside.seen.isNull())
        return fromBothViews(views, tolerance);
    return fromOneView(views.overFloor.seen.isNull() ? views.overOutside : views.overFloor, similar,
                       tolerance);
}

} // namespace skn::vision
