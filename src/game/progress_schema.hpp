#pragma once

#include "game/progress_database.hpp"
#include "game/saved_line.hpp"

namespace skn {

inline constexpr int progressVersion = 3;

/// Makes the tables, or brings those of an earlier release up to date in one transaction, after a copy of the
/// file has been made beside it. A file that is damaged, foreign or newer is refused, and left untouched.
Status prepareProgress(ProgressDatabase& database);
Result<bool> needsMigration(const ProgressDatabase& database);

/// `boards.level`: equal for the boards of the same level.
QString levelDigestOf(const Board& board);
/// `lines.shape`: equal for a line on every board of its level, whatever its first walk. Other lines may
/// share it.
QString shapeOf(const SavedLine& line);

/// Gives the board its row if it has none. The first title and author that come are kept.
Status insertBoard(ProgressDatabase& database, const QString& identity, const QString& digest,
                   const QString& title = {}, const QString& author = {});
/// Gives the new row's id. `import` is the id of the import that brings the line, or null.
Result<qint64> insertLine(ProgressDatabase& database, const QString& identity, const QString& digest,
                          const SavedLine& line, const QVariant& import = {});
/// The row must begin with `lines.*`.
SavedLine lineOfRow(const QSqlQuery& row);

} // namespace skn
