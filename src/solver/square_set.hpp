#pragma once

#include "sokoban/squares.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <span>

namespace skn::solver {

/// Squares as bits. It never allocates, and an operation touches only the words that the level needs.
class SquareSet {
public:
    using Word = std::uint64_t;
    static constexpr int mostWords = 64;
    static constexpr int mostSquares = 64 * mostWords;

    explicit SquareSet(int words = 0) : size_(words) {
        fill([](int) { return Word{0}; });
    }
    explicit SquareSet(std::span<const Word> words) : size_(static_cast<int>(words.size())) {
        fill([&](int at) { return words[at]; });
    }
    SquareSet(const SquareSet& other) : SquareSet(other.words()) {}
    SquareSet&
    operator=(const SquareSet& other) { // NOLINT(bugprone-unhandled-self-assignment): it copies in place
        size_ = other.size_;
        return fill([&](int at) { return other.words_[at]; });
    }
    ~SquareSet() = default;

    std::span<const Word> words() const { return {words_.data(), static_cast<std::size_t>(size_)}; }
    std::span<Word> words() { return {words_.data(), static_cast<std::size_t>(size_)}; }

    bool has(Square square) const { return (words_[square >> 6] >> (square & 63) & 1) != 0; }
    void add(Square square) { words_[square >> 6] |= Word{1} << (square & 63); }
    void remove(Square square) { words_[square >> 6] &= ~(Word{1} << (square & 63)); }
    void move(Square from, Square to) {
        remove(from);
        add(to);
    }
    SquareSet with(Square square) const {
        SquareSet set = *this;
        set.add(square);
        return set;
    }
    SquareSet without(Square square) const {
        SquareSet set = *this;
        set.remove(square);
        return set;
    }

    /// All words laid over each other. A subset's is a subset, which rules most others out in one step.
    Word folded() const {
        return anyBits([&](int at) { return words_[at]; });
    }
    bool isEmpty() const { return folded() == 0; }
    bool meets(const SquareSet& other) const {
        return anyBits([&](int at) { return words_[at] & other.words_[at]; }) != 0;
    }
    bool isWithin(const SquareSet& other) const {
        return anyBits([&](int at) { return words_[at] & ~other.words_[at]; }) == 0;
    }
    bool operator==(const SquareSet& other) const {
        return anyBits([&](int at) { return words_[at] ^ other.words_[at]; }) == 0;
    }
    int count() const { return countShared(*this); }
    int countShared(const SquareSet& other) const;
    Square first() const { return isEmpty() ? noSquare : *begin(); }

    SquareSet& operator|=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] | other.words_[at]; });
    }
    SquareSet& operator&=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] & other.words_[at]; });
    }
    SquareSet& operator-=(const SquareSet& other) {
        return fill([&](int at) { return words_[at] & ~other.words_[at]; });
    }
    SquareSet operator|(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] | other.words_[at]; }};
    }
    SquareSet operator&(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] & other.words_[at]; }};
    }
    SquareSet operator-(const SquareSet& other) const {
        return {size_, [&](int at) { return words_[at] & ~other.words_[at]; }};
    }

    /// Every square moved by an offset, which is not 0 and less than 64 either way.
    SquareSet shifted(int offset) const {
        if (offset > 0)
            return {size_, [&](int at) {
                        return words_[at] << offset | (at > 0 ? words_[at - 1] >> (64 - offset) : 0);
                    }};
        return {size_, [&](int at) {
                    return words_[at] >> -offset | (at + 1 < size_ ? words_[at + 1] << (64 + offset) : 0);
                }};
    }

    /// Grows the set through `open`, in a layout whose rows are `stride` apart.
    void flood(const SquareSet& open, int stride);

    class Iterator {
    public:
        explicit Iterator(const SquareSet& set) : set_(set) { skipEmptyWords(); }
        Square operator*() const { return 64 * word_ + std::countr_zero(bits_); }
        void operator++() {
            bits_ &= bits_ - 1;
            skipEmptyWords();
        }
        bool operator!=(std::default_sentinel_t) const { return bits_ != 0; }

    private:
        void skipEmptyWords() {
            while (bits_ == 0 && word_ + 1 < set_.size_)
                bits_ = set_.words_[++word_];
        }

        const SquareSet& set_;
        int word_ = -1;
        Word bits_ = 0;
    };
    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

private:
    template <class WordAt>
    SquareSet(int size, WordAt wordAt) : size_(size) {
        fill(wordAt);
    }

    // The empty asm keeps these loops from becoming calls of memcpy or vector code, whose set-up costs more
    // than the few words do.
    template <class WordAt>
    SquareSet& fill(WordAt wordAt) {
        for (int at = 0, size = size_; at < size; ++at) {
            words_[at] = wordAt(at);
            asm("");
        }
        return *this;
    }

    template <class WordAt>
    Word anyBits(WordAt wordAt) const {
        Word bits = 0;
        for (int at = 0; at < size_; ++at) {
            bits |= wordAt(at);
            asm("");
        }
        return bits;
    }

    int size_;
    std::array<Word, mostWords> words_; ///< Only the first `size_` are ever set.
};

} // namespace skn::solver
