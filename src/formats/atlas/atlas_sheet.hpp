#pragma once

#include "io/result.hpp"

#include <QImage>

#include <vector>

namespace skn {

/// Lays out tiles of one size as a nearly square picture. Equal tiles share a place, and each has its edge
/// repeated once around it, so that an engine's filtering cannot bleed a neighbour in.
class AtlasSheet {
public:
    explicit AtlasSheet(QSize tileSize) : tileSize_(tileSize) {}

    /// The tile's number.
    int add(const QImage& tile);

    /// These two hold once all tiles are added.
    QRect placeOf(int number) const;
    Result<QImage> picture(const Place& place) const;

private:
    int columns() const;
    QSize step() const { return tileSize_ + QSize(2, 2); }

    QSize tileSize_;
    std::vector<QImage> tiles_;
};

} // namespace skn
