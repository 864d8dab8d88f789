#pragma once

#include "render/scene.hpp"

#include <unordered_map>

namespace skn {

/// All the images of a TileSet in one, so that another engine can draw its scenes.
class SpriteTexture {
public:
    struct Copy {
        QRect source;
        QPoint target; ///< From the corner of the scene's area.
    };

    static Result<SpriteTexture> of(const TileSet& tiles);

    /// Format_ARGB32.
    const QImage& image() const { return image_; }
    /// The scene must be of the same set. Its pattern becomes copies too.
    std::vector<Copy> copiesFor(const Scene& scene) const;

private:
    QImage image_;
    std::unordered_map<const QImage*, QPoint> corners_;
    /// Whole repeats of the pattern.
    QRect pattern_;
};

} // namespace skn
