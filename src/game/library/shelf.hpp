#pragma once

#include "game/difficulty.hpp"
#include "game/library/sources.hpp"
#include "sokoban/board.hpp"

#include <QSet>

namespace skn {

/// What the library knows of a collection without opening it.
struct Shelf {
    /// A level that stands for the others, in its picture and its difficulty.
    struct Sample {
        QString key;
        QByteArray rows;

        static Sample of(const Board& board, const QString& key);
        Board board() const;
    };
    static constexpr qsizetype mostSamples = 5;

    /// What loadLevels() takes.
    QString address;
    LibrarySource source;
    QString title;
    QString author;
    /// ProgressStore::keyOf() each level.
    QStringList keys;
    /// In tenths, by key, for the levels that have it as a note.
    QList<std::pair<QString, int>> notedDifficulties;
    /// Spread evenly over the levels, from the first to the last.
    QList<Sample> samples;
    /// Why it cannot be opened just now. The rest is then as it was last seen.
    std::optional<Diagnostic> fault;

    int solvedAmong(const QSet<QString>& solved) const;
    /// The easiest and the hardest in tenths, by the notes if half of the levels have one, or else by the
    /// samples. Nothing while one of those is unrated.
    std::optional<std::pair<int, int>> difficultyRange(const Difficulties& rated) const;
    bool hasNotedDifficulty() const { return 2 * notedDifficulties.size() >= keys.size(); }
};

/// A level counts once, however many collections have it.
struct LibraryTotals {
    int levels = 0;
    int solved = 0;
    int finishedCollections = 0;

    static LibraryTotals of(std::span<const Shelf> shelves, const QSet<QString>& solved);
};

/// The difficulties, in tenths, of those solved levels that have a known one.
std::vector<int> solvedDifficulties(std::span<const Shelf> shelves, const QSet<QString>& solved,
                                    const Difficulties& rated);

} // namespace skn
