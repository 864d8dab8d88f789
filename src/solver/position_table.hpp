#pragma once

#include "solver/budget.hpp"
#include "solver/layout.hpp"

namespace skn::solver {

/// The positions that a search has met, packed side by side and numbered from 0, each with the one that it
/// came from.
class PositionTable {
public:
    using Id = std::int32_t;
    static constexpr Id none = -1;

    PositionTable(const Layout& layout, Budget& budget);

    Id size() const { return size_; }
    Id find(const Position& position) const { return slots_[slotOf(position, hashOf(position))].id; }
    /// Gives its number, and whether it is new.
    std::pair<Id, bool> insert(const Position& position, Id parent = none);
    Position at(Id id) const;
    Id parentOf(Id id) const { return static_cast<Id>(recordOf(id)[words_] >> 32); }
    void setParent(Id id, Id parent);
    /// From that position back to a root.
    std::vector<Position> pathFrom(Id id) const;
    void clear();

private:
    using Word = SquareSet::Word;
    struct Slot {
        std::uint32_t hash = 0;
        Id id = none;
    };

    static std::uint32_t hashOf(const Position& position);
    const Word* recordOf(Id id) const { return &records_[static_cast<std::size_t>(id) * (words_ + 1)]; }
    std::size_t slotOf(const Position& position, std::uint32_t hash) const;
    void grow();

    std::size_t words_;
    Id size_ = 0;
    /// For each position its boxes, and then one word with the parent and the man.
    Vector<Word> records_;
    Vector<Slot> slots_; ///< Open addressing, never more than half full.
};

} // namespace skn::solver
