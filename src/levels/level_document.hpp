#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"
#include "levels/level_options.hpp"

#include <memory>

namespace skn {

enum class LevelFormat { Sok, Slc };

/// By the extension: sok, xsb and txt are Sok.
std::optional<LevelFormat> levelFormatOf(const QString& path);

/// A collection that remembers the file it came from. Saving keeps everything that was not changed, byte for
/// byte: notes, licence, saved games, order, encoding and line ends.
///
/// Its `collection` is edited directly. A level keeps its text through `Level::line`, wherever it is moved or
/// copied to; a new one has line 0.
class LevelDocument {
public:
    /// A new, empty one.
    LevelDocument() = default;
    /// Reads as parseLevels() does, and takes no longer.
    static Result<LevelDocument> open(const QByteArray& bytes, const LevelOptions& options,
                                      const QString& file, Diagnostics& diagnostics);

    LevelFormat format() const;
    /// The file in a format, with a warning for each thing that it cannot hold and for each level that cannot
    /// be played. Moves that no longer solve are written all the same.
    Result<QByteArray> bytes(LevelFormat format, const QString& path, Diagnostics& diagnostics) const;

    Collection collection;

private:
    struct Original;
    std::shared_ptr<const Original> original_;
};

} // namespace skn
