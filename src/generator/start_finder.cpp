#include "generator/start_finder.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace skn::generator {
namespace {

// A start's score. Turning to another box is a decision, and counts for far more than one push further.
constexpr int perPush = 10;
constexpr int perBoxChange = 25;
constexpr int perIdleBox = 200;
// The steps of a walk, and the pushes of one box, that go past these lengths have nothing to decide.
constexpr int longestWalk = 7;
constexpr int longestHaul = 4;
constexpr int perIdleStep = 4;
constexpr int perIdlePush = 12;
// Nor has a push to which there is no alternative.
constexpr int perForcedPush = 12;

template <class Bits>
class FinderOf final : public StartFinder {
public:
    FinderOf(const Frame<Squares>& frame, int mostPositions, solver::Work& work)
        : frame_(frame.width(), frame.height()), mostPositions_(mostPositions), work_(work) {}

    Start bestStartIn(const Room& room) override {
        begin(room);
        Start start = searchInBreadth();
        // With a dozen boxes, the positions run out before each box has had its turn.
        if (start.idleBoxes != 0 && std::ssize(nodes_) >= mostPositions_)
            start = std::ranges::max(start, searchInDepth(), {}, &Start::score);
        work_ += 100 + std::ssize(nodes_) * (sizeof(Bits) > 8 ? 18 : 9);
        return start;
    }

private:
    static constexpr int none = -1;

    /// A position, and what the shortest ways to it have in common.
    struct Node {
        Bits boxes;
        Bits reach;
        /// The boxes that are pulled last on a way with the fewest box changes.
        Bits lastBoxes;
        /// The boxes that stay on their goals on any of the ways.
        Bits untouched;
        int parent;
        int nextInBucket;
        std::int16_t pulls;
        std::int16_t boxChanges;
    };

    void begin(const Room& room) {
        floor_ = static_cast<Bits>(room.floor);
        goals_ = static_cast<Bits>(room.goals);
        live_ = 0;
        nodes_.clear();
        buckets_.assign(256, none);
        // The last push may leave the man in any region.
        for (Bits open = floor_ & ~goals_; open != 0; open &= ~nodes_.back().reach)
            add({goals_, frame_.regionOf(firstOf(open), open), 0, goals_, none});
    }

    Start searchInBreadth() {
        std::pair<int, int> best{-perIdleBox * countOf(goals_), 0};
        // A position's counts are final once all that are a pull nearer have been gone through.
        for (int at = 0; at < std::ssize(nodes_) && std::ssize(nodes_) < mostPositions_; ++at) {
            const Node& node = nodes_[at];
            best = std::max(best, {perPush * node.pulls + perBoxChange * node.boxChanges -
                                       perIdleBox * countOf(node.untouched),
                                   at});
            pullFrom(at);
        }
        const Node& node = nodes_[best.second];
        Start start{.boxes = node.boxes, .isShortest = true, .idleBoxes = node.untouched};
        start.score = best.first - spellOut(best.second, start.pushes);
        return start;
    }

    /// Goes on from the positions whose boxes are farthest from the goals. Their ways may be far from the
    /// shortest, so only that distance counts.
    Start searchInDepth() {
        std::vector<Bits> fartherThan{floor_ & ~goals_};
        while (fartherThan.back() != 0)
            fartherThan.push_back(fartherThan.back() & ~frame_.around(floor_ & ~fartherThan.back()));
        std::priority_queue<std::pair<int, int>> waiting;
        std::pair<int, int> best{-perIdleBox * countOf(goals_), 0};
        for (int next = mostPositions_ / 2; std::ssize(nodes_) < 2 * mostPositions_;) {
            for (; next < std::ssize(nodes_); ++next) {
                int score = -perIdleBox * countOf(nodes_[next].boxes & goals_);
                for (const Bits squares : fartherThan)
                    score += perPush * countOf(nodes_[next].boxes & squares);
                waiting.emplace(score, next);
                work_ += 6;
            }
            if (waiting.empty())
                break;
            const std::pair<int, int> top = waiting.top();
            waiting.pop();
            best = top.first > best.first ? top : best;
            pullFrom(top.second);
        }
        const Bits boxes = nodes_[best.second].boxes;
        Start start{.boxes = boxes, .idleBoxes = boxes & goals_, .score = best.first};
        spellOut(best.second, start.pushes);
        return start;
    }

    int& bucketOf(Bits boxes) {
        auto word = static_cast<std::uint64_t>(boxes);
        if constexpr (sizeof(Bits) > 8)
            word += static_cast<std::uint64_t>(boxes >> 64) * 0xBF58476D1CE4E5B9;
        word = (word ^ word >> 29) * 0x9E3779B97F4A7C15;
        return buckets_[word >> (std::countl_zero(std::uint64_t{buckets_.size()}) + 1)];
    }

    void add(const Node& node) {
        nodes_.push_back(node);
        live_ |= node.boxes;
        const bool isCrowded = 2 * nodes_.size() > buckets_.size();
        if (isCrowded)
            buckets_.assign(4 * buckets_.size(), none);
        for (std::size_t at = isCrowded ? 0 : nodes_.size() - 1; at < nodes_.size(); ++at)
            nodes_[at].nextInBucket = std::exchange(bucketOf(nodes_[at].boxes), static_cast<int>(at));
    }

    void pullFrom(int parent) {
        const Node node = nodes_[parent];
#pragma GCC unroll 4
        for (const Direction direction : allDirections) {
            // The man stands on `to`, and needs room behind him.
            Bits targets = frame_.moved(node.boxes, direction) & node.reach &
                           frame_.moved(node.reach, opposite(direction));
            for (; targets != 0; targets &= targets - 1) {
                const Bits to = firstOf(targets);
                const Bits from = frame_.moved(to, opposite(direction));
                arrive({.boxes = node.boxes ^ from ^ to,
                        .reach = frame_.moved(to, direction),
                        .lastBoxes = to,
                        .untouched = node.untouched & ~from,
                        .parent = parent,
                        .pulls = static_cast<std::int16_t>(node.pulls + 1),
                        .boxChanges =
                            static_cast<std::int16_t>(node.boxChanges + ((node.lastBoxes & from) == 0))});
            }
        }
    }

    /// The node's `reach` holds only the man's square.
    void arrive(Node node) {
        int at = bucketOf(node.boxes);
        while (at != none && (nodes_[at].boxes != node.boxes || (nodes_[at].reach & node.reach) == 0))
            at = nodes_[at].nextInBucket;
        if (at == none) {
            node.reach = frame_.regionOf(node.reach, floor_ & ~node.boxes);
            add(node);
            return;
        }
        Node& known = nodes_[at];
        if (known.pulls != node.pulls)
            return;
        known.untouched |= node.untouched;
        if (node.boxChanges == known.boxChanges) {
            known.lastBoxes |= node.lastBoxes;
        } else if (node.boxChanges < known.boxChanges) {
            known.boxChanges = node.boxChanges;
            known.lastBoxes = node.lastBoxes;
            known.parent = node.parent;
        }
    }

    int choicesAt(const Node& node) const {
        int choices = 0;
        for (const Direction direction : allDirections)
            choices += countOf(frame_.moved(frame_.moved(node.reach, direction) & node.boxes, direction) &
                               live_ & ~node.boxes);
        return choices;
    }

    /// Lists the pushes from a position to the goals, and returns what their tedium costs.
    int spellOut(int at, std::vector<Start::Push>& pushes) const {
        int tedium = 0;
        int haul = 0;
        Bits man = 0;
        Bits lastBox = 0;
        for (; nodes_[at].parent != none; at = nodes_[at].parent) {
            const Bits boxes = nodes_[at].boxes;
            const Bits from = boxes & ~nodes_[nodes_[at].parent].boxes;
            const Bits to = nodes_[nodes_[at].parent].boxes & ~boxes;
            const Direction direction = *std::ranges::find(
                allDirections, to, [&](Direction each) { return frame_.moved(from, each); });
            const Bits stand = frame_.moved(from, opposite(direction));
            const int walk = man == 0 ? 0 : frame_.stepsBetween(man, stand, floor_ & ~boxes);
            haul = from == lastBox ? haul + 1 : 1;
            tedium += perIdleStep * std::max(0, walk - longestWalk) + (haul > longestHaul ? perIdlePush : 0);
            tedium += choicesAt(nodes_[at]) < 2 ? perForcedPush : 0;
            pushes.push_back({frame_.cellOf(from), direction});
            man = from;
            lastBox = to;
        }
        work_ += 5 * std::ssize(pushes);
        return tedium;
    }

    Frame<Bits> frame_;
    int mostPositions_;
    solver::Work& work_;
    Bits floor_ = 0;
    Bits goals_ = 0;
    /// The squares that a box has been pulled to.
    Bits live_ = 0;
    std::vector<Node> nodes_;
    std::vector<int> buckets_;
};

} // namespace

std::unique_ptr<StartFinder> StartFinder::make(const Frame<Squares>& frame, int mostPositions,
                                               solver::Work& work) {
    if (frame.width() * frame.height() <= 64)
        return std::make_unique<FinderOf<std::uint64_t>>(frame, mostPositions, work);
    return std::make_unique<FinderOf<Squares>>(frame, mostPositions, work);
}

} // namespace skn::generator
