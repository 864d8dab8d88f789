#pragma once

#include "game/progress_store.hpp"

#include <stop_token>

namespace skn {

struct ImportCounts {
    int solving = 0;       ///< Blocks of moves that replay to a solution.
    int kept = 0;          ///< Those of them that were new.
    int snapshots = 0;     ///< Other blocks that are legal, forwards or in reverse.
    int keptSnapshots = 0; ///< Those of them that were new.
    int rejected = 0;      ///< Blocks that cannot be played.
};

enum class ExportScope : std::uint8_t { Bests, All };

/// A block of a level file as it would be kept. Nothing if it cannot be played.
std::optional<SavedLine> lineOfBlock(const Board& board, const SavedMoves& block);

/// These wait for other programs, so a window runs them on a worker, with a store opened there. After an
/// import, it has its PlayerProgress read again. An import that is stopped keeps what it has done.
Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store,
                                     const std::stop_token& stop = {});
/// Every solved level with its bests, or every level with all its lines, ready for writeSok().
Result<Collection> exportSolutions(const ProgressStore& store, ExportScope scope = ExportScope::Bests);

/// One level with these lines in place of its file's, ready for writeSok().
Collection exportLevel(const Level& level, std::span<const SavedLine> lines);

} // namespace skn
