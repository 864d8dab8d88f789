#pragma once

#include "solver/layout.hpp"
#include "solver/memory.hpp"
#include "solver/mutex.hpp"

namespace skn::solver {

/// Some boxes that are lost, whatever other boxes there are.
struct Pattern {
    SquareSet boxes;
    SquareSet zone;  ///< Where the man must be.
    SquareSet empty; ///< Targets that are shut in, and must hold no box.
};

/// Every pattern that any worker has proved for one task, in the order of their finding.
class PatternLog {
public:
    /// Once it has `mostBytes`, it takes no more.
    PatternLog(const Layout& layout, Memory& memory, std::size_t mostBytes);

    void add(const Pattern& pattern);
    /// Appends those that `known` lacks, each as its three sets packed.
    void readOn(Vector<const SquareSet::Word*>& known);

private:
    std::size_t room_;
    Mutex mutex_;
    Rows<SquareSet::Word> packed_;
};

/// One worker's index of the log. The time of a look-up has a bound, however many patterns there are.
class Patterns {
public:
    /// Where some boxes are left out of a position, one of those may fill a target that looks empty.
    enum Kind { All, OfBoxesAlone };

    Patterns(const Layout& layout, PatternLog& log, Memory& memory, Work& work);

    void add(const Pattern& pattern);
    /// Takes in what the other workers have found.
    void catchUp();
    int count() const { return static_cast<int>(all_.patterns.size()); }
    /// Looks only at those with a box on this square, for a position whose other boxes have been looked at.
    bool matchAt(const Position& position, Square box, Kind kind = All);
    /// Looks only at those that have come since count() was `known`.
    bool matchSince(const Position& position, int known, Kind kind = All);
    const SquareSet& newestBoxes() const { return newestBoxes_; }

private:
    using Word = SquareSet::Word;
    struct Index {
        Vector<Word> folded;
        Vector<const Word*> patterns;
    };

    /// The place of the first match from `first` on, or the index's size.
    std::size_t find(const Index& index, std::size_t first, const Position& position, Kind kind) const;

    const Layout& layout_;
    PatternLog& log_;
    Memory& memory_;
    Work& work_;
    SquareSet newestBoxes_;
    Index all_;
    std::vector<Index> bySquare_;
};

} // namespace skn::solver
