#pragma once

#include "vision/looks.hpp"

namespace skn::vision {

/// A picture's cells, sorted by their looks.
class Kinds {
public:
    struct Kind {
        CellLook look; ///< Their mean.
        std::vector<Cell> cells;
    };

    /// The map is empty until joinWithin() has been called.
    explicit Kinds(const Grid<CellLook>& looks);

    /// Joins the kinds that are less than this distance apart. Says whether that gave a new sorting.
    bool joinWithin(float tolerance);

    float tolerance() const { return tolerance_; }
    /// The largest first.
    const std::vector<Kind>& all() const { return kinds_; }
    const Kind& operator[](int kind) const { return kinds_[kind]; }
    /// For each cell, the number of its kind.
    const Grid<int>& map() const { return map_; }
    const Grid<CellLook>& looks() const { return looks_; }
    bool isAtEdge(Cell cell) const {
        return cell.x == 0 || cell.y == 0 || cell.x == map_.width() - 1 || cell.y == map_.height() - 1;
    }

private:
    void joinOnce();

    const Grid<CellLook>& looks_;
    float tolerance_ = 0;
    std::vector<Kind> kinds_;
    Grid<int> map_;
};

} // namespace skn::vision
