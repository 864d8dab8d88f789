#pragma once

#include "formats/skn/skn_file.hpp"
#include "io/result.hpp"
#include "skin/skin.hpp"

namespace skn {

/// Gives a new skin what it lacks from `base`, and credits that. Nothing comes along that shows an element
/// which the new skin has replaced: the old box on a goal, the old man's poses, or the old floor behind a
/// piece.
Status fillFromBase(Skin& skin, const Skin& base, const Place& place, Diagnostics& diagnostics);

/// Gives an element this image, with the effect that picking it over the file as a base has. The elements in
/// `picked` count as picked too, and so stay.
Status replaceElement(SknFile& file, Slot slot, const QImage& image, std::span<const Slot> picked,
                      Diagnostics& diagnostics);

} // namespace skn
