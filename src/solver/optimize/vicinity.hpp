#pragma once

#include "solver/neighbourhoods.hpp"
#include "solver/position_table.hpp"
#include "solver/task.hpp"
#include "solver/verdict.hpp"

#include <utility>

namespace skn::solver {

/// How far from a solution a search may stray.
struct Vicinity {
    int boxes;  ///< How many may stand elsewhere than in some position of the solution.
    int radius; ///< How many steps away; 0 for any square that the solution ever puts a box on.
    int slack;  ///< How many moves or pushes it may fall behind the solution.
};

/// A stretch of a solution, by the numbers of its moves. Each end is the start or comes right after a push.
struct Stretch {
    std::size_t first;
    std::size_t end;
};

/// Finds the best line all of whose positions lie near those of a stretch of a solution (Gouëzel's vicinity
/// search). A box that may stand any distance away lets its whole run of pushes come earlier or later, so
/// this also finds the best order of independent runs. It is A*, a push at a time. Whenever it comes back to
/// the solution ahead of it, that is a gain.
class VicinitySearch {
public:
    VicinitySearch(const Task& task, Moves solution, Stretch stretch, Metric metric, Vicinity vicinity,
                   Memory& memory);

    /// Returns false once there is nothing left to try.
    bool step(Work& work);
    bool hasGained() const { return gain_ > 0; }
    /// Whether it has gained since the last call.
    bool takeNews() { return std::exchange(toldGain_, gain_) != gain_; }
    /// The whole solution, with the greatest gain so far.
    Moves best() const;
    int positions() const { return positions_.size(); }

private:
    using Id = PositionTable::Id;
    /// The metric in the high half and the other in the low one, so that one comparison orders both.
    using Cost = std::int64_t;
    static constexpr Cost unreached = Cost{1} << 62;

    /// A position of the solution. Those are the first in the table.
    struct Waypoint {
        Cost cost;
        std::size_t moves;
    };

    Cost costOf(int moves, int pushes) const {
        return metric_ == Metric::Moves ? (Cost{moves} << 32) + pushes : (Cost{pushes} << 32) + moves;
    }
    void followSolution();
    int leastValueFor(Cost estimate) const;
    void findNearAnchors(const SquareSet& boxes, int leastValue, Work& work);
    bool isInVicinity(const SquareSet& boxes, Square from, Square to, Cost estimate);
    void offer(const Position& position, Id parent, Cost cost, int left);
    void expand(Id id, const Position& position, int left, Work& work);

    const Task& task_;
    const Layout& layout_;
    Moves solution_;
    Stretch stretch_;
    Metric metric_;
    Vicinity vicinity_;
    /// The squares that a box may go to in place of each square.
    Neighbourhoods neighbourhoods_;
    /// The boxes after each push of the solution, and its estimate there.
    Rows<SquareSet::Word> anchors_;
    Vector<int> anchorValues_;
    SquareSet tracks_;
    Vector<Waypoint> waypoints_;
    Cost lastEstimate_ = 0;
    Cost gain_ = 0;
    Cost toldGain_ = 0;
    Id gainAt_ = 0;
    std::vector<std::pair<int, int>> nearAnchors_; ///< With how many boxes stand elsewhere.
    PositionTable positions_;
    Rows<Cost> costs_;
    Vector<std::pair<Cost, Id>> open_;
};

} // namespace skn::solver
