#pragma once

#include "game/playfield.hpp"
#include "render/scene.hpp"

namespace skn {

/// The board as it is seen while it catches up with the game. Changed areas are given in cells.
class Motion {
public:
    void reset(Board board);
    /// The steps before must have been finished.
    void start(std::vector<Step> steps);
    /// Goes on to this many steps after the start, which may be a fraction.
    QRect advanceTo(double steps);
    QRect finish() { return advanceTo(static_cast<double>(steps_.size())); }
    /// The man has rested: he stands if the skin has a tile for that, and otherwise keeps his direction.
    QRect rest(const Skin& skin);

    bool isMoving() const { return done_ < steps_.size(); }
    const Board& board() const { return board_; }
    Stage stage() const { return {board_, pose_, glide_}; }

private:
    Board board_;
    Pose pose_;
    std::optional<Glide> glide_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

} // namespace skn
