#include "cli/findings.hpp"

#include "game/level_figures.hpp"
#include "io/message.hpp"
#include "levels/level_files.hpp"
#include "sokoban/same_level.hpp"

#include <algorithm>

namespace skn {
namespace {

SavedMoves solverBlock(const Moves& moves) {
    return SavedMoves::solution(moves, solverCredit);
}

Addition addUnlessHeld(Level& level, SavedMoves block) {
    if (std::ranges::count(level.saves, block.lurd, &SavedMoves::lurd) > 0)
        return Addition::AlreadyHeld;
    block.line = 0;
    level.saves.push_back(std::move(block));
    return Addition::Added;
}

} // namespace

std::optional<std::size_t> LevelFinder::find(const Level& level) {
    const auto hasItsBoard = [&](std::size_t index) { return levels_[index].board == level.board; };
    if (const std::size_t place = level.number - 1; place < levels_.size() && hasItsBoard(place))
        return place;
    if (indicesOfKey_.empty())
        for (std::size_t index = 0; index < levels_.size(); ++index)
            indicesOfKey_[levelKeyOf(levels_[index].board)].push_back(index);
    const auto same = indicesOfKey_.find(levelKeyOf(level.board));
    if (same == indicesOfKey_.end())
        return std::nullopt;
    const auto equal = std::ranges::find_if(same->second, hasItsBoard);
    return equal == same->second.end() ? same->second.front() : *equal;
}

std::vector<Addition> addFindings(Collection& collection, std::span<const Finding> findings) {
    std::vector<Addition> additions;
    LevelFinder finder(collection);
    for (const Finding& found : findings) {
        const std::optional<std::size_t> index = finder.find(*found.level);
        Level* const level = index ? &collection.levels[*index] : nullptr;
        if (level != nullptr && found.rating) {
            level->notes = withDifficulty(level->notes, found.rating->tenths, !found.rating->isSolved());
            additions.push_back(Addition::Added);
            continue;
        }
        const auto carried = [&](const Moves& moves) {
            return level->board == found.level->board ? moves
                                                      : carryMoves(found.level->board, moves, level->board);
        };
        const std::optional<Moves> moves = level != nullptr ? carried(found.moves) : std::nullopt;
        if (!moves) {
            additions.push_back(Addition::LevelIsGone);
            continue;
        }
        // One that the user has named or annotated since is theirs.
        const SavedMoves longer = solverBlock(carried(found.supersedes).value_or(Moves()));
        std::erase_if(level->saves, [&](const SavedMoves& save) {
            return save.lurd == longer.lurd && save.name == longer.name && save.notes.isEmpty();
        });
        additions.push_back(addUnlessHeld(*level, solverBlock(*moves)));
    }
    return additions;
}

void addWhatIsMissing(Collection& collection, const Collection& input) {
    LevelFinder finder(collection);
    std::vector<Level> missing;
    for (const Level& level : input.levels) {
        const std::optional<std::size_t> index = finder.find(level);
        if (index && collection.levels[*index].board == level.board) {
            for (const SavedMoves& save : level.saves)
                addUnlessHeld(collection.levels[*index], save);
        } else if (level.fault.empty() && (!index || !level.saves.empty())) {
            missing.push_back(level);
            missing.back().line = 0;
        }
    }
    // The notes may hold the licence of those levels.
    if (!missing.empty() && !collection.notes.contains(input.notes))
        collection.notes =
            qformat("{}\n\nFrom {}\n{}", collection.notes, displayTitle(input), input.notes).trimmed();
    std::ranges::move(missing, std::back_inserter(collection.levels));
}

bool takesSolutionsOf(const Collection& collection, const Collection& input) {
    const auto hasSolversResult = [](const Level& level) {
        return std::ranges::any_of(level.saves,
                                   [](const SavedMoves& save) { return save.name.endsWith(solverCredit); });
    };
    LevelFinder finder(collection);
    return std::ranges::any_of(input.levels,
                               [&](const Level& level) { return finder.find(level).has_value(); }) ||
           std::ranges::any_of(collection.levels, hasSolversResult);
}

} // namespace skn
