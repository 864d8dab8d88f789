#include "game/library/library_index.hpp"

#include "game/level_figures.hpp"
#include "game/progress_store.hpp"
#include "io/files.hpp"
#include "levels/level_files.hpp"
#include "levels/level_folder.hpp"

#include <algorithm>

namespace skn {
namespace {

using IndexedFile = LibraryIndex::File;
using IndexedSource = LibraryIndex::Source;

template <class T>
QList<T> spreadOver(const QList<T>& all) {
    if (all.size() <= Shelf::mostSamples)
        return all;
    QList<T> some;
    for (qsizetype each = 0; each < Shelf::mostSamples; ++each)
        some << all[each * (all.size() - 1) / (Shelf::mostSamples - 1)];
    return some;
}

Shelf shelfOf(const Collection& collection) {
    // A larger board is slow to draw and to rate, and shows nothing in a small picture.
    constexpr int mostSquares = 60 * 60;
    Shelf shelf{.title = displayTitle(collection), .author = collection.author};
    QList<qsizetype> fitting;
    for (const Level& level : collection.levels) {
        if (level.board.width() * level.board.height() <= mostSquares && level.problems().empty())
            fitting << shelf.keys.size();
        shelf.keys << ProgressStore::keyOf(level.board);
        if (const std::optional<Difficulty> noted = notedDifficultyOf(level))
            shelf.notedDifficulties.emplaceBack(shelf.keys.back(), noted->tenths);
    }
    const QString& first = collection.levels.front().author;
    if (shelf.author.isEmpty() &&
        std::ranges::count(collection.levels, first, &Level::author) == shelf.keys.size())
        shelf.author = first;
    for (const qsizetype index : spreadOver(fitting))
        shelf.samples << Shelf::Sample::of(collection.levels[index].board, shelf.keys[index]);
    return shelf;
}

/// A file that cannot be read keeps what it held before.
Shelf shelfAfter(const Result<Collection>& reading, const QString& address, const Shelf& before) {
    Shelf shelf = reading ? shelfOf(*reading) : before;
    shelf.address = address;
    if (!reading)
        shelf.fault = reading.error();
    if (shelf.title.isEmpty())
        shelf.title = stemOf(address);
    return shelf;
}

/// A fault is kept in words, so another language is a change too.
QString markOf(const QString& path, const LevelOptions& options) {
    return qformat("{} {} {} {}", changeMarkOf(path), options.encoding, options.legend,
                   translated("English"));
}

/// Nothing if it is as before.
std::optional<IndexedSource> rereadFolder(const LibrarySource& source, const IndexedSource& before,
                                          const QString& zipMark, Diagnostics& diagnostics,
                                          const std::stop_token& stop) {
    const Result<LevelFolder> folder = LevelFolder::open(source.path, source.options);
    if (!folder) {
        const bool isKnown =
            zipMark.isEmpty() && before.fault && before.fault->message == folder.error().message;
        return isKnown ? std::nullopt : std::optional(IndexedSource{zipMark, before.files, folder.error()});
    }
    QHash<QString, const IndexedFile*> known;
    for (const IndexedFile& file : before.files)
        known[file.shelf.address] = &file;
    IndexedSource now{zipMark};
    bool differs = !zipMark.isEmpty() || before.fault || before.files.size() != folder->files().size();
    for (const QString& path : folder->files()) {
        if (stop.stop_requested())
            return std::nullopt;
        const QString mark = zipMark.isEmpty() ? markOf(path, source.options) : zipMark;
        const IndexedFile* old = known.value(path);
        if (old != nullptr && old->changeMark == mark) {
            now.files << *old;
            continue;
        }
        differs = true;
        const std::optional<Result<Collection>> reading = folder->read(path, diagnostics);
        now.files.push_back({mark, reading ? shelfAfter(*reading, path, old != nullptr ? old->shelf : Shelf())
                                           : Shelf{path}});
    }
    return differs ? std::optional(now) : std::nullopt;
}

std::optional<IndexedSource> reread(const LibrarySource& source, const IndexedSource& before,
                                    Diagnostics& diagnostics, const std::stop_token& stop) {
    const QString path =
        source.kind == LibrarySource::Kind::Bundled ? bundledCollectionPath(source.path) : source.path;
    const bool isFolderOfLevels = isLevelFolder(path);
    const QString onDisk = isFolderOfLevels ? diskPathOf(path) : path;
    const QString mark =
        isFolderOfLevels && !isRegularFile(onDisk) ? QString() : markOf(onDisk, source.options);
    if (!mark.isEmpty() && mark == before.changeMark)
        return std::nullopt;
    if (isFolderOfLevels)
        return rereadFolder(source, before, mark, diagnostics, stop);
    const Result<Collection> reading = loadLevels(path, source.options, diagnostics);
    if (!reading)
        return IndexedSource{mark, before.files, reading.error()};
    return IndexedSource{mark, {{mark, shelfAfter(reading, source.path, {})}}};
}

void joinShelves(Shelf& whole, const Shelf& part, const QString& address) {
    whole.address = address;
    whole.title = titleOfAddress(address);
    if (whole.author != part.author)
        whole.author.clear();
    whole.keys << part.keys;
    whole.notedDifficulties << part.notedDifficulties;
    whole.samples << part.samples;
}

/// CavePacker has levels for two players too, and names most authors only in its README.
void tidySystemShelves(std::vector<Shelf>& shelves) {
    constexpr std::array<std::pair<const char*, const char*>, 3> authors{
        {{"Gri", "GRIGoRusha"}, {"Microban", "David W. Skinner"}, {"Sasquatch", "David W. Skinner"}}};
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.samples.isEmpty(); });
    for (Shelf& shelf : shelves)
        for (const auto& [start, author] : authors)
            if (shelf.author.isEmpty() && shelf.title.startsWith(start))
                shelf.author = author;
}

std::vector<Shelf> shelvesIn(const LibrarySource& source, const IndexedSource& indexed) {
    // The system keeps all its collections in one folder.
    const bool isSystems = source.kind == LibrarySource::Kind::System;
    const bool isBySeries = isSystems || (source.path.endsWith('*') && !source.path.endsWith("/*"));
    std::vector<Shelf> shelves;
    QHash<QString, std::size_t> places;
    for (const IndexedFile& file : indexed.files) {
        const Shelf& shelf = file.shelf;
        if (shelf.keys.size() == 1 && !shelf.fault) {
            const QString address =
                isBySeries ? seriesAddressOf(shelf.address) : folderAddressOf(shelf.address);
            if (places.contains(address)) {
                joinShelves(shelves[places[address]], shelf, address);
                continue;
            }
            places[address] = shelves.size();
        }
        if (!shelf.keys.isEmpty() || shelf.fault)
            shelves.push_back(shelf);
    }
    if (isSystems)
        tidySystemShelves(shelves);
    if (shelves.size() != 1 && (indexed.fault || shelves.empty()) && !isSystems)
        shelves = {{.address = source.path,
                    .title = stemOf(source.path),
                    .fault = fail(Code::NoLevels, {source.path},
                                  i18n("no level found; expected files that end in .sok, .xsb, .slc or .txt"))
                                 .value()}};
    for (Shelf& shelf : shelves) {
        shelf.source = source;
        shelf.samples = spreadOver(shelf.samples);
        if (indexed.fault)
            shelf.fault = indexed.fault;
    }
    return shelves;
}

} // namespace

bool LibraryIndex::update(std::span<const LibrarySource> sources, Diagnostics& diagnostics,
                          const std::stop_token& stop) {
    QHash<QString, Source> now;
    bool differs = false;
    for (const LibrarySource& source : sources) {
        const Source before = sources_.value(source.path);
        const std::optional<Source> changed =
            stop.stop_requested() ? std::nullopt : reread(source, before, diagnostics, stop);
        differs = differs || changed || !sources_.contains(source.path);
        now[source.path] = changed.value_or(before);
    }
    differs = differs || now.size() != sources_.size();
    sources_ = now;
    return differs;
}

std::vector<Shelf> LibraryIndex::shelvesOf(std::span<const LibrarySource> sources) const {
    std::vector<Shelf> shelves;
    QSet<QString> listed;
    for (const LibrarySource& source : sources)
        if (const auto indexed = sources_.constFind(source.path); indexed != sources_.cend())
            for (Shelf& shelf : shelvesIn(source, *indexed))
                if (!listed.contains(shelf.address)) {
                    listed << shelf.address;
                    shelves.push_back(std::move(shelf));
                }
    return shelves;
}

} // namespace skn
