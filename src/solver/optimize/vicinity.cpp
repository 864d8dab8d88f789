#include "solver/optimize/vicinity.hpp"

#include "solver/deadlocks/freezing.hpp"
#include "solver/spelling_out.hpp"

namespace skn::solver {
namespace {

/// The metric in the high half and the other in the low one, so that one comparison orders both.
using Cost = std::int64_t;

class VicinitySearch {
public:
    VicinitySearch(const Course& course, const Moves& solution, Metric metric, Vicinity vicinity,
                   Budget& budget)
        : course_(course), layout_(course.layout), metric_(metric), vicinity_(vicinity), budget_(budget),
          near_(&budget), anchors_(&budget), anchorValues_(&budget), positions_(layout_, budget),
          costs_(&budget), open_(&budget) {
        followSolution(solution);
        findNeighbourhoods();
    }

    /// A*, a push at a time. Whenever it comes back to the solution ahead of it, that is a gain.
    void run() {
        offer(layout_.start(), PositionTable::none, 0, pushesLeft(layout_.start().boxes));
        for (int count = 0; !open_.empty(); ++count) {
            std::ranges::pop_heap(open_, std::greater());
            const auto [estimate, id] = open_.back();
            open_.pop_back();
            const Position position = positions_.at(id);
            const int left = pushesLeft(position.boxes);
            if (estimate > costs_[id] + costOf(left, left))
                continue;
            if (left == 0 && id != 0)
                return noteGain(id, whole_);
            if (id < std::ssize(waypoints_))
                noteGain(id, waypoints_[id]);
            if (count % 256 == 0) {
                budget_.check();
                budget_.report(positions_.size());
            }
            expand(id, position, left);
        }
    }

    /// Replaces the solution's start by the way of the greatest gain.
    void applyTo(Moves& solution) const {
        if (gain_ == 0)
            return;
        std::vector<Position> path = positions_.pathFrom(gainAt_);
        std::ranges::reverse(path);
        // After a push the man stands where the box was.
        path.back().man = (path[path.size() - 2].boxes - path.back().boxes).first();
        Moves moves = spellOut(layout_, path);
        moves.insert(moves.end(), solution.begin() + movesReplaced_, solution.end());
        solution = std::move(moves);
    }

private:
    static constexpr Cost unreached = Cost{1} << 62;

    /// A position of the solution. Those are the first in the table.
    struct Waypoint {
        Cost cost;
        int moves;
    };

    void noteGain(PositionTable::Id id, Waypoint waypoint) {
        if (id == 0 || waypoint.cost - costs_[id] <= gain_)
            return;
        gain_ = waypoint.cost - costs_[id];
        gainAt_ = id;
        movesReplaced_ = waypoint.moves;
    }

    Cost costOf(int moves, int pushes) const {
        return metric_ == Metric::Moves ? (Cost{moves} << 32) + pushes : (Cost{pushes} << 32) + moves;
    }

    // All ends are one position, with no man. So a level that starts solved may end just where it began.
    Position stored(const Position& position, bool isAfterPush) const {
        return {position.boxes, isAfterPush && position.boxes == course_.targets ? noSquare : position.man};
    }

    int pushesLeft(const SquareSet& boxes) const {
        int sum = 0;
        for (const Square box : boxes)
            sum += course_.distances[box];
        return sum;
    }

    void findNeighbourhoods() {
        near_.assign(layout_.size(), vicinity_.radius == 0 ? tracks_ : layout_.none());
        for (const Square square : course_.live) {
            SquareSet& near = near_[square];
            near.add(square);
            for (int step = 0; step < vicinity_.radius; ++step)
                near |= layout_.around(near) & course_.live;
        }
    }

    void followSolution(const Moves& solution) {
        Position position = layout_.start();
        Cost cost = 0;
        int moves = 0;
        const auto addAnchor = [&] {
            tracks_ |= position.boxes;
            // Where the solution comes to a position twice, the later time counts, which cuts the loop out.
            const PositionTable::Id id = positions_.insert(stored(position, cost > 0)).first;
            waypoints_.resize(positions_.size());
            waypoints_[id] = {cost, moves};
            anchors_.insert(anchors_.end(), position.boxes.words().begin(), position.boxes.words().end());
            anchorValues_.push_back(static_cast<int>(cost >> 32) + pushesLeft(position.boxes));
        };
        addAnchor();
        for (const Move move : solution) {
            const int offset = layout_.offset(static_cast<int>(move.direction));
            position.man += offset;
            ++moves;
            cost += costOf(1, move.push ? 1 : 0);
            if (move.push) {
                position.boxes.move(position.man, position.man + offset);
                addAnchor();
            }
        }
        whole_ = {cost, moves};
        costs_.assign(positions_.size(), unreached);
    }

    /// Finds the positions of the solution that one more push could leave these boxes near to.
    void findNearAnchors(const SquareSet& boxes) {
        const std::size_t words = boxes.words().size();
        const int count = boxes.count();
        nearAnchors_.clear();
        for (std::size_t index = 0; index < anchorValues_.size();) {
            const int elsewhere = count - anchorAt(index, words).countShared(boxes);
            if (elsewhere <= vicinity_.boxes + 1)
                nearAnchors_.emplace_back(index, elsewhere);
            // Each push mends at most one difference, so the next few positions cannot be near either.
            index += std::max(1, elsewhere - vicinity_.boxes - 1);
        }
    }

    SquareSet anchorAt(std::size_t index, std::size_t words) const {
        return SquareSet(std::span(&anchors_[index * words], words));
    }

    /// Whether the boxes, after this push, are near a position of the solution and not too far behind it.
    bool isInVicinity(const SquareSet& boxes, Square from, Square to, Cost estimate) const {
        const std::size_t words = boxes.words().size();
        // What has been gained raises the bar, or the vicinity would grow with every gain.
        const auto leastValue = static_cast<int>((estimate + gain_) >> 32) - vicinity_.slack;
        // An estimate never falls along the solution, so the late positions allow the most.
        for (auto near = nearAnchors_.rbegin();
             near != nearAnchors_.rend() && anchorValues_[near->first] >= leastValue; ++near) {
            const auto hasBox = [&](Square square) {
                return static_cast<int>(anchors_[near->first * words + square / 64] >> square % 64 & 1);
            };
            if (near->second + hasBox(from) - hasBox(to) > vicinity_.boxes)
                continue;
            const SquareSet anchor = anchorAt(near->first, words);
            SquareSet allowed = anchor;
            for (const Square left : anchor - boxes)
                allowed |= near_[left];
            if (boxes.isWithin(allowed))
                return true;
        }
        return false;
    }

    void offer(const Position& position, PositionTable::Id parent, Cost cost, int left) {
        const Cost estimate = cost + costOf(left, left);
        if (estimate > whole_.cost - gain_)
            return;
        const auto [id, isNew] = positions_.insert(stored(position, parent != PositionTable::none), parent);
        if (isNew)
            costs_.push_back(cost);
        else if (cost >= costs_[id])
            return;
        costs_[id] = cost;
        positions_.setParent(id, parent);
        open_.emplace_back(estimate, id);
        std::ranges::push_heap(open_, std::greater());
    }

    void expand(PositionTable::Id id, const Position& position, int left) {
        findNearAnchors(position.boxes);
        std::array<SquareSet, 4> pushFrom;
        SquareSet unseen = layout_.floor() - position.boxes;
        SquareSet useful = layout_.none();
        const SquareSet reach = layout_.regionOf(position.man, unseen);
        for (int side = 0; side < 4; ++side) {
            pushFrom[side] = movableBoxes(layout_, Way::Forwards, side, position.boxes, reach, course_.live)
                                 .shifted(layout_.offset(side));
            useful |= pushFrom[side];
        }
        // The man's walk spreads in rings, until it has met every square from which he can push.
        SquareSet ring = layout_.none().with(position.man);
        for (int steps = 1; useful.meets(unseen); ++steps) {
            for (const Square man : ring& useful) {
                for (int side = 0; side < 4; ++side) {
                    if (!pushFrom[side].has(man))
                        continue;
                    Position next{position.boxes, man - layout_.offset(side)};
                    const Square to = next.man - layout_.offset(side);
                    next.boxes.move(next.man, to);
                    const Cost cost = costs_[id] + costOf(steps, 1);
                    const int leftThen = left - course_.distances[next.man] + course_.distances[to];
                    if (isInVicinity(next.boxes, next.man, to, cost + costOf(leftThen, leftThen)) &&
                        !freezesOffTarget(course_, next.boxes, to))
                        offer(next, id, cost, leftThen);
                }
            }
            unseen -= ring;
            ring = layout_.around(ring) & unseen;
        }
    }

    const Course& course_;
    const Layout& layout_;
    Metric metric_;
    Vicinity vicinity_;
    Budget& budget_;
    Vector<SquareSet> near_;
    /// The boxes after each push of the solution, packed, and its estimate there.
    Vector<SquareSet::Word> anchors_;
    Vector<int> anchorValues_;
    SquareSet tracks_ = layout_.none();
    std::vector<Waypoint> waypoints_;
    Waypoint whole_{};
    Cost gain_ = 0;
    PositionTable::Id gainAt_ = 0;
    int movesReplaced_ = 0;
    std::vector<std::pair<std::size_t, int>> nearAnchors_; ///< With how many boxes stand elsewhere.
    PositionTable positions_;
    Vector<Cost> costs_;
    Vector<std::pair<Cost, PositionTable::Id>> open_;
};

} // namespace

void improveInVicinity(const Course& course, Moves& solution, Metric metric, Vicinity vicinity,
                       Budget& budget) {
    VicinitySearch search(course, solution, metric, vicinity, budget);
    try {
        search.run();
    } catch (...) {
        search.applyTo(solution);
        throw;
    }
    search.applyTo(solution);
}

} // namespace skn::solver
