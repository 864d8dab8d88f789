#pragma once

#include "solver/features/feature_finder.hpp"
#include "solver/features/search_style.hpp"

namespace skn::solver {

/// One box's whole trip.
struct Trip {
    /// The weights are those of FESS: advice is free, so that it is followed to its end before anything else.
    enum Weight : std::uint8_t { Advised = 0, Usual = 2, Remote = 6 };

    std::uint64_t score; ///< Of the position that it leads to. Lower is better.
    Square from;
    Square to : 24;
    unsigned side : 2; ///< Of the man, afterwards.
    unsigned weight : 6;
};

/// Lists the trips from a position, and ranks them in a style.
class MoveLister {
public:
    MoveLister(const Task& task, const SearchStyle& style, Plan plan, Workshop& shop);

    FeatureFinder& features() { return features_; }
    std::uint64_t scoreOf(const Features& features) const;

    /// For the position that features() has just measured.
    void list(const Position& position, const SquareSet& reach, const Features& own, Workshop& shop);
    /// Appends the advised ones, best first.
    void addAdvice(const Position& position, Rows<Trip>& trips, Workshop& shop);
    /// Appends the others, by their rank from `first` to before `end`. Returns whether there are more.
    bool addUsual(int first, int end, Rows<Trip>& trips, Work& work);

private:
    struct Candidate {
        Trip trip;
        FeatureSet improves;
        bool isTaken;
    };
    /// A feature's bits in a score.
    struct Field {
        Feature feature;
        int most;
        int shift;
    };

    FeatureSet advisorsOf(const Features& own, const Features& after) const;

    const Task& task_;
    const SearchStyle& style_;
    FeatureFinder features_;
    std::vector<Field> fields_;
    std::vector<Candidate> listed_;
};

} // namespace skn::solver
