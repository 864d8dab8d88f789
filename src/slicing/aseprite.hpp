#pragma once

#include "slicing/packed_frame.hpp"

#include <QJsonValue>

/// What Aseprite adds to a JSON atlas. Its frames are only numbered; an artist's names are in tags and
/// slices.
namespace skn {

/// Gives each frame of a tag the tag's name, numbered if there are several. The sprites must be the frames,
/// in the order of the file.
void nameFramesByTags(ArtSource& source, const QJsonValue& tags);

/// Adds a sprite for each slice, which is a named rectangle in one of the frames.
Status addSlices(ArtSource& source, const std::vector<PackedFrame>& frames, const QJsonValue& slices);

} // namespace skn
