#pragma once

#include "vision/naming.hpp"

namespace skn::vision {

/// A level that a picture may show.
struct Reading {
    /// It lies on the cells of the lattice.
    Sketch sketch;
    Lattice lattice;
    /// As that of a Naming.
    float cost = 0;
    /// For each cell of the sketch's board, a number that those which look alike share.
    Grid<int> kinds;
    /// Cells that do not look quite like what they are taken for, each with another square that it may be.
    std::vector<PlacedSquare> doubts;
    /// Some of its walls look like none of the others, as the edge of a window would.
    bool hasStrangeWalls = false;
};

/// The likely ways to read the cells as a board, when they are sorted into these kinds.
std::vector<Reading> readingsOf(const Kinds& kinds, const Lattice& lattice);

} // namespace skn::vision
