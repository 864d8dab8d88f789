#pragma once

#include <QImage>

/// Parts a wall from the ground that shows through it. `tolerance` is the gap up to which colours are the
/// same.
namespace skn::vision {

struct WallView {
    QImage seen;   ///< Null if the picture has no such view.
    QImage ground; ///< Null if it is not known.
};

/// The same part of a wall, over each of the two grounds.
struct WallViews {
    WallView overFloor;
    WallView overOutside;
};

/// Whether the views prove that the wall leaves the floor bare in places.
bool showsGround(const WallViews& views, int tolerance);

/// The wall alone; null if there is no view. With only one view, the pixels of a `similar` wall, which may be
/// null, are used wherever they explain it.
QImage withoutGrounds(const WallViews& views, const QImage& similar, int tolerance);

} // namespace skn::vision
