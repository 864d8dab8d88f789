#pragma once

#include "solver/memory.hpp"
#include "solver/task.hpp"

#include <unordered_map>

namespace skn::solver {

/// Notices a position that shows something for the first time in its cell. On a plateau, where no feature
/// improves, those are the ones that lead somewhere.
class Novelty {
public:
    Novelty(const Task& task, Memory& memory)
        : task_(task), ofCells_(memory, 7 * task.layout.wordCount()),
          ofPairs_(memory, 2 * task.layout.wordCount()) {}

    /// A square that the man can reach, or a step that a box can take. With `ofBoxes`, also a box on a
    /// square, or a target without one.
    bool isNew(std::uint64_t cell, const SquareSet& boxes, const SquareSet& reach, bool ofBoxes);
    /// Those last two, while there is a box on `moved`.
    bool isNewPair(std::uint64_t cell, Square moved, const SquareSet& boxes);
    void clear();

private:
    /// For each key, some sets of what has been seen.
    class Sightings {
    public:
        Sightings(Memory& memory, int words) : words_(words), rowOfKey_(&memory), rows_(memory, words) {}

        SquareSet::Word* of(std::uint64_t key);
        void clear();

    private:
        int words_;
        std::pmr::unordered_map<std::uint64_t, int> rowOfKey_;
        Rows<SquareSet::Word> rows_;
    };

    const Task& task_;
    Sightings ofCells_;
    Sightings ofPairs_;
};

} // namespace skn::solver
