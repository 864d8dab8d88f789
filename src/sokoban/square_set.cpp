#include "sokoban/square_set.hpp"

namespace skn {
namespace {

SKN_FOR_EACH_PROCESSOR int countSharedBits(const SquareSet::Word* one, const SquareSet::Word* other,
                                           int size) {
    int count = 0;
    for (int at = 0; at < size; ++at)
        count += std::popcount(one[at] & other[at]);
    return count;
}

} // namespace

int SquareSet::countShared(const Word* packed) const {
    return countSharedBits(words_, packed, size_);
}

void SquareSet::resize(int words) {
    Word* const room = roomFor(words);
    if (size_ > wordsInPlace)
        delete[] words_;
    size_ = words;
    words_ = room;
}

} // namespace skn
