#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// The text of a skin without its images and tile numbers: the description, the wall top's offset, and
/// whatever else its author wrote.
SknText notesOf(const LoadedSkin& loaded, const QString& path);
/// A new file, written into the notes if they hold comments or keys that it lacks.
Result<SknFile> withNotes(const SknFile& made, SknText notes);

} // namespace skn
