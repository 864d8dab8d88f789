#include "app/player/home/live_library.hpp"

#include "game/library/own_collections.hpp"
#include "io/files.hpp"
#include "levels/level_files.hpp"

#include <QDir>
#include <QElapsedTimer>

namespace skn {
namespace {

struct LibraryLook {
    /// Nothing if all is as before.
    std::optional<LibraryIndex> index;
    std::vector<Shelf> shelves;
    qint64 milliseconds = 0;
};

LibraryLook lookAtLibrary(LibraryIndex index, const std::vector<LibrarySource>& sources,
                          const std::stop_token& stop) {
    QElapsedTimer timer;
    timer.start();
    if (Diagnostics ignored; !index.update(sources, ignored, stop))
        return {.milliseconds = timer.elapsed()};
    // Also when it was stopped, so that a large library gets read over several short visits.
    index.store();
    return {index, index.shelvesOf(sources)};
}

} // namespace

QString pastedFolder() {
    return userDataFolder() + "/pasted";
}

// It asks, rather than waits to be told: a system watches only so many files, and none on a drive that is
// away.
LiveLibrary::LiveLibrary(Settings& settings) : settings_(settings) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &LiveLibrary::look);
}

void LiveLibrary::adoptEarlierFiles() {
    if (pathExists(libraryListPath()))
        return;
    Collection pasted;
    for (const QFileInfo& file :
         QDir(pastedFolder()).entryInfoList({"*.sok"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        Diagnostics ignored;
        const Source source = settings_.recall(Settings::List::Collections, file.filePath());
        Collection each = loadLevels(source.path, source.levelOptions(), ignored).value_or(Collection());
        if (!each.levels.empty())
            appendLines(each.levels.front().notes, each.notes);
        std::ranges::move(each.levels, std::back_inserter(pasted.levels));
    }
    std::vector<LibrarySource> recent;
    for (const Source& source : settings_.recent(Settings::List::Collections))
        if (QDir::isAbsolutePath(source.path) && !source.path.startsWith(pastedFolder() + '/'))
            recent.push_back({source.path, source.levelOptions()});
    // If this fails, so does whatever the player adds, which then says why.
    if (pasted.levels.empty() || pastedLevels.add(pasted))
        std::ignore = addToLibrary(recent);
}

std::vector<LibrarySource> LiveLibrary::sources() {
    const Result<std::vector<LibrarySource>> added = addedSources();
    if (!std::exchange(hasFailed_, !added) && !added)
        Q_EMIT failed(added.error());
    return libraryWith(added.value_or(std::vector<LibrarySource>()));
}

void LiveLibrary::setWatched(bool watched) {
    isWatched_ = watched;
    if (watched && !index_) {
        adoptEarlierFiles();
        index_ = LibraryIndex::stored();
        shelves_ = index_->shelvesOf(sources());
        isReading_ = shelves_.empty();
        Q_EMIT changed();
    }
    // After the window has been drawn.
    timer_.start(isReading_ ? 0 : 50);
}

void LiveLibrary::look() {
    if (!isWatched_ || worker_.isBusy())
        return;
    worker_.start(
        [index = *index_, sources = sources()](const std::stop_token& stop, const Worker::Report&) {
            return lookAtLibrary(index, sources, stop);
        },
        [this](const LibraryLook& seen) {
            // Looking takes a hundredth of the time at most.
            timer_.start(static_cast<int>(std::clamp<qint64>(100 * seen.milliseconds, 1000, 60'000)));
            if (seen.index) {
                index_ = seen.index;
                shelves_ = seen.shelves;
            }
            if (std::exchange(isReading_, false) || seen.index)
                Q_EMIT changed();
        });
}

void LiveLibrary::add(const Source& source) {
    adoptEarlierFiles();
    afterChange(addToLibrary({{source.path, source.levelOptions()}}));
}

void LiveLibrary::remove(const LibrarySource& source) {
    afterChange(removeFromLibrary(source.path));
}

void LiveLibrary::afterChange(const Status& status) {
    if (!status)
        Q_EMIT failed(status.error());
    worker_.cancel();
    isReading_ = true;
    Q_EMIT changed();
    timer_.start(0);
}

} // namespace skn
