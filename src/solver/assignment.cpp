#include "solver/assignment.hpp"

namespace skn::solver {
namespace {

constexpr int unreached = 1 << 30;

SKN_FOR_EACH_PROCESSOR int leastSum(const int* one, const int* other, int size) {
    int least = unreached;
    for (int at = 0; at < size; ++at)
        least = std::min(least, one[at] + other[at]);
    return least;
}

/// A step of Dijkstra's search: offers every target to the box of the target `from`. Returns the least
/// distance of those that are not settled, doubled, and plus one unless a free target has it.
SKN_FOR_EACH_PROCESSOR int offerAll(const int* __restrict steps, const int* __restrict state,
                                    const int* __restrict settled, int* __restrict distances,
                                    int* __restrict cameFrom, int base, int from, int size) {
    int least = unreached;
    for (int at = 0; at < size; ++at) {
        const int offered = base + steps[at] + state[size + at];
        cameFrom[at] = offered < distances[at] ? from : cameFrom[at];
        distances[at] = std::min(distances[at], offered);
        const int rank = 2 * distances[at] + (state[at] >= 0 ? 1 : 0);
        least = std::min(least, settled[at] != 0 ? unreached : rank);
    }
    return least;
}

} // namespace

bool StepTable::suits(const Task& task) {
    const int targets = task.targets.count();
    return targets <= 256 && targets * task.layout.floor().count() <= 250'000;
}

StepTable::StepTable(const Task& task, Memory& memory, Work& work)
    : targets_(task.targets.count()), cuts_(task.layout), stances_(4 * task.layout.size()), steps_(&memory) {
    const Layout& layout = task.layout;
    for (const Square square : layout.floor()) {
        cuts_.cover(layout.floor(), square);
        // A side that the man cannot be on gets the square's first stance.
        std::fill_n(&stances_[4 * square], 4, stanceCount());
        unsigned left = cuts_.openSidesOf(square);
        do {
            const unsigned sides = left == 0 ? 0 : cuts_.sidesJoinedTo(square, std::countr_zero(left));
            for (int side = 0; side < 4; ++side)
                if ((sides >> side & 1) != 0)
                    stances_[4 * square + side] = stanceCount();
            squares_.push_back(square);
            left &= ~sides;
        } while (left != 0);
    }
    steps_.assign(squares_.size() * targets_, impossible);
    TripFinder finder(layout, work);
    finder.survey(layout.floor());
    int column = 0;
    for (const Square target : task.targets) {
        steps_[stanceAt(target, 0) * targets_ + column] = 0;
        for (const Stop& stop : finder.stopsLeadingTo(task.way, layout.only(target)))
            steps_[stanceAt(stop.square, stop.side) * targets_ + column] = stop.steps;
        ++column;
    }
}

StepTable::Stance StepTable::stanceOf(Square box, Square man) const {
    if (cuts_.rootOf(box) != cuts_.rootOf(man))
        return stanceAt(box, 0);
    return stanceAt(box, std::countr_zero(cuts_.sidesOf(box, cuts_.pieceHolding(box, man))));
}

Assignment::Assignment(const StepTable& table)
    : table_(table), size_(table.targetCount()), state_(2 * size_), distances_(size_), cameFrom_(size_),
      settled_(size_), swapCosts_(size_) {}

void Assignment::assign(const Position& position, Work& work) {
    std::fill_n(state_.begin(), size_, nobody);
    std::fill_n(state_.begin() + size_, size_, 0);
    for (const Square box : position.boxes)
        place(table_.stanceOf(box, position.man), work);
}

int Assignment::targetOf(Square box) const {
    int target = 0;
    while (table_.squareOf(state_[target]) != box)
        ++target;
    return target;
}

void Assignment::move(Square from, StepTable::Stance to, Work& work) {
    state_[targetOf(from)] = nobody;
    place(to, work);
}

// Finds the cheapest chain of boxes that each take the next one's target, up to a free target.
void Assignment::place(StepTable::Stance stance, Work& work) {
    int* prices = &state_[size_];
    std::ranges::fill(distances_, unreached / 2);
    std::ranges::fill(settled_, 0);
    int target = nobody;
    for (int base = 0, box = stance; box != nobody; box = state_[target]) {
        const int* steps = table_.stepsFrom(box);
        if (target != nobody)
            base = distances_[target] - steps[target] - prices[target];
        const int least = offerAll(steps, state_.data(), settled_.data(), distances_.data(), cameFrom_.data(),
                                   base, target, size_);
        target = 0;
        while (settled_[target] != 0 || 2 * distances_[target] + (state_[target] >= 0 ? 1 : 0) != least)
            ++target;
        settled_[target] = 1;
        work += 2 + size_ / 8;
    }
    // The targets that were passed over get dearer. Only the differences matter, so the lowest price is kept
    // at 0, and none can drift away.
    const int length = distances_[target];
    for (int each = 0; each < size_; ++each)
        prices[each] += std::max(0, length - distances_[each]);
    const int lowest = *std::min_element(prices, prices + size_);
    for (int each = 0; each < size_; ++each)
        prices[each] -= lowest;
    for (; cameFrom_[target] != nobody; target = cameFrom_[target])
        state_[target] = state_[cameFrom_[target]];
    state_[target] = stance;
}

int Assignment::steps() const {
    int sum = 0;
    for (int target = 0; target < size_; ++target)
        sum += table_.stepsFrom(state_[target])[target];
    return std::min(sum, StepTable::impossible);
}

int Assignment::owedAt(StepTable::Stance stance) const {
    return leastSum(table_.stepsFrom(stance), &state_[size_], size_);
}

void Assignment::consider(Square box) {
    const int own = targetOf(box);
    const int now = table_.stepsFrom(state_[own])[own];
    for (int target = 0; target < size_; ++target) {
        const int* steps = table_.stepsFrom(state_[target]);
        swapCosts_[target] = steps[own] - steps[target] - now;
    }
}

int Assignment::changeIfMovedTo(Square square, int side) const {
    return leastSum(table_.stepsFrom(table_.stanceAt(square, side)), swapCosts_.data(), size_);
}

} // namespace skn::solver
