#pragma once

#include "export/batch.hpp"
#include "levels/level.hpp"
#include "skin/skin.hpp"

namespace skn {

struct GalleryOptions {
    QString folder;
    /// By default 32 px, and less for a level whose picture would be huge.
    std::optional<int> tileWidth;
    QStringList inputs;
    bool force = false;
};

/// Writes index.html with a picture of each level and an animation of each solution. Removes those of an
/// earlier run that are no longer shown, and the files of a playable site. Returns the errors.
std::vector<Diagnostic> writeGallery(const Collection& collection, const Skin& skin,
                                     const GalleryOptions& options, const Progress& progress = {});

} // namespace skn
