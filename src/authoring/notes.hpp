#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// What a tile folder's skin.ini says.
struct FolderNotes {
    Description description;
    /// If the floor's picture does not show it.
    std::optional<QSize> cell;
    QMargins trim;
    /// As in a .skn, this is measured in the square that holds the cell.
    std::optional<int> wallTopX;
    std::optional<int> wallTopY;
    /// The pictures that keep their size whatever it is, by their names in lower case and without an
    /// extension. Each lies so far from where it would stand on its cell.
    std::map<QString, QPoint> shifts;
};

Result<FolderNotes> readFolderNotes(const SknText& text, const QString& path, Diagnostics& diagnostics);

/// The text of a skin without its images and tile numbers: the description, the wall top's offset, and
/// whatever else its author wrote.
SknText notesOf(const LoadedSkin& loaded, const QString& path);
/// A new file, written into the notes if they hold comments or keys that it lacks.
Result<SknFile> withNotes(const SknFile& made, SknText notes);

} // namespace skn
