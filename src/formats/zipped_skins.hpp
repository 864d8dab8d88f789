#pragma once

#include "io/file_tree.hpp"

namespace skn {

/// A skin's main file, and where to read it.
struct SkinLocation {
    QString path;
    SharedTree tree = diskTree();
    QString zipPath; ///< Empty if the skin is in no zip.
};

/// The skin that `named` means: the file itself, or the only skin in that folder of a zip, at any depth.
Result<SkinLocation> skinInZip(SkinLocation named);

} // namespace skn
