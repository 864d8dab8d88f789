#include "game/solution_exchange.hpp"

#include "game/game.hpp"

namespace skn {
namespace {

struct Win {
    const Level* level;
    Moves moves;
};

std::vector<Win> winsIn(std::span<const Level> levels, ImportCounts& counts) {
    std::vector<Win> wins;
    for (const Level& level : levels) {
        for (const SavedMoves& save : level.saves) {
            // Played as in the game, where a level ends with the winning push.
            const Game game(level.board, save.lurd, save.score.moves);
            const bool solves = save.solves && game.isWon();
            ++(solves ? counts.solving : counts.rejected);
            if (solves)
                wins.push_back({&level, game.history()});
        }
    }
    return wins;
}

} // namespace

Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store) {
    // Enough that the disk is seldom waited for, and few enough that an open game is not locked out.
    constexpr std::size_t levelsAtOnce = 100;
    ImportCounts counts;
    for (std::span<const Level> rest = collection.levels; !rest.empty();) {
        const std::span<const Level> some = rest.first(std::min(levelsAtOnce, rest.size()));
        rest = rest.subspan(some.size());
        // Replayed before the database is taken, which leaves other programs a turn between batches.
        const std::vector<Win> wins = winsIn(some, counts);
        SKN_CHECK(store.together([&]() -> Status {
            for (const Win& win : wins) {
                SKN_TRY(kept, store.addSolution(*win.level, win.moves));
                counts.kept += kept ? 1 : 0;
            }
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
