#include "app/editor/added_moves.hpp"

#include <algorithm>
#include <tuple>

namespace skn {
namespace {

bool hasBlock(const Level& level, const SavedMoves& block) {
    return std::ranges::any_of(level.saves, [&](const SavedMoves& each) {
        return std::tie(each.lurd, each.played, each.name, each.notes) ==
               std::tie(block.lurd, block.played, block.name, block.notes);
    });
}

} // namespace

bool onlyAddsMoves(const Collection& before, const Collection& after) {
    const auto isKept = [](const Level& was, const Level& now) {
        return std::tie(was.title, was.author, was.notes, was.board, was.fault) ==
                   std::tie(now.title, now.author, now.notes, now.board, now.fault) &&
               std::ranges::all_of(was.saves, [&](const SavedMoves& block) { return hasBlock(now, block); });
    };
    const auto hasAsMany = [](const Level& was, const Level& now) {
        return was.saves.size() == now.saves.size();
    };
    return std::tie(before.title, before.author, before.notes) ==
               std::tie(after.title, after.author, after.notes) &&
           std::ranges::equal(before.levels, after.levels, isKept) &&
           !std::ranges::equal(before.levels, after.levels, hasAsMany);
}

AddedMoves addNewMoves(const Collection& before, const Collection& after, Collection& edited) {
    AddedMoves added;
    std::vector<Level>& levels = edited.levels;
    for (int index = 0; index < std::ssize(after.levels); ++index) {
        const Level& now = after.levels[index];
        if (now.saves.size() == before.levels[index].saves.size())
            continue;
        const bool isInPlace = index < std::ssize(levels) && levels[index].board == now.board;
        const auto own =
            isInPlace ? levels.begin() + index : std::ranges::find(levels, now.board, &Level::board);
        if (own == levels.end()) {
            added.areAll = false;
            continue;
        }
        for (SavedMoves block : now.saves) {
            // Its line is that of another text.
            block.line = 0;
            if (!hasBlock(before.levels[index], block) && !hasBlock(*own, block))
                own->saves.push_back(std::move(block));
        }
        added.levels.push_back(static_cast<int>(own - levels.begin()));
    }
    return added;
}

} // namespace skn
