#include "solver/optimize/reordering.hpp"

#include "solver/spelling_out.hpp"

#include <map>
#include <queue>

namespace skn::solver {
namespace {

/// Pushes of one box in a straight line.
struct Shove {
    Square grip; ///< Where the man stands before them.
    Square from;
    Square rest; ///< Where he stands afterwards.
    Square to;
    int direction;
    int length;
    SquareSet track; ///< The squares that the box and the man pass.
    int walk;        ///< The steps that lead to the grip.
    SquareSet boxes; ///< Before it.
};

std::vector<Shove> shovesOf(const Layout& layout, const Moves& solution) {
    std::vector<Shove> shoves;
    Position position = layout.start();
    int walk = 0;
    for (const Move move : solution) {
        const auto direction = static_cast<int>(move.direction);
        const Square box = layout.next(position.man, direction);
        if (move.push && (walk > 0 || shoves.empty() || shoves.back().direction != direction))
            shoves.push_back({position.man, box, box, box, direction, 0, layout.only(position.man).with(box),
                              walk, position.boxes});
        walk = move.push ? 0 : walk + 1;
        if (move.push) {
            Shove& shove = shoves.back();
            shove.rest = box;
            shove.to = layout.next(box, direction);
            shove.track.add(shove.to);
            ++shove.length;
        }
        play(layout, position, move);
    }
    return shoves;
}

class Tour {
public:
    Tour(const Layout& layout, const Moves& solution, Work& work)
        : layout_(layout), work_(work), end_(work + mostWorkOfStep), walker_(layout, work),
          shoves_(shovesOf(layout, solution)), distances_(layout.size()) {}

    void improve() {
        for (bool gained = true; gained;) {
            gained = false;
            for (int middle = 1; middle < std::ssize(shoves_) && work_ < end_; ++middle)
                gained = swapAround(middle) || gained;
        }
    }

    Moves moves() const {
        Speller speller(layout_, layout_.start());
        for (const Shove& shove : shoves_)
            for (Square box = shove.from; box != shove.to; box = layout_.next(box, shove.direction))
                speller.push(box, shove.direction);
        return speller.moves();
    }

private:
    Square manBefore(int index) const { return index == 0 ? layout_.start().man : shoves_[index - 1].rest; }

    /// With no boxes in the way.
    int distance(Square from, Square to) {
        if (distances_[from].empty())
            distances_[from] = walker_.distancesFrom(from, layout_.none());
        return distances_[from][to];
    }

    static bool clash(const Shove& one, const Shove& other) {
        return one.track.has(other.from) || one.track.has(other.to) || other.track.has(one.from) ||
               other.track.has(one.to);
    }

    /// Tries the stretches that end at `middle` with those that begin there.
    bool swapAround(int middle) {
        const auto count = static_cast<int>(shoves_.size());
        int limit = count;
        for (int first = middle - 1; first >= 0 && limit > middle && work_ < end_; --first) {
            const int saved =
                shoves_[first].walk + shoves_[middle].walk - distance(manBefore(first), shoves_[middle].grip);
            for (int end = middle + 1; end <= limit; ++end, ++work_) {
                if (clash(shoves_[first], shoves_[end - 1])) {
                    limit = end - 1;
                    break;
                }
                const int onward =
                    end == count ? 0 : shoves_[end].walk - distance(manBefore(middle), shoves_[end].grip);
                if (saved + onward > distance(manBefore(end), shoves_[first].grip) &&
                    trySwap(first, middle, end))
                    return true;
            }
        }
        return false;
    }

    /// Walks it, among the boxes as they would stand.
    bool trySwap(int first, int middle, int end) {
        const int last = std::min(end + 1, static_cast<int>(shoves_.size()));
        const auto moved = [&](int index) {
            return index >= end ? index : first + (index - first + middle - first) % (end - first);
        };
        // The steps that may be taken beyond the plain distances.
        int spare = -1;
        for (int index = first; index < last; ++index)
            spare += shoves_[index].walk -
                     distance(index == first ? manBefore(first) : shoves_[moved(index - 1)].rest,
                              shoves_[moved(index)].grip);
        Position position{shoves_[first].boxes, manBefore(first)};
        walks_.clear();
        for (int index = first; index < last; ++index) {
            const Shove& shove = shoves_[moved(index)];
            const int plain = distance(position.man, shove.grip);
            walks_.push_back(walker_.stepsBetween(position.man, shove.grip, position.boxes, plain + spare));
            spare -= walks_.back() - plain;
            if (spare < 0)
                return false;
            position.boxes.move(shove.from, shove.to);
            position.man = shove.rest;
        }
        position.boxes = shoves_[first].boxes;
        std::rotate(shoves_.begin() + first, shoves_.begin() + middle, shoves_.begin() + end);
        for (int index = first; index < last; ++index) {
            shoves_[index].walk = walks_[index - first];
            shoves_[index].boxes = position.boxes;
            position.boxes.move(shoves_[index].from, shoves_[index].to);
        }
        return true;
    }

    const Layout& layout_;
    Work& work_;
    Work end_;
    Walker walker_;
    std::vector<Shove> shoves_;
    std::vector<std::vector<int>> distances_;
    std::vector<int> walks_;
};

/// The directions of the pushes that bring a box to `to` and then the man to `onward` in fewer than `limit`
/// moves. It is A* over the box's square and the direction of its last push.
std::optional<std::vector<int>> quickestTrip(const Layout& layout, const Position& position, Square from,
                                             Square to, Square onward, int limit, Walker& walker) {
    struct State {
        int moves;
        Square box;
        Square man;
        int direction;
        int before;
    };
    SquareSet others = position.boxes.without(from);
    const std::vector<int> pushesLeft = walker.distancesFrom(to, others);
    std::vector<State> states{{0, from, position.man, 0, -1}};
    std::vector<int> least(4 * layout.size(), limit);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    int best = -1;
    for (open.emplace(0, 0); !open.empty() && open.top().first < limit;) {
        const int index = open.top().second;
        const State state = states[index];
        open.pop();
        others.add(state.box);
        if (state.box == to) {
            const int moves =
                state.moves + (onward == noSquare
                                   ? 0
                                   : walker.stepsBetween(state.man, onward, others, limit - state.moves));
            best = moves < limit ? index : best;
            limit = std::min(limit, moves);
        }
        for (int direction = 0; direction < 4; ++direction) {
            const Square next = layout.next(state.box, direction);
            if (!layout.floor().has(next) || others.has(next))
                continue;
            const int most =
                std::min(least[4 * next + direction], limit - pushesLeft[next]) - state.moves - 2;
            const int walk =
                walker.stepsBetween(state.man, layout.next(state.box, oppositeSide(direction)), others, most);
            if (walk > most)
                continue;
            least[4 * next + direction] = state.moves + walk + 1;
            open.emplace(state.moves + walk + 1 + pushesLeft[next], static_cast<int>(states.size()));
            states.push_back({state.moves + walk + 1, next, state.box, direction, index});
        }
        others.remove(state.box);
    }
    if (best < 0)
        return std::nullopt;
    std::vector<int> directions;
    for (; best > 0; best = states[best].before)
        directions.push_back(states[best].direction);
    std::ranges::reverse(directions);
    return directions;
}

} // namespace

Moves reordered(const Layout& layout, const Moves& solution, Work& work) {
    Tour tour(layout, solution, work);
    tour.improve();
    return tour.moves();
}

Moves rerouted(const Layout& layout, const Moves& solution, bool keepsPushes, Work& work) {
    const Work end = work + mostWorkOfStep;
    const std::vector<Shove> shoves = shovesOf(layout, solution);
    Walker walker(layout, work);
    Speller speller(layout, layout.start());
    for (auto first = shoves.begin(); first != shoves.end();) {
        std::vector<int> directions;
        int moves = walker.stepsBetween(speller.position().man, first->grip, first->boxes, layout.size()) -
                    first->walk;
        auto last = first;
        for (; last == first || (last != shoves.end() && last->from == last[-1].to); ++last) {
            directions.insert(directions.end(), last->length, last->direction);
            moves += last->walk + last->length;
        }
        const bool isLast = last == shoves.end();
        // A single push has no other way, and a level that starts solved needs its only trip.
        if (directions.size() > 1 && work < end && !(isLast && layout.startsSolved())) {
            const auto quickest =
                quickestTrip(layout, speller.position(), first->from, last[-1].to,
                             isLast ? noSquare : last->grip, moves + (isLast ? 0 : last->walk), walker);
            if (quickest && (!keepsPushes || quickest->size() <= directions.size()))
                directions = *quickest;
        }
        Square box = first->from;
        for (const int direction : directions) {
            speller.push(box, direction);
            box = layout.next(box, direction);
        }
        first = last;
    }
    return speller.moves();
}

} // namespace skn::solver
