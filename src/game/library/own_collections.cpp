#include "game/library/own_collections.hpp"

#include "game/level_figures.hpp"
#include "generator/generator.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "levels/level_document.hpp"
#include "levels/sok_writer.hpp"
#include "sokoban/identity.hpp"

#include <algorithm>
#include <unordered_map>

namespace skn {
namespace {

/// As the level with this number in a collection that is not its own.
Level adopted(Level level, const Collection& from, int number) {
    level.line = 0;
    level.number = number;
    if (level.title.isEmpty() || isNumeral(level.title))
        level.title = from.title.isEmpty() ? QString::number(number) : from.title + ' ' + level.title;
    return level;
}

} // namespace

QString OwnCollection::path() const {
    return qformat("{}/levels/{}.sok", userDataFolder(), name);
}

Result<int> OwnCollection::add(const Collection& more) const {
    int first = 0;
    SKN_CHECK(updateFile(path(), [&](const QByteArray& bytes) -> Result<QByteArray> {
        Diagnostics ignored;
        SKN_TRY(document,
                bytes.isEmpty() ? LevelDocument() : LevelDocument::open(bytes, {}, path(), ignored));
        std::vector<Level>& levels = document.collection.levels;
        if (bytes.isEmpty())
            document.collection.title = title;
        std::unordered_map<std::string, int> numbers;
        for (const Level& level : levels)
            numbers.emplace(identityOf(level.board), level.number);
        first = 0;
        // They may hold the licence.
        QString notes = more.notes;
        for (const Level& level : more.levels) {
            if (!level.fault.empty())
                continue;
            const auto [known, isNew] = numbers.emplace(identityOf(level.board), std::ssize(levels) + 1);
            if (isNew) {
                levels.push_back(adopted(level, more, known->second));
                appendLines(levels.back().notes, std::exchange(notes, {}));
            }
            first = first == 0 ? known->second : first;
        }
        if (first == 0)
            return fail(Code::NoLevels, {}, i18n("there is no level that can be read"));
        return document.bytes(LevelFormat::Sok, path(), ignored);
    }));
    return first;
}

QString shownCollectionTitle(const QString& title) {
    for (const OwnCollection& own : ownCollections)
        if (title == own.title)
            return translated(own.title);
    return title;
}

int difficultyReached(std::vector<int> solvedTenths) {
    constexpr int ofABeginner = 10;
    constexpr std::size_t counted = 5;
    std::ranges::sort(solvedTenths, std::greater());
    solvedTenths.resize(std::min(solvedTenths.size(), counted));
    return solvedTenths.empty() ? ofABeginner : std::max(ofABeginner, solvedTenths[solvedTenths.size() / 2]);
}

std::optional<Level> newLevelAt(int tenths, std::uint64_t seed, const std::stop_token& stop) {
    // Past this the generator needs far more than a player would wait.
    constexpr int hardestMade = 80;
    constexpr int lowering = 3;
    tenths = std::min(tenths, hardestMade);
    for (int number = 1; !stop.stop_requested(); ++number) {
        const Generator generator({.difficulty = DifficultyRange::around(tenths), .seed = seed});
        if (const Attempt attempt = generator.attempt(number, stop); attempt.level && !stop.stop_requested())
            return levelOf(*attempt.level, {});
        tenths = std::max(tenths - lowering, 10);
    }
    return std::nullopt;
}

std::optional<Level> levelOfTheDay(QDate date, const std::stop_token& stop) {
    std::optional<Level> level = newLevelAt(20 + 6 * date.dayOfWeek(), date.toJulianDay(), stop);
    if (level)
        level->title = date.toString(Qt::ISODate);
    return level;
}

} // namespace skn
