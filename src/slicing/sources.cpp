#include "slicing/sources.hpp"

#include "io/files.hpp"
#include "io/message.hpp"
#include "slicing/readers.hpp"

#include <QDir>

namespace skn {

QString sourceNameOf(const QString& path) {
    return isFolder(path) ? QDir(QDir(path).absolutePath()).dirName() : stemOf(path);
}

Result<ArtSource> joinSources(std::vector<ArtSource> parts) {
    if (parts.size() == 1)
        return std::move(parts.front());
    ArtSource whole{.kind = ArtSource::Kind::Atlas, .path = parts.front().path, .notes = parts.front().notes};
    std::map<QString, QString> pathsByName;
    for (const ArtSource& part : parts) {
        const QString name = sourceNameOf(part.path);
        if (const auto [other, isNew] = pathsByName.emplace(name.toCaseFolded(), part.path); !isNew)
            return fail(
                Code::AmbiguousName, {part.path},
                i18n("this source and {} are both named {}, so a pick could not tell them apart; rename one",
                     quoted(other->second), quoted(name)));
        if (!part.terrain.walls.empty() &&
            (whole.terrain.walls.empty() ||
             (part.terrain.isNamedForWalls && !whole.terrain.isNamedForWalls))) {
            whole.terrain = part.terrain;
            for (auto& [neighbours, pick] : whole.terrain.walls)
                pick.sprite += static_cast<int>(whole.sprites.size());
        }
        for (ArtSprite sprite : part.sprites) {
            sprite.name.prepend(name + '/');
            whole.sprites.push_back(std::move(sprite));
        }
        SKN_CHECK(checkSpriteCount(std::ssize(whole.sprites), {part.path}));
        for (const QString& file : part.otherFiles)
            whole.otherFiles << name + '/' + file;
        whole.inputs << part.inputs;
    }
    whole.parts = std::move(parts);
    return whole;
}

std::vector<SourcePart> partsOf(const ArtSource& source) {
    if (source.parts.empty())
        return {{&source}};
    std::vector<SourcePart> parts;
    int first = 0;
    for (const ArtSource& part : source.parts) {
        parts.push_back({&part, first});
        first += static_cast<int>(part.sprites.size());
    }
    return parts;
}

} // namespace skn
