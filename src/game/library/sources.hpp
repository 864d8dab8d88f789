#pragma once

#include "io/result.hpp"
#include "levels/level_options.hpp"

namespace skn {

/// A file, a folder or a zip whose collections are in the player's library.
struct LibrarySource {
    enum class Kind : std::uint8_t { Bundled, Own, Added, System };

    /// Absolute, or the name of a bundled collection.
    QString path;
    LevelOptions options;
    Kind kind = Kind::Added;
};

/// The file that lists what the player has added.
QString libraryListPath();
Result<std::vector<LibrarySource>> addedSources();
/// One that is there already only takes the new options, and one that lies in another is not added.
Status addToLibrary(const std::vector<LibrarySource>& sources);
Status removeFromLibrary(const QString& path);

/// The whole library in its order: the bundled collections, the game's own, these, and the system's.
std::vector<LibrarySource> libraryWith(const std::vector<LibrarySource>& added);

} // namespace skn
