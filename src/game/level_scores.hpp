#pragma once

#include "game/saved_line.hpp"

namespace skn {

/// The best solutions of a level, by whose they are.
struct LevelScores {
    std::optional<Bests> mine;
    /// Only if one is better than the player's own by either metric.
    std::optional<Bests> optimized;
    /// The references, the solver's solutions, and those in the level's file.
    std::optional<Bests> known;

    /// `stored` are as they are played on the level's board.
    static LevelScores of(const Level& level, std::span<const SavedLine> stored);

    /// What there is to shorten: the player's best, as far as it is optimized already, or else the best
    /// known.
    std::optional<SavedLine> toOptimize(Metric metric) const;
};

/// What the optimizer has made of a solution, as it is kept.
SavedLine optimizedLine(const SavedLine& original, const Moves& shorter, Metric metric);

} // namespace skn
