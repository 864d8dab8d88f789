#pragma once

#include "game/progress_store.hpp"

namespace skn {

struct ImportCounts {
    int solving = 0;  ///< Blocks of moves that replay to a solution.
    int kept = 0;     ///< Those of them that were new or better.
    int rejected = 0; ///< Blocks that are illegal or unfinished.
};

Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store);

/// Every solved level with its best solutions, ready for writeSok().
Result<Collection> exportSolutions(const ProgressStore& store);

} // namespace skn
