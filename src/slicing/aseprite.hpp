#pragma once

#include "slicing/packed_frame.hpp"

#include <QJsonValue>

/// What Aseprite adds to a JSON atlas. Its frames are only numbered; an artist's names are in tags and
/// slices.
namespace skn {

/// Gives each frame of a tag the tag's name, numbered in the order of play if there are several, and adds a
/// sprite for each slice, which is a named rectangle in one of the frames. The source's sprites must be
/// `frames`, in the order of the file. `meta` is the atlas's object of that name.
Status addAsepriteNames(ArtSource& source, const std::vector<PackedFrame>& frames, const QJsonValue& meta,
                        Diagnostics& diagnostics);

} // namespace skn
