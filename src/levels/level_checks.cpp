#include "levels/level_checks.hpp"

#include "levels/duplicates.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

void checkMoves(const Level& level, const SavedMoves& save, const QString& file, Diagnostics& diagnostics) {
    const bool meantToSolve = save.purpose() == SavedMoves::Purpose::Solution;
    // Reverse play is not replayed.
    if (save.solves || save.lurd.starts_with('[') || (save.allLegal && !meantToSolve))
        return;
    const std::size_t legal = replay(level.board, save.lurd).moves.size();
    const QString cause = save.allLegal
                              ? i18n("the moves are legal, but do not end with every box pushed onto a goal")
                              : i18n("move {} ({}) is illegal", legal + 1, save.lurd[legal]);
    if (meantToSolve)
        diagnostics.error(
            Code::NotASolution, {file, save.line},
            save.name.isEmpty()
                ? i18n("a block of moves does not solve level {}: {}", level.number, cause)
                : i18n("{} does not solve level {}: {}", quoted(save.name), level.number, cause));
    else
        diagnostics.warn(
            Code::NotASolution, {file, save.line},
            save.name.isEmpty()
                ? i18n("a block of moves cannot be played on level {}: {}", level.number, cause)
                : i18n("{} cannot be played on level {}: {}", quoted(save.name), level.number, cause));
}

} // namespace

void checkLevels(const Collection& collection, Diagnostics& diagnostics) {
    const std::vector<std::size_t> firsts = firstSameLevels(collection.levels);
    for (const Level& level : collection.levels) {
        const Place place{collection.file, level.line};
        if (const Level& first = collection.levels[firsts[level.number - 1]]; &first != &level)
            diagnostics.warn(Code::DuplicateLevel, place,
                             i18n("level {} ({}) is the same as level {} ({}) on line {}", level.number,
                                  quoted(level.title), first.number, quoted(first.title), first.line));
        // No moves solve a level that cannot be played, so those are not listed too.
        if (!level.problems().empty()) {
            diagnostics.error(Code::Unplayable, place,
                              i18n("level {} cannot be played: {}", level.number, whyUnplayable(level)));
            continue;
        }
        if (level.board.allBoxesOnGoals())
            diagnostics.warn(
                Code::StartsSolved, place,
                i18n("level {} starts solved, with every box on a goal; a solution needs at least one push",
                     level.number));
        for (const SavedMoves& save : level.saves)
            checkMoves(level, save, collection.file, diagnostics);
    }
}

} // namespace skn
