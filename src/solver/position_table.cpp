#include "solver/position_table.hpp"

namespace skn::solver {
namespace {

constexpr std::size_t firstSlots = 256;

} // namespace

PositionTable::PositionTable(const Layout& layout, Budget& budget)
    : words_(layout.floor().words().size()), records_(&budget), slots_(firstSlots, &budget) {}

std::uint32_t PositionTable::hashOf(const Position& position) {
    constexpr Word oddConstant = 0x9E3779B97F4A7C15;
    Word hash = position.man * oddConstant;
    for (const Word word : position.boxes.words()) {
        hash = (hash ^ word) * oddConstant;
        hash ^= hash >> 29;
    }
    return static_cast<std::uint32_t>(hash * oddConstant >> 32);
}

// Whole positions are compared, so a clash of hashes can never make a verdict wrong.
std::size_t PositionTable::slotOf(const Position& position, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
        const Slot slot = slots_[at];
        if (slot.id == none)
            return at;
        if (slot.hash == hash && static_cast<Square>(recordOf(slot.id)[words_]) == position.man &&
            SquareSet({recordOf(slot.id), words_}) == position.boxes)
            return at;
    }
}

std::pair<PositionTable::Id, bool> PositionTable::insert(const Position& position, Id parent) {
    const std::uint32_t hash = hashOf(position);
    Slot& slot = slots_[slotOf(position, hash)];
    if (slot.id != none)
        return {slot.id, false};
    for (const Word word : position.boxes.words())
        records_.push_back(word);
    records_.push_back(static_cast<Word>(parent) << 32 | static_cast<std::uint32_t>(position.man));
    slot = {hash, size_++};
    if (2 * static_cast<std::size_t>(size_) > slots_.size())
        grow();
    return {size_ - 1, true};
}

void PositionTable::grow() {
    Vector<Slot> larger(2 * slots_.size(), slots_.get_allocator());
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : slots_) {
        if (slot.id == none)
            continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].id != none)
            at = (at + 1) & mask;
        larger[at] = slot;
    }
    slots_ = std::move(larger);
}

Position PositionTable::at(Id id) const {
    return {SquareSet({recordOf(id), words_}), static_cast<Square>(recordOf(id)[words_])};
}

void PositionTable::setParent(Id id, Id parent) {
    Word& last = records_[static_cast<std::size_t>(id) * (words_ + 1) + words_];
    last = static_cast<Word>(parent) << 32 | static_cast<std::uint32_t>(last);
}

std::vector<Position> PositionTable::pathFrom(Id id) const {
    std::vector<Position> path;
    for (; id != none; id = parentOf(id))
        path.push_back(at(id));
    return path;
}

void PositionTable::clear() {
    size_ = 0;
    records_.clear();
    slots_.assign(firstSlots, {});
}

} // namespace skn::solver
