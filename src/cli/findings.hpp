#pragma once

#include "levels/level.hpp"
#include "rating/rating.hpp"

#include <unordered_map>

namespace skn {

/// Finds levels in a collection that may have been edited since they were read from it.
class LevelFinder {
public:
    explicit LevelFinder(const Collection& collection) : levels_(collection.levels) {}

    /// The index of the level with that board. Of several, it is the one in the level's old place, or else
    /// the first. If there is none, a turned or redecorated one will do.
    std::optional<std::size_t> find(const Level& level);

private:
    const std::vector<Level>& levels_;
    /// Made when a level is first not in its old place.
    std::unordered_map<std::string, std::vector<std::size_t>> indicesOfKey_;
};

/// A solution or a rating of a level of the input.
struct Finding {
    const Level* level = nullptr;
    Moves moves;
    /// A longer one of this run, which it takes the place of.
    Moves supersedes;
    std::optional<Rating> rating;
};

enum class Addition { Added, AlreadyHeld, LevelIsGone };

/// Adds the solutions that the collection lacks, notes the ratings, and says what became of each.
std::vector<Addition> addFindings(Collection& collection, std::span<const Finding> findings);
/// Adds the levels, saved moves and notes on the collection that it lacks of `input`.
void addWhatIsMissing(Collection& collection, const Collection& input);

/// Whether the collection is one that solutions of `input` belong in: it has one of those levels, or is
/// itself a file of the solver's results.
bool takesSolutionsOf(const Collection& collection, const Collection& input);

} // namespace skn
