#pragma once

#include "levels/level.hpp"

namespace skn {

/// Whether two versions of a file differ in nothing but further blocks of moves in the later one.
bool onlyAddsMoves(const Collection& before, const Collection& after);

struct AddedMoves {
    /// The indices of the levels that have gained some.
    std::vector<int> levels;
    /// False if the board of a block is no longer in the collection.
    bool areAll = true;
};

/// For two such versions: appends each further block to the level of `edited` that has its board.
AddedMoves addNewMoves(const Collection& before, const Collection& after, Collection& edited);

} // namespace skn
