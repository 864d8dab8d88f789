#pragma once

#include "game/progress_store.hpp"

#include <stop_token>

namespace skn {

struct ImportCounts {
    qint64 number = 0;     ///< Of the import.
    int solving = 0;       ///< Blocks of moves that replay to a solution.
    int kept = 0;          ///< Those of them that were new.
    int snapshots = 0;     ///< Other blocks that are legal, forwards or in reverse.
    int keptSnapshots = 0; ///< Those of them that were new.
    int rejected = 0;      ///< Blocks that cannot be played, and solutions that do not solve.
};

inline constexpr const char* exportTitle = "Solved levels";

enum class ExportScope : std::uint8_t { Bests, All };

/// A block of a level file as it would be kept. Nothing if it cannot be played, or is a solution that does
/// not solve.
std::optional<SavedLine> lineOfBlock(const Board& board, const SavedMoves& block);

/// The levels that have saved moves, with those of equal boards together, in the order of the file.
std::vector<std::vector<const Level*>> levelsByBoard(const Collection& collection);

/// These wait for other programs, so a window runs them on a worker, with a store opened there. After an
/// import, it has its PlayerProgress read again. An import that is stopped keeps what it has done. References
/// are solutions only, so their snapshots are passed over.
Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store,
                                     Whose whose = Whose::Mine, const std::stop_token& stop = {});
/// Every solved level with its bests, or every level with all its lines, ready for writeSok().
Result<Collection> exportSolutions(const ProgressStore& store, ExportScope scope = ExportScope::Bests);

/// One level with these lines in place of its file's, ready for writeSok().
Collection exportLevel(const Level& level, std::span<const SavedLine> lines);

/// Fails as WouldLoseWork if the level file at `path` holds a solution or a snapshot, or the name, notes or
/// date of one, that the export `newBytes` lacks. What an export of the bests held may give way to a better
/// solution, and a last position to a later one. A file without levels holds no work.
Status refuseLosingWork(const QString& path, const QByteArray& newBytes);

} // namespace skn
