#pragma once

#include "levels/level_document.hpp"
#include "rating/rating.hpp"
#include "vision/scanning.hpp"

#include <QCborMap>

namespace skn {

/// What has been worked out about a level's board as it now is.
struct BoardFacts {
    /// Of levelKeyOf(), once that has been needed.
    std::optional<std::size_t> keyHash;
    std::shared_ptr<const Rating> rating;
    /// Whether more patience could change the rating.
    bool isHasty = true;
    /// The best that is known, from the rating or the live verdict. Its `optimal` is about pushes.
    Verdict verdict;
};

/// The screenshot that a level was read from. The board's first cell was at 0, 0 then.
struct Underlay {
    QImage picture;
    Scan scan;
};

/// What the editor knows of a level besides the level itself.
struct LevelTrace {
    /// The index in the opened file of the level that it was or is a copy of; -1 for a new one.
    int source = -1;
    bool edited = true;
    /// Whether its board is another than in that file.
    bool redrawn = true;
    BoardFacts facts;
    /// Where its board starts on the sketch, which keeps it in place over its underlay.
    Cell corner;
    std::shared_ptr<const Underlay> underlay;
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
