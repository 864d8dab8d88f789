#pragma once

#include "io/file_tree.hpp"

namespace skn {

/// A skin's main file, and where to read it.
struct SkinLocation {
    QString path;
    SharedTree tree = diskTree();
    QString zipPath; ///< Empty if the skin is in no zip.
};

/// The zip that the path names or leads into, as "a.zip/inner/x.ini" does. Empty if there is none.
QString zipOnPath(const QString& path);

/// The skin that `named` means: the file itself, or the only skin in that folder of a zip, at any depth.
Result<SkinLocation> skinInZip(SkinLocation named);

} // namespace skn
