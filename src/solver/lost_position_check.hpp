#pragma once

#include "sokoban/board.hpp"

#include <memory>

namespace skn {

/// The solver's tests for lost positions, for a game: quick enough for every push, and never wrong about a
/// position that can be solved. For a level too large to search it finds nothing.
class LostPositionCheck {
public:
    /// Any position of a playable level will do.
    explicit LostPositionCheck(const Board& level);
    LostPositionCheck(LostPositionCheck&&) noexcept;
    LostPositionCheck& operator=(LostPositionCheck&&) noexcept;
    ~LostPositionCheck();

    /// The boxes to blame if the position is found to be lost, and otherwise none.
    std::vector<Cell> lostBoxes(const Board& position);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace skn
