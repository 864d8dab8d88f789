#pragma once

#include "solver/layout.hpp"
#include "solver/memory.hpp"

namespace skn::solver {

/// The squares within some steps of each square, worked out when they are first needed.
class Neighbourhoods {
public:
    /// The steps stay on `open` squares.
    Neighbourhoods(const Layout& layout, const SquareSet& open, int radius, Memory& memory)
        : layout_(layout), open_(open), radius_(radius), rowOfSquare_(layout.size(), -1, &memory),
          rows_(memory, layout.wordCount()) {}

    SKN_INLINE SquareSet of(Square square) {
        if (rowOfSquare_[square] < 0)
            add(square);
        return {layout_.wordCount(), rows_.row(rowOfSquare_[square])};
    }

private:
    void add(Square square) {
        SquareSet near = layout_.only(square);
        for (int step = 0; step < radius_; ++step)
            near |= layout_.around(near) & open_;
        rowOfSquare_[square] = rows_.size();
        near.packInto(rows_.addRow());
    }

    const Layout& layout_;
    const SquareSet& open_;
    int radius_;
    Vector<int> rowOfSquare_;
    Rows<SquareSet::Word> rows_;
};

} // namespace skn::solver
