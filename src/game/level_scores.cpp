#include "game/level_scores.hpp"

#include "game/level_lines.hpp"

namespace skn {

LevelScores LevelScores::of(const Level& level, std::span<const SavedLine> stored) {
    LevelScores scores{.mine = bestsAmong(stored)};
    for (const SavedLine& line : stored) {
        if (line.kind != SavedLine::Kind::Solution)
            continue;
        const bool isOptimized = line.origin == SavedLine::Origin::Optimized;
        if (isOptimized && beats(line.moves.score, scores.mine))
            offer(scores.optimized, line.moves);
        if (line.matchesReference || (!isOptimized && !line.isOwn()))
            offer(scores.known, line.moves);
    }
    for (const SavedMoves& save : level.saves)
        if (save.solves)
            offer(scores.known, save);
    return scores;
}

std::optional<SavedLine> LevelScores::toOptimize(Metric metric) const {
    std::optional<Bests> own = mine;
    if (optimized)
        offer(own, optimized->by(metric));
    if (own)
        return SavedLine{.moves = own->by(metric)};
    if (known)
        return SavedLine{.origin = SavedLine::Origin::Reference, .moves = known->by(metric)};
    return std::nullopt;
}

SavedLine optimizedLine(const SavedLine& original, const Moves& shorter, Metric metric) {
    using Origin = SavedLine::Origin;
    const bool isOfOwn = original.isOwn() || original.origin == Origin::Optimized;
    return SavedLine::solution(shorter, isOfOwn ? Origin::Optimized : Origin::Solver,
                               metric == Metric::Moves ? line_names::optimizedForMoves
                                                       : line_names::optimizedForPushes);
}

} // namespace skn
