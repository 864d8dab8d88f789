#include "slicing/art_source.hpp"

#include "io/animations.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/message.hpp"
#include "slicing/aseprite_file.hpp"
#include "slicing/readers.hpp"

#include <QDir>

#include <algorithm>

namespace skn {

namespace {

const ArtReader* artReaderOf(const QByteArray& bytes) {
    for (const ArtReader* reader : {&xmlAtlasReader, &tileSetReader, &jsonAtlasReader})
        if (reader->recognises(bytes))
            return reader;
    return nullptr;
}

Result<ArtSource> readArtFile(const ArtFile& file, const SliceOptions& options, Diagnostics& diagnostics) {
    if (imageTypeOf(file.bytes))
        return isAnimated(file.bytes) ? readAnimation(file, options) : readSheet(file, options);
    if (isAsepriteFile(file.bytes))
        return readAsepriteFile(file, options, diagnostics);
    if (const ArtReader* reader = artReaderOf(file.bytes))
        return reader->read(file, diagnostics);
    return fail(Code::BadAtlas, {file.path},
                i18n("this is no art that can be read; expected a picture (PNG, BMP, JPEG or GIF), an atlas "
                     "in XML or JSON, an Aseprite file, a Tiled .tsx, a folder or a zip"));
}

/// Notes the files of the folder that the atlas in it does not use.
ArtSource withLeftovers(ArtSource atlas, const ArtSource& folder, const QString& atlasName) {
    atlas.inputs << folder.path + '/' + atlasName;
    atlas.otherFiles = folder.otherFiles;
    atlas.otherFiles.removeAll(atlasName);
    const auto isUsed = [&](const QString& name) {
        return std::ranges::any_of(atlas.inputs, [&](const QString& input) {
            return QDir::cleanPath(input) == folder.path + '/' + name;
        });
    };
    for (const ArtSprite& picture : folder.sprites)
        if (!isUsed(picture.name))
            atlas.otherFiles << picture.name;
    return atlas;
}

// A folder or a zip with too few pictures for a skin may be only the wrapping of a sheet, or of an atlas and
// its previews.
Result<ArtSource> readWrapped(const SharedTree& tree, const QString& path, const SliceOptions& options,
                              Diagnostics& diagnostics) {
    constexpr std::size_t fewestForASkin = 5;
    SKN_TRY(folder, readFolder(tree, path));
    if (folder.sprites.size() >= fewestForASkin)
        return std::move(folder);
    std::vector<ArtFile> atlases;
    for (const QString& name : folder.otherFiles) {
        const QString other = folder.path + '/' + name;
        if (folder.sprites.empty() && extensionOf(name) == "zip")
            return fail(
                Code::BadAtlas, {path},
                i18n("it holds no picture, but the zip {}; take that out and give it instead", quoted(name)));
        // Beside pictures, an Aseprite file is only what they were exported from.
        const bool isAseprite =
            folder.sprites.empty() && QStringList{"ase", "aseprite"}.contains(extensionOf(name));
        if (atlases.size() < 2 &&
            (isAseprite || QStringList{"xml", "json", "tsx"}.contains(extensionOf(name))))
            if (const Result<QByteArray> bytes = tree->read(other);
                bytes && (isAsepriteFile(*bytes) || artReaderOf(*bytes) != nullptr))
                atlases.push_back({tree, other, *bytes});
    }
    if (!atlases.empty()) {
        const auto nameOf = [&](const ArtFile& file) { return file.path.sliced(folder.path.size() + 1); };
        if (atlases.size() > 1)
            diagnostics.warn(Code::Guessed, {path},
                             i18n("it holds several atlases, of which {} is read; to use another, such as "
                                  "{}, give that file instead",
                                  quoted(nameOf(atlases[0])), quoted(nameOf(atlases[1]))));
        SKN_TRY(atlas, readArtFile(atlases.front(), options, diagnostics));
        return withLeftovers(std::move(atlas), folder, nameOf(atlases.front()));
    }
    if (folder.sprites.size() != 1)
        return std::move(folder);
    const QString picture = folder.path + '/' + folder.sprites.front().name;
    SKN_TRY(bytes, tree->read(picture));
    SKN_TRY(sheet, isAnimated(bytes) ? readAnimation({tree, picture, bytes}, options)
                                     : readSheet({tree, picture, bytes}, options));
    sheet.inputs = folder.inputs;
    return options.cell || sheet.grid ? sheet : folder;
}

Result<ArtSource> readAnyArt(const QString& path, const SliceOptions& options, Diagnostics& diagnostics) {
    if (isFolder(path))
        return readWrapped(diskTree(), path, options, diagnostics);
    SKN_TRY(bytes, readFile(path));
    if (!isZip(bytes))
        return readArtFile({diskTree(), path, bytes}, options, diagnostics);
    SKN_TRY(zip, openZip(path, bytes, options.encoding));
    return readWrapped(zip, path, options, diagnostics);
}

} // namespace

Result<ArtSource> loadArt(const QString& path, const SliceOptions& options, Diagnostics& diagnostics) {
    SKN_TRY(source, readAnyArt(path, options, diagnostics));
    // What is wrapped in a folder may use any file of that folder.
    if (source.kind != ArtSource::Kind::Folder)
        source.path = path;
    source.inputs << path;
    if (source.kind != ArtSource::Kind::Sheet && source.sprites.empty())
        return fail(Code::BadAtlas, {path}, i18n("it holds no picture"));
    if (source.kind != ArtSource::Kind::Sheet && options.cell)
        return fail(Code::Usage, {path},
                    i18n("a cell size is for a single picture; here the sprites have names"));
    return std::move(source);
}

QSize SheetGrid::countIn(QSize sheet) const {
    const auto along = [this](int length, int side) {
        return std::max(0, (length - margin + spacing) / (side + spacing));
    };
    return {along(sheet.width(), cell.width()), along(sheet.height(), cell.height())};
}

QRect SheetGrid::areaOf(QPoint columnAndRow) const {
    return {QPoint(margin + columnAndRow.x() * (cell.width() + spacing),
                   margin + columnAndRow.y() * (cell.height() + spacing)),
            cell};
}

} // namespace skn
