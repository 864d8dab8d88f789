#include "solver/deadlocks/patterns.hpp"

#include "solver/processor.hpp"

namespace skn::solver {
namespace {

/// The first place from `at` on whose bits are all among `bits`, or `size`.
SKN_FOR_EACH_PROCESSOR std::size_t nextSubset(const SquareSet::Word* folded, std::size_t at, std::size_t size,
                                              SquareSet::Word bits) {
    constexpr std::size_t block = 16;
    // Nearly all fail, so whole blocks are passed over in vector code.
    for (; at + block <= size; at += block) {
        SquareSet::Word found = 0;
        for (std::size_t each = 0; each < block; ++each)
            found += (folded[at + each] & ~bits) == 0 ? 1 : 0;
        if (found != 0)
            break;
    }
    while (at < size && (folded[at] & ~bits) != 0)
        ++at;
    return at;
}

} // namespace

Patterns::Patterns(const Layout& layout, Budget& budget)
    : packed_(&budget), all_{Vector<SquareSet::Word>(&budget), Vector<std::uint32_t>(&budget)} {
    for (int square = 0; square < layout.size(); ++square)
        bySquare_.push_back({Vector<SquareSet::Word>(&budget), Vector<std::uint32_t>(&budget)});
}

void Patterns::add(const Pattern& pattern) {
    const auto first = static_cast<std::uint32_t>(packed_.size());
    for (const SquareSet* set : {&pattern.boxes, &pattern.zone, &pattern.empty})
        packed_.insert(packed_.end(), set->words().begin(), set->words().end());
    const auto enter = [&](Index& index) {
        index.firstWords.push_back(first);
        index.folded.push_back(pattern.boxes.folded());
    };
    newestBoxes_ = pattern.boxes;
    enter(all_);
    for (const Square box : pattern.boxes)
        enter(bySquare_[box]);
}

bool Patterns::match(const Index& index, const Position& position, Kind kind) const {
    const std::span<const SquareSet::Word> boxes = position.boxes.words();
    const SquareSet::Word bits = position.boxes.folded();
    const std::size_t size = index.folded.size();
    for (std::size_t at = 0; size > 0 && (at = nextSubset(index.folded.data(), at, size, bits)) < size;
         ++at) {
        const SquareSet::Word* pattern = &packed_[index.firstWords[at]];
        SquareSet::Word faults = ~pattern[boxes.size() + position.man / 64] >> position.man % 64 & 1;
        for (std::size_t word = 0; word < boxes.size() && faults == 0; ++word)
            faults = (pattern[word] & ~boxes[word]) |
                     (pattern[2 * boxes.size() + word] & (kind == All ? boxes[word] : ~SquareSet::Word{0}));
        if (faults == 0)
            return true;
    }
    return false;
}

} // namespace skn::solver
