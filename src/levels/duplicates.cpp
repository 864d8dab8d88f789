#include "levels/duplicates.hpp"

#include "io/message.hpp"
#include "levels/move_text.hpp"
#include "sokoban/same_level.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace skn {
namespace {

/// The block as it is played on `to`, if it can be.
std::optional<SavedMoves> carriedBlock(const Board& from, SavedMoves save, const Board& to) {
    if (from == to)
        return save;
    const std::optional<Moves> moves =
        save.allLegal ? carryMoves(from, replay(from, save.lurd).moves, to) : std::nullopt;
    if (!moves)
        return std::nullopt;
    // Only the first walk changes, so as many moves as before are left to redo.
    const auto toRedo = std::ssize(save.lurd) - save.played;
    save.played = static_cast<int>(std::max<std::ptrdiff_t>(0, std::ssize(*moves) - toRedo));
    save.lurd = toLurd(*moves);
    const Score before = save.score;
    save = replayedOn(to, std::move(save));
    save.name.replace(qformat(" {}/{}", before.moves, before.pushes),
                      qformat(" {}/{}", save.score.moves, save.score.pushes));
    return save;
}

using KnownBlocks = std::set<std::pair<std::string, int>>;

Duplicate handOver(const Level& level, Level& kept, KnownBlocks& known) {
    Duplicate duplicate{level.number, level.title, kept.number, kept.title};
    if (known.empty())
        for (const SavedMoves& save : kept.saves)
            known.emplace(save.lurd, save.played);
    for (const SavedMoves& save : level.saves) {
        std::optional<SavedMoves> carried = carriedBlock(level.board, save, kept.board);
        if (!carried) {
            ++duplicate.blocksLost;
        } else if (!carried->lurd.empty() && known.emplace(carried->lurd, carried->played).second) {
            kept.saves.push_back(std::move(*carried));
            ++duplicate.blocksGiven;
        }
    }
    return duplicate;
}

} // namespace

std::vector<std::size_t> firstSameLevels(std::span<const Level> levels) {
    std::unordered_map<std::string, std::size_t> firstByKey(levels.size());
    std::vector<std::size_t> firsts;
    firsts.reserve(levels.size());
    for (const Level& level : levels) {
        // Nothing is known of a board that could not be read.
        const std::size_t own = firsts.size();
        firsts.push_back(level.board.width() == 0
                             ? own
                             : firstByKey.try_emplace(levelKeyOf(level.board), own).first->second);
    }
    return firsts;
}

std::vector<Duplicate> removeDuplicates(std::vector<Level>& levels) {
    const std::vector<std::size_t> firsts = firstSameLevels(levels);
    std::vector<Duplicate> removed;
    std::unordered_map<std::size_t, KnownBlocks> known;
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (const std::size_t first = firsts[index]; first != index)
            removed.push_back(handOver(levels[index], levels[first], known[first]));
    std::vector<Level> kept;
    kept.reserve(levels.size() - removed.size());
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (firsts[index] == index)
            kept.push_back(std::move(levels[index]));
    levels = std::move(kept);
    return removed;
}

} // namespace skn
