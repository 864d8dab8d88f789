#pragma once

#include "generator/wish.hpp"

#include <stop_token>
#include <unordered_set>

namespace skn {

/// Makes a series of levels. Each depends only on the wish and its number, unless it would be the same level
/// as an earlier one.
class Generator {
public:
    explicit Generator(Wish wish) : wish_(std::move(wish)) {}

    /// The main work, which several threads may do at once. Numbers start from 1.
    Attempt attempt(int number, const std::stop_token& stop) const;
    /// Takes the attempts in the order of their numbers, and gives another level in place of a twin.
    Attempt settle(int number, Attempt attempt, const std::stop_token& stop);

    /// So many attempts in a row have failed that the rest would too.
    bool isHopeless() const;
    /// Of all the attempts that gave no level, the one that came nearest.
    const std::optional<Attempt>& nearestMiss() const { return nearestMiss_; }
    const Wish& wish() const { return wish_; }

private:
    Attempt made(int number, bool avoidsTwins, const std::stop_token& stop) const;

    Wish wish_;
    /// Hashes of the levels' keys.
    std::unordered_set<std::size_t> made_;
    int missesInARow_ = 0;
    std::optional<Attempt> nearestMiss_;
};

} // namespace skn
