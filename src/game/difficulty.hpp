#pragma once

#include "rating/rating.hpp"

#include <QHash>

namespace skn {

struct Difficulty {
    int tenths = 0;
    bool isLowerBound = false;

    /// Nothing for a level that cannot be solved.
    static std::optional<Difficulty> of(const Rating& rating) {
        return rating.tenths ? std::optional(Difficulty{*rating.tenths, !rating.isSolved()}) : std::nullopt;
    }
    friend bool operator==(Difficulty, Difficulty) = default;
};

/// By ProgressStore::keyOf(), for the levels that have been rated.
using Difficulties = QHash<QString, std::optional<Difficulty>>;

} // namespace skn
