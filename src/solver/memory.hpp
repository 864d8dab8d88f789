#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

namespace skn::solver {

/// Counts what is allocated through it. It refuses nothing: a search looks at the count between its slices.
class Memory : public std::pmr::memory_resource {
public:
    /// What a part of a search uses also counts for its `whole`.
    explicit Memory(std::pmr::memory_resource* whole = std::pmr::new_delete_resource()) : whole_(whole) {}

    std::size_t used() const { return used_.load(std::memory_order_relaxed); }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        used_.fetch_add(bytes, std::memory_order_relaxed);
        return whole_->allocate(bytes, alignment);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        whole_->deallocate(block, bytes, alignment);
        used_.fetch_sub(bytes, std::memory_order_relaxed);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::pmr::memory_resource* whole_;
    std::atomic<std::size_t> used_ = 0;
};

template <class T>
using Vector = std::pmr::vector<T>;

/// Numbered rows of one length, for plain data. They lie in small blocks, so the table grows without a copy
/// or a jump in its memory, and a row never moves.
template <class T>
class Rows {
public:
    explicit Rows(Memory& memory, std::size_t length = 1, std::size_t blockBytes = 8 << 10)
        : length_(length),
          shift_(std::bit_width(blockBytes / (sizeof(T) * std::max<std::size_t>(length, 1)))),
          blocks_(&memory) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows() { shrinkTo(0); }

    int size() const { return size_; }
    T* row(int index) const { return blocks_[index >> shift_] + (index & ((1 << shift_) - 1)) * length_; }
    /// For rows of length 1.
    T& operator[](int index) const { return blocks_[index >> shift_][index & ((1 << shift_) - 1)]; }
    /// The new row is not set.
    T* addRow() {
        if (size_ >> shift_ == std::ssize(blocks_))
            blocks_.push_back(allocator().allocate(length_ << shift_));
        return row(size_++);
    }
    void add(const T& value) { *addRow() = value; }
    void copyRow(int from, int to) {
        if (from != to)
            std::copy_n(row(from), length_, row(to));
    }
    /// Gives those rows the numbers from 0. They must be in rising order. One that has not been added yet is
    /// left out.
    void keepOnly(std::span<const int> kept) {
        int size = 0;
        for (; size < std::ssize(kept) && kept[size] < size_; ++size)
            copyRow(kept[size], size);
        shrinkTo(size);
    }
    /// These two keep the memory.
    void dropLast(int count) { size_ -= count; }
    void clear() { size_ = 0; }
    void shrinkTo(int size) {
        size_ = size;
        for (; std::ssize(blocks_) << shift_ >= size + (1 << shift_); blocks_.pop_back())
            allocator().deallocate(blocks_.back(), length_ << shift_);
    }

private:
    std::pmr::polymorphic_allocator<T> allocator() const { return blocks_.get_allocator(); }

    std::size_t length_;
    int shift_;
    int size_ = 0;
    Vector<T*> blocks_;
};

/// The number that a row has after keepOnly().
inline int newNumberOf(int old, std::span<const int> kept) {
    return static_cast<int>(std::ranges::lower_bound(kept, old) - kept.begin());
}

} // namespace skn::solver
