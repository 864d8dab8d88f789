#include "game/solution_exchange.hpp"

#include "game/game.hpp"

namespace skn {
namespace {

Status importLevel(const Level& level, ProgressStore& store, ImportCounts& counts) {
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
    return {};
}

} // namespace

Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store) {
    // Enough that the disk is seldom waited for, and few enough that an open game is not locked out.
    constexpr std::size_t levelsAtOnce = 100;
    ImportCounts counts;
    for (std::span<const Level> rest = collection.levels; !rest.empty();) {
        const std::span<const Level> some = rest.first(std::min(levelsAtOnce, rest.size()));
        rest = rest.subspan(some.size());
        SKN_CHECK(store.together([&]() -> Status {
            for (const Level& level : some)
                SKN_CHECK(importLevel(level, store, counts));
            return {};
        }));
    }
    return counts;
}

Result<Collection> exportSolutions(const ProgressStore& store) {
    SKN_TRY(levels, store.solvedLevels());
    return Collection{.title = "Solved levels", .levels = std::move(levels)};
}

} // namespace skn
