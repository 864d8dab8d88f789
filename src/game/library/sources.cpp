#include "game/library/sources.hpp"

#include "game/library/own_collections.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <algorithm>

namespace skn {
namespace {

using Sources = std::vector<LibrarySource>;

constexpr int listVersion = 1;

Result<Sources> sourcesIn(const QByteArray& bytes) {
    const QJsonObject list = QJsonDocument::fromJson(bytes).object();
    if (!bytes.isEmpty() && (list["version"] != listVersion || !list["sources"].isArray()))
        return fail(Code::LibraryUnusable, {libraryListPath()},
                    i18n("the list of the library's files is damaged or from a newer SknKit, and is left "
                         "untouched; move it away to start a new one"));
    Sources sources;
    for (const auto& value : list["sources"].toArray()) {
        const QJsonObject entry = value.toObject();
        sources.push_back(
            {entry["path"].toString(), {entry["encoding"].toString(), entry["legend"].toString()}});
    }
    return sources;
}

Status changeSources(const std::function<void(Sources&)>& change) {
    return updateFile(libraryListPath(), [&](const QByteArray& bytes) -> Result<QByteArray> {
        SKN_TRY(sources, sourcesIn(bytes));
        change(sources);
        QJsonArray entries;
        for (const LibrarySource& source : sources)
            entries.append(QJsonObject{{"path", source.path},
                                       {"encoding", source.options.encoding},
                                       {"legend", source.options.legend}});
        return QJsonDocument(QJsonObject{{"version", listVersion}, {"sources", entries}}).toJson();
    });
}

bool liesIn(const QString& path, const QString& folder) {
    return path.size() > folder.size() && path.startsWith(folder) && path[folder.size()] == '/';
}

} // namespace

QString libraryListPath() {
    return userDataFolder() + "/library.json";
}

Result<Sources> addedSources() {
    return pathExists(libraryListPath()) ? readFile(libraryListPath()).and_then(sourcesIn) : Sources();
}

Status addToLibrary(const Sources& sources) {
    const Sources offered = libraryWith({});
    return changeSources([&](Sources& listed) {
        for (const LibrarySource& source : sources) {
            const auto holdsIt = [&](const LibrarySource& each) {
                return source.path == each.path || liesIn(source.path, each.path);
            };
            if (const auto same = std::ranges::find(listed, source.path, &LibrarySource::path);
                same != listed.end())
                same->options = source.options;
            else if (std::ranges::none_of(listed, holdsIt) && std::ranges::none_of(offered, holdsIt))
                listed.push_back(source);
        }
    });
}

Status removeFromLibrary(const QString& path) {
    return changeSources([&](Sources& listed) {
        std::erase_if(listed, [&](const LibrarySource& source) { return source.path == path; });
    });
}

Sources libraryWith(const Sources& added) {
    using enum LibrarySource::Kind;
    Sources sources;
    for (const QString& name : bundledCollections())
        sources.insert(name == "starter" ? sources.begin() : sources.end(), {name, {}, Bundled});
    for (const OwnCollection& own : ownCollections)
        if (pathExists(own.path()))
            sources.push_back({own.path(), {}, Own});
    sources.insert(sources.end(), added.begin(), added.end());
    // Debian's cavepacker-data.
    if (const QString maps = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                    "games/cavepacker/maps", QStandardPaths::LocateDirectory);
        !maps.isEmpty())
        sources.push_back({maps, {}, System});
    return sources;
}

} // namespace skn
