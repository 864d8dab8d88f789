#include "io/animations.hpp"
#include "slicing/grid_guess.hpp"
#include "slicing/readers.hpp"

#include <QFileInfo>

namespace skn {

Result<ArtSource> readAnimation(const ArtFile& file, const SliceOptions& options) {
    SKN_TRY(first, decodeFirstFrame(file.bytes, {file.path}));
    ArtSource source{.path = file.path, .sheet = first};
    if (const SheetGrid grid{options.cell.value_or(QSize()), options.margin, options.spacing};
        options.cell && fitsSheet(grid, first.size())) {
        SKN_CHECK(cutSheet(source, grid));
    } else {
        source.kind = ArtSource::Kind::Atlas;
        source.sprites.push_back({.name = QFileInfo(file.path).fileName(),
                                  .area = first.rect(),
                                  .load = [picture = first] { return picture; },
                                  .size = [size = first.size()] { return size; }});
    }
    for (ArtSprite& sprite : source.sprites)
        sprite.frames = [bytes = file.bytes, path = file.path,
                         area = sprite.area]() -> Result<std::vector<QImage>> {
            SKN_TRY(frames, decodeFrames(bytes, {path}));
            for (QImage& frame : frames)
                frame = frame.copy(area);
            // In a sheet of which only some cells move, the others are still.
            if (std::ranges::count(frames, frames.front()) == std::ssize(frames))
                frames.resize(1);
            return std::move(frames);
        };
    return source;
}

} // namespace skn
