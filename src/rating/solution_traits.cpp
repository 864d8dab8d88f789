#include "rating/solution_traits.hpp"

namespace skn {

SolutionTraits traitsOf(const Board& board, std::span<const Move> moves) {
    SolutionTraits traits;
    Grid<bool> holdsMovedBox(board.width(), board.height());
    Cell man = *board.man();
    std::optional<Cell> lastBox;
    for (const Move move : moves) {
        man = man + move.direction;
        if (!move.push)
            continue;
        traits.boxChanges += lastBox == man ? 0 : 1;
        if (!holdsMovedBox[man]) {
            ++traits.movedBoxes;
            traits.movedFromGoals += board.isGoal(man) ? 1 : 0;
        }
        lastBox = man + move.direction;
        holdsMovedBox[man] = false;
        holdsMovedBox[*lastBox] = true;
    }
    return traits;
}

} // namespace skn
