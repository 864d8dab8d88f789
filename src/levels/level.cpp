#include "levels/level.hpp"

#include "io/message.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {

SavedMoves::Purpose SavedMoves::purpose() const {
    // The first of these words decides: "Snapshot before the solution" is a snapshot.
    static const QRegularExpression word(
        R"((solution)|snapshot|saved? ?(?:game|position)|(?:quick|auto) ?save|^saved?[\s\d/]*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch found = word.match(name); found.hasMatch())
        return found.capturedLength(1) > 0 ? Purpose::Solution : Purpose::Position;
    return played < std::ssize(lurd) ? Purpose::Position : Purpose::Unsaid;
}

bool SavedMoves::canBeResumed() const {
    return allLegal && (!solves || played < std::ssize(lurd)) && purpose() == Purpose::Position;
}

const SavedMoves* Level::savedGame() const {
    // Other programs keep the game in progress under this heading, beside any number of snapshots.
    auto found = std::ranges::find_if(saves, [](const SavedMoves& save) {
        return save.name.startsWith("SaveGame", Qt::CaseInsensitive) && save.canBeResumed();
    });
    if (found == saves.end())
        found = std::ranges::find_if(saves, &SavedMoves::canBeResumed);
    return found == saves.end() ? nullptr : &*found;
}

bool Level::hasOtherRules() const {
    static const QRegularExpression rule(R"(^[ \t;]*(box|goal)[ _-]?order[ \t:=]*\d)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    const auto statesRule = [](const QString& text) { return !text.isEmpty() && text.contains(rule); };
    return statesRule(notes) || std::ranges::any_of(saves, statesRule, &SavedMoves::notes);
}

SavedMoves SavedMoves::solution(const Moves& moves, const QString& credit) {
    const Score score = scoreOf(moves);
    return {.lurd = toLurd(moves),
            .played = score.moves,
            .score = score,
            .allLegal = true,
            .solves = true,
            .name = qformat("Solution {}/{} {}", score.moves, score.pushes, credit).trimmed()};
}

Collection withoutSaves(Collection collection) {
    for (Level& level : collection.levels)
        level.saves.clear();
    return collection;
}

void appendLines(QString& text, const QString& more) {
    if (!more.isEmpty())
        text += text.isEmpty() ? more : '\n' + more;
}

} // namespace skn
