#pragma once

#include "rating/rating.hpp"
#include "sokoban/sketch.hpp"

namespace skn {

/// In tenths, with both ends in it.
struct DifficultyRange {
    int least = 0;
    int most = 0;

    /// What a single number is taken for.
    static DifficultyRange around(int tenths) {
        return {std::max(0, tenths - 5), std::min(tenths + 5, Rating::hardest)};
    }
    /// From a programmer's numbers. Those that are off the scale give a range that Wish::fault() refuses.
    static DifficultyRange between(double least, double most);
    int distanceTo(int tenths) const {
        return tenths < least ? least - tenths : tenths > most ? tenths - most : 0;
    }
};

/// The kind of level that is wanted.
struct Wish {
    static constexpr int usualSide = 10;
    static constexpr int mostBoxes = 40;

    /// The most that a level may take, with its outer walls. Without it, a new level may take the usual
    /// square, and a variation the rectangle of its original.
    std::optional<Cell> size;
    /// Without it, a number that suits the difficulty and the size.
    std::optional<int> boxes;
    /// Without it, the hardest that the effort finds.
    std::optional<DifficultyRange> difficulty;
    /// Counted work for each level; 1 takes about a second.
    double effort = 1;
    std::uint64_t seed = 1;

    /// A playable level to make harder variations of, and a part of it that must stay as it is.
    std::optional<Sketch> original;
    Area kept;

    /// Which of its numbers is out of range, in English; null if none is.
    const char* fault() const;
};

struct MadeLevel {
    /// A variation lies where its original does.
    Sketch sketch;
    /// It has been replayed.
    Moves solution;
    /// It is proved that no solution has fewer pushes.
    bool isShortest = false;
    /// Its difficulty, if that was needed.
    std::optional<int> tenths;
};

/// A level that meets a wish, or how near the work came.
struct Attempt {
    /// From the farthest to the nearest.
    enum class Miss { OriginalNotSolved, TooFewBoxes, NothingHarder, Difficulty, OnlyTwins };

    std::optional<MadeLevel> level;
    Miss miss = Miss::TooFewBoxes;
    /// The most boxes that all had to move, or the nearest difficulty in tenths.
    int reached = 0;

    /// Keeps the nearest of the misses.
    void noteMiss(Miss kind, int value, const Wish& wish);
};

} // namespace skn
