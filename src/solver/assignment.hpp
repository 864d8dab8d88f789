#pragma once

#include "solver/memory.hpp"
#include "solver/task.hpp"

namespace skn::solver {

/// The fewest steps in which a box alone on the floor gets to each target. That depends on its stance: its
/// square, and which side of it the man can get to.
class StepTable {
public:
    using Stance = int;
    /// More than the steps of all the boxes together.
    static constexpr int impossible = 1 << 22;

    /// Whether the table, and an assignment by it, take milliseconds at most.
    static bool suits(const Task& task);
    StepTable(const Task& task, Memory& memory, Work& work);

    int targetCount() const { return targets_; }
    Stance stanceAt(Square box, int side) const { return stances_[4 * box + side]; }
    /// For a man anywhere. It stays the same for as long as the box stands.
    Stance stanceOf(Square box, Square man) const;
    Square squareOf(Stance stance) const { return squares_[stance]; }
    int stanceCount() const { return static_cast<int>(squares_.size()); }
    /// One number for each target, in the order of their squares.
    const int* stepsFrom(Stance stance) const { return &steps_[static_cast<std::size_t>(stance) * targets_]; }

private:
    int targets_;
    Cuts cuts_;
    std::vector<Stance> stances_;
    std::vector<Square> squares_;
    Vector<int> steps_;
};

/// The cheapest way to give each box a target of its own, if no box were in another's way. So its steps are a
/// lower bound. It is the Hungarian method: each target has a price, and each box takes the target that is
/// cheapest after the prices. When one box moves, one search mends it.
class Assignment {
public:
    explicit Assignment(const StepTable& table);

    void assign(const Position& position, Work& work);
    void move(Square from, StepTable::Stance to, Work& work);
    /// StepTable::impossible if the boxes cannot all have a target.
    int steps() const;
    /// What a box there would owe at today's prices. If one box moves, steps() changes by at least as much as
    /// this.
    int owedAt(StepTable::Stance stance) const;

    /// All that it knows, to be stored and put back.
    std::span<int> state() { return state_; }

    /// Prepares changeIfMovedTo() for a box.
    void consider(Square box);
    /// By how much steps() would change if that box went there, and swapped its target with one other box at
    /// most. The true change may be less.
    int changeIfMovedTo(Square square, int side) const;

private:
    static constexpr int nobody = -1;

    int targetOf(Square box) const;
    void place(StepTable::Stance stance, Work& work);

    const StepTable& table_;
    int size_;
    /// For each target the stance of its box, and then for each its price.
    std::vector<int> state_;
    std::vector<int> distances_;
    std::vector<int> cameFrom_;
    std::vector<int> settled_;
    std::vector<int> swapCosts_;
};

} // namespace skn::solver
