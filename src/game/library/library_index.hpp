#pragma once

#include "game/library/shelf.hpp"
#include "levels/level.hpp"

#include <stop_token>

namespace skn {

/// What each file of the library held when it was last read, so that only changed ones are read again.
class LibraryIndex {
public:
    /// It is only a cache: one that is missing, damaged or of another version is an empty one.
    static LibraryIndex stored();
    void store() const;

    /// Reads what has changed in these sources, and forgets all others. Says whether anything is different.
    bool update(std::span<const LibrarySource> sources, Diagnostics& diagnostics,
                const std::stop_token& stop = {});
    /// Of those sources that have been read. A collection that two of them reach is listed once.
    std::vector<Shelf> shelvesOf(std::span<const LibrarySource> sources) const;

    struct File {
        QString changeMark;
        /// Without keys or a fault if the file is no level file.
        Shelf shelf;
    };
    struct Source {
        /// Empty for a folder, whose files have their own.
        QString changeMark;
        QList<File> files;
        std::optional<Diagnostic> fault;
    };

private:
    QHash<QString, Source> sources_;
};

} // namespace skn
