#include "solver/square_set.hpp"

#include "solver/processor.hpp"

namespace skn::solver {
namespace {

using Word = SquareSet::Word;

/// Spreads the bits as far as they go within one word.
Word floodedWord(Word bits, Word open, int stride) {
    for (Word before = 0; bits != before;) {
        before = bits;
        // A carry runs along a whole row of open squares at once.
        bits |= ((open + bits) ^ open) & open;
        bits |= (bits >> 1 | bits << stride | bits >> stride) & open;
        bits |= (bits >> 1 | bits << stride | bits >> stride) & open;
    }
    return bits;
}

// A word is looked at again only when a neighbour has passed it something new.
SKN_FOR_EACH_PROCESSOR void floodWords(Word* words, const Word* open, int size, int stride) {
    Word pending = 0;
    for (int at = 0; at < size; ++at)
        pending |= Word{words[at] != 0} << at;
    const auto pass = [&](int to, Word bits) {
        const Word fresh = bits & open[to] & ~words[to];
        words[to] |= fresh;
        pending |= Word{fresh != 0} << to;
    };
    while (pending != 0) {
        const int at = std::countr_zero(pending);
        pending &= pending - 1;
        const Word bits = words[at] = floodedWord(words[at], open[at], stride);
        if (at + 1 < size)
            pass(at + 1, bits >> 63 | bits >> (64 - stride));
        if (at > 0)
            pass(at - 1, bits << 63 | bits << (64 - stride));
    }
}

SKN_FOR_EACH_PROCESSOR int countSharedBits(const Word* one, const Word* other, int size) {
    int count = 0;
    for (int at = 0; at < size; ++at)
        count += std::popcount(one[at] & other[at]);
    return count;
}

} // namespace

void SquareSet::flood(const SquareSet& open, int stride) {
    *this &= open;
    floodWords(words_.data(), open.words_.data(), size_, stride);
}

int SquareSet::countShared(const SquareSet& other) const {
    return countSharedBits(words_.data(), other.words_.data(), size_);
}

} // namespace skn::solver
