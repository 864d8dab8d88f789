#pragma once

#include "levels/level.hpp"

namespace skn {

/// One level of an edited collection, beside what it was when its file was read.
struct LevelRevision {
    const Level* now = nullptr;
    const Level* was = nullptr; ///< Null for a new level.
    int number = 0;             ///< Its place now.
    /// As they are to be read back, with defaults filled in.
    QString title;
    QString author;

    std::size_t oldIndex() const { return static_cast<std::size_t>(was->number - 1); }
};

/// Whether a file gave a level's title and author, or left them to their defaults.
struct Stated {
    bool title = true;
    bool author = true;
};

/// Pairs each level with the one that it came from. `stated` has an entry for each level of `was`. A default
/// that was left alone follows the level's new number, or the collection's new author.
std::vector<LevelRevision> revisionsOf(const Collection& now, const Collection& was,
                                       std::span<const Stated> stated);

/// A title or an author as a file can hold it.
QString asValue(const QString& text);

/// The lines of `now` that `was` does not have.
QString linesAdded(const QString& was, const QString& now);

} // namespace skn
