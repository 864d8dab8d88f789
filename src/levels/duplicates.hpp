#pragma once

#include "levels/level.hpp"

namespace skn {

/// For each level, the index of the first that is the same level; its own if there is none before it.
std::vector<std::size_t> firstSameLevels(std::span<const Level> levels);

/// A level that was removed in favour of an earlier one.
struct Duplicate {
    int number = 0;
    QString title;
    int keptNumber = 0;
    QString keptTitle;
    int blocksGiven = 0;
    /// Reverse play and illegal moves fit only the very same board. They are kept as text in the notes.
    int blocksLost = 0;
};

/// Keeps the first of each same level, and gives it all that the others say: their moves, and as notes their
/// titles, authors and notes, with the credit of the merged part that they come from. Numbers stay.
std::vector<Duplicate> removeDuplicates(std::vector<Level>& levels, std::span<const MergedPart> parts = {});

} // namespace skn
