#include "game/library/shelf.hpp"

#include <algorithm>

namespace skn {

Shelf::Sample Shelf::Sample::of(const Board& board, const QString& key) {
    return {key, QByteArray::fromStdString(fmt::format("{}", fmt::join(board.rows(), "\n")))};
}

Board Shelf::Sample::board() const {
    std::vector<std::string> lines;
    for (const QByteArray& row : rows.split('\n'))
        lines.push_back(row.toStdString());
    return Board::fromRows(lines);
}

int Shelf::solvedAmong(const QSet<QString>& solved) const {
    return static_cast<int>(
        std::ranges::count_if(keys, [&](const QString& key) { return solved.contains(key); }));
}

std::optional<std::pair<int, int>> Shelf::difficultyRange(const Difficulties& rated) const {
    std::vector<int> tenths;
    if (hasNotedDifficulty()) {
        for (const auto& noted : notedDifficulties)
            tenths.push_back(noted.second);
    } else {
        for (const Sample& sample : samples) {
            if (!rated.contains(sample.key))
                return std::nullopt;
            if (const std::optional<Difficulty> difficulty = rated[sample.key])
                tenths.push_back(difficulty->tenths);
        }
    }
    if (tenths.empty())
        return std::nullopt;
    const auto ends = std::minmax_element(tenths.begin(), tenths.end());
    return std::pair(*ends.first, *ends.second);
}

LibraryTotals LibraryTotals::of(std::span<const Shelf> shelves, const QSet<QString>& solved) {
    LibraryTotals totals;
    QSet<QStringView> seen;
    for (const Shelf& shelf : shelves) {
        bool isFinished = !shelf.keys.isEmpty();
        for (const QString& key : shelf.keys) {
            const bool isSolved = solved.contains(key);
            isFinished = isFinished && isSolved;
            seen.insert(key);
            if (seen.size() > totals.levels) {
                ++totals.levels;
                totals.solved += isSolved ? 1 : 0;
            }
        }
        totals.finishedCollections += isFinished ? 1 : 0;
    }
    return totals;
}

std::vector<int> solvedDifficulties(std::span<const Shelf> shelves, const QSet<QString>& solved,
                                    const Difficulties& rated) {
    QHash<QString, int> known;
    for (const QString& key : solved)
        if (const std::optional<Difficulty> difficulty = rated.value(key))
            known[key] = difficulty->tenths;
    for (const Shelf& shelf : shelves)
        for (const auto& [key, tenths] : shelf.notedDifficulties)
            if (solved.contains(key))
                known[key] = tenths;
    return {known.begin(), known.end()};
}

} // namespace skn
