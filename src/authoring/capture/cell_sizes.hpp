#pragma once

#include "authoring/capture/pyramid.hpp"

namespace skn::capture {

/// The sizes that the cells of a board of `cells` columns and rows may have, judging by the distances at
/// which the picture repeats itself. The likeliest come first.
std::vector<QSizeF> repeatingCellSizes(const Pyramid& picture, QSize cells);

/// Square sizes in small steps from the largest that fits, for art in which too little repeats.
std::vector<QSizeF> steppedCellSizes(QSize picture, QSize cells);

} // namespace skn::capture
