#pragma once

#include "io/file_tree.hpp"
#include "slicing/art_source.hpp"

namespace skn {

/// The file that stands for a source, and the tree that holds it.
struct ArtFile {
    SharedTree tree;
    QString path;
    QByteArray bytes;
};

/// One kind of file that names its sprites itself.
struct ArtReader {
    bool (*recognises)(const QByteArray& bytes);
    Result<ArtSource> (*read)(const ArtFile&, Diagnostics&);
};

extern const ArtReader xmlAtlasReader;
extern const ArtReader jsonAtlasReader;
extern const ArtReader tileSetReader;

Result<ArtSource> readSheet(const ArtFile& file, const SliceOptions& options);
/// An animated GIF or APNG is one sprite, named as the file. Given a cell that fits, it is a sheet whose
/// cells have frames.
Result<ArtSource> readAnimation(const ArtFile& file, const SliceOptions& options);
/// The atlas that Aseprite would export. Given a cell that fits, one frame without slices is a sheet.
Result<ArtSource> readAsepriteFile(const ArtFile& file, const SliceOptions& options,
                                   Diagnostics& diagnostics);
Result<ArtSource> readFolder(const SharedTree& tree, const QString& folder);
/// A sprite that is a picture file of its own.
ArtSprite spriteOfFile(const SharedTree& tree, const QString& path, const QString& name);

/// The picture that a describing file names at `line`. Its path is added to the source's inputs.
Result<QImage> readNamedPicture(const ArtFile& file, const QString& name, int line, ArtSource& source,
                                Diagnostics& diagnostics);
Status checkSpriteCount(qint64 count, const Place& place);
/// The name of an XML file's first element; empty for any other file.
QString rootElementOf(const QByteArray& bytes);

} // namespace skn
