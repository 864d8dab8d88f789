#pragma once

#include "solver/workshop.hpp"

namespace skn::solver {

/// The cheapest assignment of each position of a search, so that the next position's is only a repair.
class Assignments {
public:
    Assignments(const StepTable& table, Memory& memory)
        : table_(table), current_(table), states_(memory, current_.state().size()) {}

    /// That of the position which was last added or recalled.
    Assignment& current() { return current_; }
    void recall(PositionTable::Id id) {
        std::copy_n(states_.row(id), current_.state().size(), current_.state().begin());
    }

    /// These two return false if the boxes cannot all have a target.
    bool addStart(PositionTable::Id id, const Position& position, Work& work) {
        current_.assign(position, work);
        return store(id);
    }
    bool addAfter(PositionTable::Id id, PositionTable::Id parent, Square from, Square to, int side,
                  Work& work) {
        recall(parent);
        current_.move(from, table_.stanceAt(to, side), work);
        return store(id);
    }

    void keepOnly(std::span<const PositionTable::Id> kept) { states_.keepOnly(kept); }

private:
    bool store(PositionTable::Id id) {
        while (states_.size() <= id)
            states_.addRow();
        std::ranges::copy(current_.state(), states_.row(id));
        return current_.steps() < StepTable::impossible;
    }

    const StepTable& table_;
    Assignment current_;
    Rows<int> states_;
};

} // namespace skn::solver
