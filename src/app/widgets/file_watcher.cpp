#include "app/widgets/file_watcher.hpp"

#include "formats/catalog.hpp"
#include "io/files.hpp"

#include <QFileInfo>

namespace skn {

FileWatcher::FileWatcher() {
    timer_.setSingleShot(true);
    timer_.setInterval(120);
    const auto lookSoon = [this] {
        if (!timer_.isActive())
            timer_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&timer_, &QTimer::timeout, this, &FileWatcher::look);
}

void FileWatcher::watch(const QStringList& files) {
    QStringList onDisk = files;
    onDisk.removeIf(isBundled);
    // Starting afresh would forget a change that has not been told yet.
    if (onDisk == files_)
        return;
    files_ = onDisk;
    seen_ = fingerprints();
    renewWatches();
}

QStringList FileWatcher::fingerprints() const {
    QStringList all;
    for (const QString& file : files_)
        all << changeMarkOf(file);
    return all;
}

// A watch ends with the file that it was on. The folder's tells of the one that takes its place.
void FileWatcher::renewWatches() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    for (const QString& file : std::as_const(files_))
        for (const QString& path : {file, QFileInfo(file).absolutePath()})
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
}

void FileWatcher::look() {
    renewWatches();
    if (const QStringList now = fingerprints(); now != seen_) {
        seen_ = now;
        unsettled_ = true;
        timer_.start();
    } else if (std::exchange(unsettled_, false)) {
        Q_EMIT changed();
    }
}

} // namespace skn
