#pragma once

#include "solver/budget.hpp"
#include "solver/layout.hpp"

namespace skn::solver {

/// Some boxes that are lost, whatever other boxes there are.
struct Pattern {
    SquareSet boxes;
    SquareSet zone;  ///< Where the man must be.
    SquareSet empty; ///< Targets that are shut in, and must hold no box.
};

/// What the searches of corrals have proved, so that it need not be proved again.
class Patterns {
public:
    Patterns(const Layout& layout, Budget& budget);

    /// Where some boxes are left out of a position, one of those may fill a target that looks empty.
    enum Kind { All, OfBoxesAlone };

    void add(const Pattern& pattern);
    /// Looks only at those with a box on this square, for a position whose other boxes have been looked at.
    bool matchAt(const Position& position, Square box, Kind kind = All) const {
        return match(bySquare_[box], position, kind);
    }
    const SquareSet& newestBoxes() const { return newestBoxes_; }
    bool matchAny(const Position& position) const { return match(all_, position, All); }

private:
    struct Index {
        Vector<SquareSet::Word> folded;
        Vector<std::uint32_t> firstWords;
    };

    bool match(const Index& index, const Position& position, Kind kind) const;

    Vector<SquareSet::Word> packed_;
    SquareSet newestBoxes_;
    Index all_;
    std::vector<Index> bySquare_;
};

} // namespace skn::solver
