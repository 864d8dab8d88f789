#pragma once

#include "io/result.hpp"

#include <QImage>

#include <vector>

namespace skn {

/// Lays out tiles on a grid, as a nearly square picture. Equal tiles share a place, and each has its edge
/// repeated once around it, so that an engine's filtering cannot bleed a neighbour in.
class AtlasSheet {
public:
    /// The tile's number.
    int add(const QImage& tile);

    /// These hold once all tiles are added.
    QSize size() const;
    QRect placeOf(int number) const;
    Result<QImage> picture(const Place& place) const;

private:
    int columns() const;
    QSize step() const { return largest_ + QSize(2, 2); }

    QSize largest_{0, 0};
    std::vector<QImage> tiles_;
};

} // namespace skn
