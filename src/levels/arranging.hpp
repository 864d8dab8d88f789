#pragma once

#include "levels/level.hpp"

namespace skn {

/// All the levels as one collection, numbered anew. Its notes hold the title, author and notes of each part,
/// and its remarks theirs.
Collection merged(std::vector<Collection> parts);

/// Sorts as a title should, with 9 before 10. Unlike QCollator, it is the same everywhere.
QString naturalKeyOf(const QString& title);

enum class LevelOrder {
    Title, ///< Without regard to case, and with 9 before 10.
    Size,  ///< Width times height.
    Boxes,
};

/// Levels that rank the same keep their order. Numbers stay.
void sortLevels(std::vector<Level>& levels, LevelOrder order);
/// By one number for each, the lowest first.
void sortLevels(std::vector<Level>& levels, std::span<const int> ranks);

} // namespace skn
