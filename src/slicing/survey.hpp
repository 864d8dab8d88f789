#pragma once

#include "slicing/art_source.hpp"

/// A few kilobytes of zip or JSON can stand for thousands of huge sprites. Whatever would load many of them
/// asks here first.
namespace skn {

/// The most pixels that are decoded or cut to show one source, or to build one skin.
inline constexpr qint64 mostPixelsLoaded = 128'000'000;

/// What is known of a sprite without loading it.
struct SpriteSurvey {
    Result<QSize> size;
    /// Whether a list or an overview of the source may load it.
    bool mayBeShown = false;
};

/// One for each sprite. The smallest ones may be shown, up to mostPixelsLoaded in all.
std::vector<SpriteSurvey> surveySprites(const ArtSource& source);

/// Refuses picks that have more than mostPixelsLoaded in all.
Status checkPixelsLoaded(const ArtSource& source, const std::vector<Pick>& picks);

} // namespace skn
