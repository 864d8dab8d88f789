#include "solver/position_table.hpp"

#include <utility>

namespace skn::solver {
namespace {

constexpr std::size_t firstSlots = 128;

} // namespace

PositionTable::PositionTable(const Layout& layout, Memory& memory)
    : words_(layout.wordCount()), records_(memory, words_ + 1), slots_(firstSlots, &memory) {}

// Whole positions are compared, so a clash of hashes can never make a verdict wrong.
std::size_t PositionTable::slotOf(const Position& position, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot slot = slots_[at];
        if (slot.id == none)
            return at;
        if (slot.hash != hash)
            continue;
        const Word* record = records_.row(slot.id);
        if (static_cast<Square>(record[words_]) == position.man && position.boxes.equals(record))
            return at;
    }
}

std::pair<PositionTable::Id, bool> PositionTable::insert(const Position& position, Id parent) {
    const auto hash = static_cast<std::uint32_t>(hashOf(position));
    Slot& slot = slots_[slotOf(position, hash)];
    if (slot.id != none)
        return {slot.id, false};
    slot = {hash, size()};
    Word* record = records_.addRow();
    position.boxes.packInto(record);
    record[words_] = static_cast<Word>(parent) << 32 | static_cast<std::uint32_t>(position.man);
    if (2 * static_cast<std::size_t>(size()) > slots_.size())
        for (const Slot old : std::exchange(slots_, Vector<Slot>(2 * slots_.size(), slots_.get_allocator())))
            if (old.id != none)
                enter(old);
    return {size() - 1, true};
}

void PositionTable::enter(Slot slot) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = slot.hash & mask;
    while (slots_[at].id != none)
        at = (at + 1) & mask;
    slots_[at] = slot;
}

void PositionTable::setParent(Id id, Id parent) {
    Word& last = records_.row(id)[words_];
    last = static_cast<Word>(parent) << 32 | static_cast<std::uint32_t>(last);
}

Path PositionTable::pathTo(Id id) const {
    Path path;
    for (; id != none; id = parentOf(id))
        path.push_back(at(id));
    std::ranges::reverse(path);
    return path;
}

void PositionTable::clear() {
    records_.clear();
    slots_.assign(firstSlots, {});
}

Vector<PositionTable::Id> PositionTable::keepOnly(std::span<const Id> wanted) {
    slots_ = Vector<Slot>(slots_.get_allocator());
    Vector<Id> numbers(size(), none, slots_.get_allocator());
    for (Id id : wanted)
        for (; id != none && numbers[id] == none; id = parentOf(id))
            numbers[id] = id;
    Vector<Id> kept(slots_.get_allocator());
    for (Id id = 0; id < size(); ++id) {
        if (numbers[id] == none)
            continue;
        const Id parent = parentOf(id);
        numbers[id] = static_cast<Id>(kept.size());
        kept.push_back(id);
        records_.copyRow(id, numbers[id]);
        setParent(numbers[id], parent == none ? none : numbers[parent]);
    }
    records_.shrinkTo(static_cast<int>(kept.size()));
    slots_.resize(std::max(firstSlots, std::bit_ceil(2 * kept.size() + 1)));
    for (Id id = 0; id < size(); ++id)
        enter({static_cast<std::uint32_t>(hashAt(id)), id});
    return kept;
}

} // namespace skn::solver
