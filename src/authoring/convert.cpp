#include "authoring/convert.hpp"

#include "authoring/edits.hpp"
#include "authoring/packing.hpp"
#include "skin/scaling.hpp"

namespace skn {

Result<FileSet> convertSkin(const LoadedSkin& loaded, const SkinFormat& format, QSize tileSize,
                            const QString& path, Diagnostics& diagnostics) {
    if (loaded.document && &format == loaded.format) {
        SknFile file = *loaded.document;
        SKN_CHECK(pack(file));
        if (tileSize != loaded.skin.tileSize)
            SKN_CHECK(resizeTiles(file, tileSize.width()));
        return file.savedAs(path).files();
    }
    SKN_TRY(skin, resizedSkin(loaded.skin, tileSize));
    return skinFiles(skin, format, path, diagnostics);
}

} // namespace skn
