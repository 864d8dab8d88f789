#include "app/editor/kept_figures.hpp"

#include "game/level_figures.hpp"
#include "io/translation.hpp"

namespace skn {
namespace {

template <class Test>
QStringList namesOfLevels(const LevelDraft& draft, Test test) {
    QStringList names;
    for (std::size_t index = 0; const Level& level : draft.document.collection.levels)
        if (test(level, draft.traces[index++]))
            names << qformat("{} ({})", index, quoted(level.title));
    return names;
}

/// The list shows the rest.
constexpr int mostLevelsNamed = 20;

} // namespace

ParState parStateOf(const Level& level, const LevelTrace& trace) {
    const std::optional<int> par = parOf(level);
    if (par && refutesPar(trace.facts.verdict, *par))
        return ParState::False;
    const bool isLookedAt = trace.facts.rating || trace.facts.verdict.result == Verdict::Result::Solved;
    return par && trace.redrawn && trace.source >= 0 && isLookedAt && !trace.facts.verdict.optimal
               ? ParState::Doubtful
               : ParState::Sound;
}

std::map<int, QString> notesToUpdate(const LevelDraft& draft, bool storesDifficulties) {
    std::map<int, QString> updated;
    for (int index = 0; index < std::ssize(draft.traces); ++index) {
        const Level& level = draft.document.collection.levels[index];
        const LevelTrace& trace = draft.traces[index];
        QString notes = level.notes;
        const std::optional<int> proved = provedParOf(trace.facts.verdict);
        if (trace.redrawn && (proved ? parOf(level) != proved : parStateOf(level, trace) == ParState::False))
            notes = withPar(notes, proved);
        if (const Rating* rating = trace.facts.rating.get();
            rating && (storesDifficulties || (trace.redrawn && statesDifficulty(notes))))
            notes = withDifficulty(notes, rating->tenths, !rating->isSolved());
        if (notes != level.notes)
            updated[index] = notes;
    }
    return updated;
}

QString unsolvableLevelsText(const LevelDraft& draft) {
    const QStringList names = namesOfLevels(draft, [](const Level&, const LevelTrace& trace) {
        return trace.facts.verdict.result == Verdict::Result::Unsolvable;
    });
    return names.isEmpty() ? QString()
                           : i18np("%n level cannot be solved: {}", "%n levels cannot be solved: {}",
                                   names.size(), shortList(names, mostLevelsNamed));
}

void warnOfFigures(const LevelDraft& draft, const QString& path, Diagnostics& diagnostics) {
    if (const QString text = unsolvableLevelsText(draft); !text.isEmpty())
        diagnostics.warn(Code::NoSolution, {path}, text);
    const QStringList names = namesOfLevels(draft, [](const Level& level, const LevelTrace& trace) {
        return parStateOf(level, trace) != ParState::Sound;
    });
    if (!names.isEmpty())
        diagnostics.warn(Code::FalsePar, {path},
                         i18np("%n level has a par that is false or out of date: {}",
                               "%n levels have a par that is false or out of date: {}", names.size(),
                               shortList(names, mostLevelsNamed)));
}

} // namespace skn
