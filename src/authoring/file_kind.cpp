#include "authoring/file_kind.hpp"

#include "formats/skin_files.hpp"
#include "levels/level_folder.hpp"

namespace skn {

bool meansSkin(const QString& pathOrName, const QString& encoding) {
    if (!namesSkin(pathOrName, encoding))
        return false;
    if (Diagnostics ignored;
        !LevelFolder::isAt(pathOrName) || loadSkinWithFaults(pathOrName, {encoding}, ignored))
        return true;
    const Result<LevelFolder> folder = LevelFolder::open(pathOrName, {encoding});
    return !folder || !folder->holdsLevels();
}

} // namespace skn
