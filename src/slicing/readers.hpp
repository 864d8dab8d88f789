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
