#pragma once

#include "export/batch.hpp"
#include "export/picture_writer.hpp"
#include "levels/level.hpp"

namespace skn {

struct PictureOptions {
    QString pattern; ///< See OutputNames.
    PictureType type = PictureType::Png;
    Compression compression = Compression::Fast;
    int marginCells = 0;
    Backdrop backdrop = Backdrop::Skin;
    std::string moves; ///< Played on each level first.
    int jobs = 0;      ///< How many pictures are drawn at once; 0 is one for each core.
    Claim claim;
};

/// Writes a picture of each level. Returns the errors; the other levels are drawn all the same.
std::vector<Diagnostic> writeLevelPictures(std::span<const Level* const> levels, const QString& levelFile,
                                           const TileSet& tiles, const PictureOptions& options,
                                           const Progress& progress = {});

} // namespace skn
