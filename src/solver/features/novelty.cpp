#include "solver/features/novelty.hpp"

namespace skn::solver {
namespace {

/// Adds the set to the packed one at `seen`, and moves that on to the next. Returns the new bits, folded.
SquareSet::Word see(const SquareSet& set, SquareSet::Word*& seen) {
    SquareSet::Word fresh = 0;
    for (int at = 0; at < set.wordCount(); ++at, ++seen) {
        fresh |= set.packed()[at] & ~*seen;
        *seen |= set.packed()[at];
    }
    return fresh;
}

} // namespace

SquareSet::Word* Novelty::Sightings::of(std::uint64_t key) {
    const auto [entry, isNew] = rowOfKey_.try_emplace(key, rows_.size());
    if (isNew)
        std::fill_n(rows_.addRow(), words_, 0);
    return rows_.row(entry->second);
}

void Novelty::Sightings::clear() {
    rowOfKey_.clear();
    rows_.shrinkTo(0);
}

bool Novelty::isNew(std::uint64_t cell, const SquareSet& boxes, const SquareSet& reach, bool ofBoxes) {
    SquareSet::Word* seen = ofCells_.of(cell);
    SquareSet::Word fresh = see(reach, seen);
    for (int side = 0; side < 4; ++side)
        fresh |= see(movableBoxes(task_.layout, task_.way, side, boxes, reach, task_.live), seen);
    if (ofBoxes) {
        fresh |= see(boxes, seen);
        fresh |= see(task_.targets - boxes, seen);
    }
    return fresh != 0;
}

bool Novelty::isNewPair(std::uint64_t cell, Square moved, const SquareSet& boxes) {
    SquareSet::Word* seen = ofPairs_.of(cell * task_.layout.size() + moved);
    const SquareSet::Word fresh = see(boxes, seen);
    return (fresh | see(task_.targets - boxes, seen)) != 0;
}

void Novelty::clear() {
    ofCells_.clear();
    ofPairs_.clear();
}

} // namespace skn::solver
