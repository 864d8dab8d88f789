#include "solver/deadlocks/patterns.hpp"

namespace skn::solver {
namespace {

/// Looking through this many costs about as much as the rest of a move does.
constexpr std::size_t longestScan = 2048;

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

PatternLog::PatternLog(const Layout& layout, Memory& memory, std::size_t mostBytes)
    // With its entries in an index, a pattern takes about 200 bytes more.
    : room_(mostBytes / (24 * layout.wordCount() + 200)), packed_(memory, 3 * layout.wordCount()) {}

void PatternLog::add(const Pattern& pattern) {
    const Lock lock(mutex_);
    if (static_cast<std::size_t>(packed_.size()) >= room_)
        return;
    SquareSet::Word* row = packed_.addRow();
    for (const SquareSet* set : {&pattern.boxes, &pattern.zone, &pattern.empty}) {
        set->packInto(row);
        row += set->wordCount();
    }
}

void PatternLog::readOn(Vector<const SquareSet::Word*>& known) {
    const Lock lock(mutex_);
    while (std::ssize(known) < packed_.size())
        known.push_back(packed_.row(static_cast<int>(known.size())));
}

Patterns::Patterns(const Layout& layout, PatternLog& log, Memory& memory, Work& work)
    : layout_(layout), log_(log), memory_(memory),
      work_(work), all_{Vector<Word>(&memory), Vector<const Word*>(&memory)} {}

void Patterns::add(const Pattern& pattern) {
    newestBoxes_ = pattern.boxes;
    log_.add(pattern);
    catchUp();
}

void Patterns::catchUp() {
    log_.readOn(all_.patterns);
    while (!all_.patterns.empty() && std::ssize(bySquare_) < layout_.size())
        bySquare_.push_back({Vector<Word>(&memory_), Vector<const Word*>(&memory_)});
    for (std::size_t number = all_.folded.size(); number < all_.patterns.size(); ++number) {
        const SquareSet boxes(layout_.wordCount(), all_.patterns[number]);
        all_.folded.push_back(boxes.folded());
        for (const Square box : boxes) {
            Index& index = bySquare_[box];
            const bool isFull = index.folded.size() == longestScan;
            if (!isFull) {
                index.folded.emplace_back();
                index.patterns.emplace_back();
            }
            // Those that match move to the front, so a full index gives up one of its second half.
            const std::size_t place = index.folded.size() - 1 - (isFull ? number % (longestScan / 2) : 0);
            index.folded[place] = boxes.folded();
            index.patterns[place] = all_.patterns[number];
        }
    }
}

bool Patterns::matchAt(const Position& position, Square box, Kind kind) {
    if (bySquare_.empty())
        return false;
    Index& index = bySquare_[box];
    const std::size_t at = find(index, 0, position, kind);
    if (at == index.folded.size())
        return false;
    std::swap(index.folded[at], index.folded[at / 2]);
    std::swap(index.patterns[at], index.patterns[at / 2]);
    return true;
}

bool Patterns::matchSince(const Position& position, int known, Kind kind) {
    const std::size_t size = all_.folded.size();
    return known < count() && find(all_, std::max<std::size_t>(known, size - std::min(size, longestScan)),
                                   position, kind) < size;
}

std::size_t Patterns::find(const Index& index, std::size_t first, const Position& position, Kind kind) const {
    const Word* boxes = position.boxes.packed();
    const int words = position.boxes.wordCount();
    const Word bits = position.boxes.folded();
    const std::size_t size = index.folded.size();
    std::size_t at = first;
    for (; at < size && (at = nextSubset(index.folded.data(), at, size, bits)) < size; ++at) {
        const Word* pattern = index.patterns[at];
        Word faults = 0;
        for (int word = 0; word < words; ++word)
            faults |= pattern[word] & ~boxes[word];
        work_ += 2;
        if (faults != 0 || !SquareSet::has(pattern + words, position.man))
            continue;
        for (int word = 0; word < words; ++word)
            faults |= pattern[2 * words + word] & (kind == All ? boxes[word] : ~Word{0});
        if (faults == 0)
            break;
    }
    work_ += 1 + static_cast<Work>(at - first) / 32;
    return at;
}

} // namespace skn::solver
