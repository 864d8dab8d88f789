#pragma once

#include "levels/revision.hpp"
#include "levels/source_text.hpp"

namespace skn {

/// How far an editor goes to make a passage read back as it should. Each step keeps less of the old text.
enum class Effort {
    Least,   ///< Changes only the lines of what has changed.
    Firm,    ///< Also spells out what the old text left to its place in the file.
    Rewrite, ///< Writes it anew. Old lines that the model does not hold are kept as `::` lines.
};

/// The text of one level. Its author is left out if it is `inherited`.
std::string editedPassage(const SourceText& source, const LevelRevision& level, const QString& inherited,
                          const TextHabits& habits, Effort effort);

/// The text above the first level.
std::string editedHeader(const SourceText& source, const Collection& was, const Collection& now,
                         Effort effort);

} // namespace skn
