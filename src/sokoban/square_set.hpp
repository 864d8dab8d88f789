#pragma once

#include "sokoban/processor.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <span>

namespace skn {

/// A cell as a SquareGrid numbers it.
using Square = int;
inline constexpr Square noSquare = -1;

/// Squares as bits. An operation touches only the words that the level needs, and only the sets of a very
/// large level allocate.
class SquareSet {
public:
    using Word = std::uint64_t;

    SKN_INLINE explicit SquareSet(int words = 0) : SquareSet(words, [](int) { return Word{0}; }) {}
    template <std::invocable<int> WordAt>
    SKN_INLINE SquareSet(int words, WordAt wordAt) : size_(words), words_(roomFor(words)) {
        fill(wordAt);
    }
    SKN_INLINE SquareSet(int words, const Word* packed)
        : SquareSet(words, [=](int at) { return packed[at]; }) {}
    SKN_INLINE SquareSet(const SquareSet& other) : SquareSet(other.size_, other.packed()) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies in place
    SKN_INLINE SquareSet& operator=(const SquareSet& other) {
        if (size_ != other.size_)
            resize(other.size_);
        return fill([&](int at) { return other.words_[at]; });
    }
    SKN_INLINE ~SquareSet() {
        if (size_ > wordsInPlace) [[unlikely]]
            delete[] words_;
    }

    int wordCount() const { return size_; }
    const Word* packed() const { return words_; }
    Word* packed() { return words_; }
    void packInto(Word* words) const { std::copy_n(words_, size_, words); }

    static bool has(const Word* packed, Square square) {
        return (packed[square >> 6] >> (square & 63) & 1) != 0;
    }
    bool has(Square square) const { return has(words_, square); }
    void add(Square square) { words_[square >> 6] |= Word{1} << (square & 63); }
    void remove(Square square) { words_[square >> 6] &= ~(Word{1} << (square & 63)); }
    void move(Square from, Square to) {
        remove(from);
        add(to);
    }
    SKN_INLINE SquareSet with(Square square) const {
        SquareSet set = *this;
        set.add(square);
        return set;
    }
    SKN_INLINE SquareSet without(Square square) const {
        SquareSet set = *this;
        set.remove(square);
        return set;
    }

    /// All words laid over each other. A subset's is a subset, which rules most others out in one step.
    SKN_INLINE Word folded() const {
        return anyBits([&](int at) { return words_[at]; });
    }
    SKN_INLINE bool isEmpty() const { return folded() == 0; }
    SKN_INLINE bool meets(const SquareSet& other) const {
        return anyBits([&](int at) { return words_[at] & other.words_[at]; }) != 0;
    }
    SKN_INLINE bool isWithin(const SquareSet& other) const {
        return anyBits([&](int at) { return words_[at] & ~other.words_[at]; }) == 0;
    }
    SKN_INLINE bool equals(const Word* packed) const {
        return anyBits([&](int at) { return words_[at] ^ packed[at]; }) == 0;
    }
    SKN_INLINE bool operator==(const SquareSet& other) const { return equals(other.words_); }
    int count() const { return countShared(words_); }
    int countShared(const SquareSet& other) const { return countShared(other.words_); }
    int countShared(const Word* packed) const;
    SKN_INLINE Square first() const {
        for (int at = 0; at < size_; ++at)
            if (words_[at] != 0)
                return 64 * at + std::countr_zero(words_[at]);
        return noSquare;
    }
    static Word hashOf(const Word* packed, int words, Word seed) {
        constexpr Word goldenRatio = 0x9E3779B97F4A7C15;
        Word hash = seed * goldenRatio;
        for (int at = 0; at < words; ++at) {
            hash = (hash ^ packed[at]) * goldenRatio;
            hash ^= hash >> 29;
        }
        hash *= goldenRatio;
        return hash ^ hash >> 32;
    }
    Word hash(Word seed = 1) const { return hashOf(words_, size_, seed); }

    SKN_INLINE SquareSet& operator|=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] | other.words_[at]; });
    }
    SKN_INLINE SquareSet& operator&=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] & other.words_[at]; });
    }
    SKN_INLINE SquareSet& operator-=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] & ~other.words_[at]; });
    }
    SKN_INLINE SquareSet operator|(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] | other.words_[at]; }};
    }
    SKN_INLINE SquareSet operator&(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] & other.words_[at]; }};
    }
    SKN_INLINE SquareSet operator-(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] & ~other.words_[at]; }};
    }

    class Iterator {
    public:
        SKN_INLINE explicit Iterator(const SquareSet& set) : set_(set) { skipEmptyWords(); }
        Square operator*() const { return 64 * word_ + std::countr_zero(bits_); }
        SKN_INLINE void operator++() {
            bits_ &= bits_ - 1;
            skipEmptyWords();
        }
        bool operator!=(std::default_sentinel_t) const { return bits_ != 0; }

    private:
        SKN_INLINE void skipEmptyWords() {
            while (bits_ == 0 && word_ + 1 < set_.size_)
                bits_ = set_.words_[++word_];
        }

        const SquareSet& set_;
        int word_ = -1;
        Word bits_ = 0;
    };
    SKN_INLINE Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

private:
    /// Enough for a level of 40 by 32.
    static constexpr int wordsInPlace = 22;

    SKN_INLINE Word* roomFor(int words) {
        if (words > wordsInPlace) [[unlikely]]
            return new Word[words];
        return inPlace_.data();
    }
    void resize(int words);

    // The empty asm keeps these loops from becoming calls of memcpy or vector code, whose set-up costs more
    // than the few words do.
    template <class WordAt>
    SKN_INLINE SquareSet& fill(WordAt wordAt) {
        for (int at = 0, size = size_; at < size; ++at) {
            words_[at] = wordAt(at);
            asm("");
        }
        return *this;
    }

    template <class WordAt>
    SKN_INLINE Word anyBits(WordAt wordAt) const {
        Word bits = 0;
        for (int at = 0; at < size_; ++at) {
            bits |= wordAt(at);
            asm("");
        }
        return bits;
    }

    int size_;
    Word* words_;
    std::array<Word, wordsInPlace> inPlace_; ///< Only the first `size_` are ever set.
};

} // namespace skn
