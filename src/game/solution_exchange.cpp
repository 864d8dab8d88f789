#include "game/solution_exchange.hpp"

#include "game/game.hpp"

namespace skn {

Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store) {
    ImportCounts counts;
    for (const Level& level : collection.levels) {
        for (const SavedMoves& save : level.saves) {
            // Played as in the game, where a level must be playable and ends with the winning push.
            const Game game(level.board, save.lurd, save.score.moves);
            if (!save.solves || !game.isWon()) {
                ++counts.rejected;
                continue;
            }
            SKN_TRY(kept, store.addSolution(level, game.playedMoves()));
            ++counts.solving;
            counts.kept += kept ? 1 : 0;
        }
    }
    return counts;
}

Result<Collection> exportSolutions(const ProgressStore& store) {
    SKN_TRY(levels, store.solvedLevels());
    return Collection{.title = "Solved levels", .levels = std::move(levels)};
}

} // namespace skn
