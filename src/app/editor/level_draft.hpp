#pragma once

#include "levels/level_document.hpp"

#include <QCborMap>

namespace skn {

/// What the editor knows of a level besides the level itself.
struct LevelTrace {
    /// The index in the opened file of the level that it was or is a copy of; -1 for a new one.
    int source = -1;
    bool edited = true;
    /// Of levelKeyOf(), once that has been needed.
    std::optional<std::size_t> keyHash;
};

/// A collection that is being worked on.
struct LevelDraft {
    LevelDocument document;
    /// One for each level.
    std::vector<LevelTrace> traces;
    int index = 0;
    /// The file as it was opened; empty for a new collection.
    QByteArray original;
    LevelOptions options;

    static Result<LevelDraft> open(const QByteArray& bytes, const LevelOptions& options, const QString& path,
                                   Diagnostics& diagnostics);

    /// A stored format: the opened file, and only those levels in full that differ from it.
    QCborMap toCbor() const;
    /// Nothing if it is damaged.
    static std::optional<LevelDraft> fromCbor(const QCborValue& map);
};

} // namespace skn
