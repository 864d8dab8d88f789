#include "io/animations.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "slicing/readers.hpp"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace skn {
namespace {

Status addFolder(const SharedTree& tree, const QString& prefix, qint64& entries, ArtSource& source) {
    // A link can lead back to its own folder.
    constexpr int deepest = 16;
    const qsizetype depth = prefix.count('/');
    for (const QString& entry : tree->namesIn(QDir::cleanPath(source.path + '/' + prefix))) {
        const QString name = prefix + entry;
        const QString path = source.path + '/' + name;
        if (entry.startsWith('.') || entry == "__MACOSX" || entry == "Thumbs.db")
            continue;
        if (tree->isFolder(path) && depth < deepest) {
            SKN_CHECK(addFolder(tree, name + '/', entries, source));
        } else if (hasImageExtension(entry)) {
            source.sprites.push_back(spriteOfFile(tree, path, name));
            source.inputs << path;
        } else if (entry.compare("skin.ini", Qt::CaseInsensitive) == 0 && (!source.notes || depth == 0)) {
            SKN_TRY(bytes, tree->read(path));
            source.notes = {path, bytes};
            source.inputs << path;
        } else {
            source.otherFiles << name;
        }
        SKN_CHECK(checkSpriteCount(++entries, {source.path}));
    }
    return {};
}

QString folderHolding(const QStringList& paths) {
    const QString first = QFileInfo(paths.value(0)).path();
    const QStringList firstParts = QDir(first).absolutePath().split('/');
    QStringList shared = firstParts;
    for (const QString& path : paths) {
        const QStringList parts = QFileInfo(path).absolutePath().split('/');
        shared.resize(std::ranges::mismatch(shared, parts).in1 - shared.begin());
    }
    // Files on two drives share no folder.
    return shared == firstParts || shared.isEmpty() ? first : QDir::cleanPath(shared.join('/') + '/');
}

} // namespace

ArtSprite spriteOfFile(const SharedTree& tree, const QString& path, const QString& name) {
    const auto loader = [&](auto decode) {
        return [tree, path, decode] {
            return tree->read(path).and_then([&](const QByteArray& bytes) { return decode(bytes, {path}); });
        };
    };
    return {.name = name,
            .load = loader(decodeFirstFrame),
            .size = loader(frameSizeOf),
            .frames = loader(decodeFrames)};
}

Result<ArtSource> readFolder(const SharedTree& tree, const QString& folder) {
    ArtSource source{.kind = ArtSource::Kind::Folder, .path = QDir::cleanPath(folder)};
    qint64 entries = 0;
    SKN_CHECK(addFolder(tree, {}, entries, source));
    return source;
}

ArtSource artOfFiles(const QStringList& paths) {
    ArtSource source{.kind = ArtSource::Kind::Folder, .path = folderHolding(paths), .inputs = paths};
    for (const QString& path : paths)
        source.sprites.push_back(spriteOfFile(diskTree(), path, QFileInfo(path).fileName()));
    return source;
}

} // namespace skn
