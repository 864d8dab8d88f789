#include "rating/solution_traits.hpp"

namespace skn {

SolutionTraits traitsOf(const Board& board, std::span<const Move> moves) {
    SolutionTraits traits{.boxChanges = pushRunsOf(moves).boxChanges};
    Grid<bool> holdsMovedBox(board.width(), board.height());
    Cell man = *board.man();
    for (const Move move : moves) {
        man = man + move.direction;
        if (!move.push)
            continue;
        if (!holdsMovedBox[man]) {
            ++traits.movedBoxes;
            traits.movedFromGoals += board.isGoal(man) ? 1 : 0;
        }
        holdsMovedBox[man] = false;
        holdsMovedBox[man + move.direction] = true;
    }
    return traits;
}

} // namespace skn
