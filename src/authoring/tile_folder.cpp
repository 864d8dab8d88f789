#include "authoring/tile_folder.hpp"

#include "authoring/everyday_names.hpp"
#include "authoring/notes.hpp"
#include "authoring/standing.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/images.hpp"
#include "io/message.hpp"
#include "skin/large_sprites.hpp"

#include <QDir>

namespace skn {
namespace {

void warnOfStrays(const FileSet& files, const QDir& folder, Diagnostics& diagnostics) {
    QStringList pictures;
    for (const QString& name : namesIn(folder.path()))
        if (hasImageExtension(name) &&
            std::ranges::count(files, folder.filePath(name), &FileContent::path) == 0)
            pictures << folder.filePath(name);
    for (const Candidate& candidate : candidatesByName(artOfFiles(pictures)))
        if (candidate.rank == Candidate::Key)
            diagnostics.warn(Code::UnplacedFile, {pictures[candidate.tile]},
                             i18n("this file is not part of the skin, but `build` will read it; remove it"));
}

} // namespace

FileSet tileFolderFiles(const LoadedSkin& loaded, const QString& folder, Diagnostics& diagnostics) {
    const QDir dir(folder);
    FileSet files;
    const auto add = [&](const QString& name, const QImage& image) {
        files.push_back({dir.filePath(name + ".png"), encodePng(image)});
    };
    // Every wall is spelled out, or those that fall back on Wall_0 would be made from quarters next time.
    const Skin skin = withRequiredSlots(loaded.skin);
    QStringList shifts;
    const auto addTile = [&](const QString& name, Slot slot, const Tile& tile) {
        const Figure figure = wholeFigureOf(tile);
        add(name, figure.image);
        const QPoint shift = figure.offset - standingOn(skin.tileSize, figure.image).offset;
        if (tile.isLarge() &&
            (!shift.isNull() || !standsOnCell(slot) || figure.image.width() > skin.tileSize.width()))
            shifts << qformat("{}:{},{}", name, shift.x(), shift.y());
    };
    for (const Slot slot : allSlots)
        if (skin.resolve(slot) && (skin.indices[slot] || skin.frames.contains(slot)))
            addTile(keyOf(slot), slot, skin.tileOf(slot));
    for (const auto& [slot, frames] : skin.frames)
        for (std::size_t index = 0; index < frames.size(); ++index)
            addTile(qformat("{}_{}", keyOf(slot), index + 1), slot, skin.tiles[frames[index]]);
    if (!skin.background.isNull())
        add(keyOf(Extra::Background), skin.background);
    warnOfStrays(files, dir, diagnostics);
    SknText notes = notesOf(loaded, folder);
    if (const Tile floor = skin.tileOf(Slot::Floor);
        !floor.image.isNull() && planCells(wholeFigureOf(floor).image).tile != skin.tileSize)
        notes.set(keys::cell, qformat("{}", skin.tileSize));
    if (!shifts.isEmpty())
        notes.set(keys::large, shifts.join(" | "));
    files.push_back({dir.filePath("skin.ini"), encodeText(notes.utf8())});
    return files;
}

Result<SknFile> builtSknFile(const Skin& skin, const ArtSource& source, const QString& encoding,
                             const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    if (!source.notes)
        return std::move(file);
    SKN_TRY(utf8, decodeText(source.notes->second, encoding, source.notes->first));
    return withNotes(file, SknText(utf8));
}

} // namespace skn
