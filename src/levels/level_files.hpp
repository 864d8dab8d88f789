#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"
#include "levels/level_options.hpp"
#include "levels/text_layout.hpp"

#include <QStringList>

namespace skn {

/// Reads levels in any format, told by content. Having no level at all is an error.
Result<Collection> parseLevels(const QByteArray& bytes, const LevelOptions& options, const QString& file,
                               Diagnostics& diagnostics);
/// The same. For a text file it also fills `layout`; for XML it leaves that as it is.
Result<Collection> parseLevels(const QByteArray& bytes, const LevelOptions& options, const QString& file,
                               TextLayout& layout, Diagnostics& diagnostics);

/// `source` is a path, "-" for standard input, or the name of a bundled collection. A LevelFolder must hold
/// one collection.
Result<Collection> loadLevels(const QString& source, const LevelOptions& options, Diagnostics& diagnostics);
bool isLevelFolder(const QString& source);
/// For any other source, the bytes that loadLevels() would read, and what its messages would call them.
Result<QByteArray> readLevelSource(const QString& source);
QString levelSourceName(const QString& source);

QStringList bundledCollections();
/// A path that no file in the current folder can shadow, as one can a name.
QString bundledCollectionPath(const QString& name);

/// The collection's title, or else its file's name.
QString displayTitle(const Collection& collection);
/// Its title, with the word for a level before a bare number.
QString shownLevelTitle(const Level& level);
/// "3. Bridge" for a list, but the number only once where the title is that, or ends with it.
QString numberedTitle(int number, const QString& title);
/// Why a level cannot be played, as one phrase; empty if it can.
QString whyUnplayable(const Level& level);
QString whyUnplayableBoard(const Board& board);
/// Refuses a level whose board could not be read, for work that would otherwise make an empty picture of it.
Status requireBoard(const Level& level, const QString& file);

} // namespace skn
