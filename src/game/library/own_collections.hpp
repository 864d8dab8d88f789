#pragma once

#include "generator/wish.hpp"
#include "io/result.hpp"
#include "levels/level.hpp"

#include <QDate>

#include <stop_token>

namespace skn {

/// A level file in the user's data folder, to which the game adds.
struct OwnCollection {
    const char* name;
    const char* title;

    QString path() const;
    /// Adds those levels whose boards it lacks, and gives the number that the first has in it.
    Result<int> add(const Collection& more) const;
};

inline constexpr OwnCollection pastedLevels{"pasted", QT_TR_NOOP("Pasted levels")};
inline constexpr OwnCollection newLevels{"new", QT_TR_NOOP("New levels")};
inline constexpr OwnCollection dailyLevels{"daily", QT_TR_NOOP("Levels of the day")};
inline constexpr std::array ownCollections{pastedLevels, newLevels, dailyLevels};

/// Their titles are stored in English, and shown in the player's language.
QString shownCollectionTitle(const QString& title);

/// The middle one of the hardest few of these difficulties, so that one lucky level does not set it. In
/// tenths.
int difficultyReached(std::vector<int> solvedTenths);
/// As near to that difficulty as a few seconds allow. Nothing only if it is stopped.
std::optional<Level> newLevelAt(int tenths, std::uint64_t seed, const std::stop_token& stop);
/// It depends on the date alone, which is its title. Monday's is the easiest, and Sunday's the hardest.
std::optional<Level> levelOfTheDay(QDate date, const std::stop_token& stop);

} // namespace skn
