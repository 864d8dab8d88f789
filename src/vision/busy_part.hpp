#pragma once

#include "sokoban/geometry.hpp"
#include "vision/pyramid.hpp"

namespace skn::vision {

/// Knows where a picture has its detail, so that the cells of a huge one need not all be looked at.
class BusyParts {
public:
    struct Part {
        QRect area;
        /// Of all the picture's detail.
        float share = 1;
    };

    explicit BusyParts(const Pyramid& picture);

    /// It is no larger than the picture.
    Part busiestOfSize(QSize size) const;

private:
    QSize size_;
    /// For each corner between blocks, the detail above and to the left of it.
    Grid<float> sums_;
};

} // namespace skn::vision
