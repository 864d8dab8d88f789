#pragma once

#include "solver/layout.hpp"
#include "solver/memory.hpp"

namespace skn::solver {

/// The positions that a search has met, packed side by side and numbered from 0, each with the one that it
/// came from.
class PositionTable {
public:
    using Id = std::int32_t;
    static constexpr Id none = -1;

    PositionTable(const Layout& layout, Memory& memory);

    Id size() const { return records_.size(); }
    Id find(const Position& position) const { return slots_[slotOf(position, hashOf(position))].id; }
    /// Gives its number, and whether it is new.
    std::pair<Id, bool> insert(const Position& position, Id parent = none);
    SKN_INLINE Position at(Id id) const {
        const Word* record = records_.row(id);
        return {SquareSet(words_, record), static_cast<Square>(record[words_])};
    }
    static std::uint64_t hashOf(const Position& position) { return position.boxes.hash(position.man); }
    std::uint64_t hashAt(Id id) const {
        const Word* record = records_.row(id);
        return SquareSet::hashOf(record, words_, static_cast<Square>(record[words_]));
    }
    Id parentOf(Id id) const { return static_cast<Id>(records_.row(id)[words_] >> 32); }
    void setParent(Id id, Id parent);
    /// From a root to that position.
    Path pathTo(Id id) const;

    void clear();
    /// Forgets all but these positions and those that lead to them, which must have lower numbers. Returns
    /// the old number of each that is left, in their new order.
    Vector<Id> keepOnly(std::span<const Id> wanted);

private:
    using Word = SquareSet::Word;
    struct Slot {
        std::uint32_t hash = 0;
        Id id = none;
    };

    std::size_t slotOf(const Position& position, std::uint32_t hash) const;
    void enter(Slot slot);

    int words_;
    /// For each position its boxes, and then one word with the parent and the man.
    Rows<Word> records_;
    Vector<Slot> slots_; ///< Open addressing, never more than half full.
};

} // namespace skn::solver
