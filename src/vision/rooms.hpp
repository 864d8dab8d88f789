#pragma once

#include "sokoban/sketch.hpp"
#include "vision/kinds.hpp"

#include <map>

namespace skn::vision {

/// Some cells of one kind that may be a board's floor.
struct Floor {
    int kind = 0;
    std::vector<Cell> cells;
    Area area;
    /// Of the cells that have only their like around them.
    float openShare = 0;
    /// Only for ranking.
    float promise = 0;
    bool mayBeCutOff = false;
};

/// With `mayBeCutOff`, also those that reach the picture's edge.
std::vector<Floor> possibleFloors(const Kinds& kinds, bool mayBeCutOff);

/// What lies on and around a floor.
class Surroundings {
public:
    /// A kind that may be a piece.
    struct Stranger {
        int kind;
        /// Its cells that can be reached from the floor, over any of the strangers.
        std::vector<Cell> cells;
    };

    Surroundings(const Kinds& kinds, const Floor& floor);

    /// How unlike the floor's walls a kind is: 0 for a wall's look, and about 1 more for each doubling of the
    /// distance from that.
    float oddnessOf(int kind) const;
    /// From the most usual wall, whatever their shapes.
    float colourDistanceOf(int kind) const;
    const CellLook& usualWall() const { return kinds_[model_].look; }
    float usualDistance() const { return usualDistance_; }
    const std::vector<Stranger>& strangers() const { return strangers_; }

private:
    /// From 0 to 1: how much it looks like something that stands on this floor.
    float pieceLikenessOf(int kind) const;
    void findWalls();
    float distanceFromWalls(int kind) const;
    bool isWalledIn(Cell start) const;
    void findStrangers();

    const Kinds& kinds_;
    const Floor& floor_;
    /// The kinds that are most likely walls, each with its share of those cells.
    std::map<int, float> walls_;
    int model_ = 0;
    /// The distance that is usual between one wall and the others.
    float usualDistance_ = 0;
    /// For each kind, once it has been needed.
    mutable std::vector<float> oddness_;
    mutable std::vector<float> pieceLikeness_;
    std::vector<Stranger> strangers_;
};

} // namespace skn::vision
