#include "levels/attribution.hpp"

#include "io/lines.hpp"
#include "levels/move_text.hpp"

#include <algorithm>

namespace skn {
namespace {

using PassageKey = KeyedValue Passage::*;

std::span<Passage> betweenBoards(std::span<Passage> passages) {
    return passages.subspan(1, passages.size() - 2);
}

/// Whether some values between the boards lean towards the board below, and none clings to the one above.
bool leansDown(std::span<Passage> passages, PassageKey key) {
    const auto leans = [key](const Passage& passage) { return !(passage.*key).forNext.empty(); };
    const auto clings = [&](const Passage& passage) {
        return !(passage.*key).own.empty() && !leans(passage);
    };
    return std::ranges::any_of(betweenBoards(passages), leans) &&
           std::ranges::none_of(passages.subspan(1), clings);
}

bool titlesStandAbove(std::span<Passage> passages) {
    if (passages.front().title.forNext.empty())
        return false;
    // A lone board takes the file's title if it has no other.
    if (passages.size() == 2)
        return passages.back().title.own.empty() && passages.front().titleLine.empty();
    return leansDown(passages, &Passage::title);
}

/// Hands each value that leans down to the level below it.
void shiftDown(std::span<Passage> passages, PassageKey key) {
    for (std::size_t index = passages.size() - 1; index-- > 0;) {
        KeyedValue& value = passages[index].*key;
        if (value.forNext.empty())
            continue;
        (passages[index + 1].*key).own = value.forNext;
        // In a file of one level, the value is true of the collection too.
        if (value.isShared() && passages.size() > 2)
            value.own = {};
        value.forNext = {};
    }
}

void warnOfDoubtfulTitles(std::span<Passage> passages, const Collection& collection,
                          Diagnostics& diagnostics) {
    const auto untitled =
        std::ranges::find_if(passages, [](const Passage& each) { return each.title.own.empty(); });
    if (passages.size() > 2 && untitled == passages.end() - 1 &&
        passages[passages.size() - 2].titleLine.empty())
        diagnostics.warn(Code::TitlesAboveBoards, {collection.file, collection.levels.back().line},
                         i18n("only the last board has no Title: below it; a Title: names the board above "
                              "it, so if they stand above their boards here, every title is off by one"));
}

void addNotes(QString& notes, std::string_view more) {
    if (const QString text = toQString(more).trimmed(); !text.isEmpty())
        notes += notes.isEmpty() ? text : '\n' + text;
}

/// Notes, and the `Title:` and `Author:` lines that no level took.
void attributeNotes(std::span<Passage> passages, Collection& collection, bool titlesAbove) {
    for (std::size_t index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        QString& own = index == 0 ? collection.notes : collection.levels[index - 1].notes;
        addNotes(own, passage.notes);
        QString& last = index == 0 || passage.saves.empty() ? own : passage.saves.back().notes;
        for (const auto& [label, value] : {std::pair("Title: ", passage.title), {"Author: ", passage.author}})
            if (!value.forNext.empty() && !value.isShared())
                addNotes(last, std::string(label).append(value.forNext));
        // What follows the title of a lone board may be the file's licence, which stays with the collection.
        const bool goesDown = titlesAbove && passages.size() > 2 && index < collection.levels.size();
        addNotes(goesDown ? collection.levels[index].notes : last, passage.notesAfterTitle);
    }
}

// A position that is saved as such may solve the next board by chance, where both are small.
bool isSavedPosition(const SavedMoves& save) {
    return save.allLegal && !save.solves &&
           (save.played < std::ssize(save.lurd) || save.name.contains("save", Qt::CaseInsensitive) ||
            save.name.contains("snapshot", Qt::CaseInsensitive));
}

Status attributeMoves(std::span<Passage> passages, Collection& collection, TextLayout& layout,
                      ExpansionBudget& budget) {
    bool allAbove = false;
    for (std::size_t index = 0; index < passages.size(); ++index) {
        auto nextSource = passages[index].saveSources.begin();
        for (SavedMoves& save : passages[index].saves) {
            const std::string_view source = *nextSource++;
            if (index < collection.levels.size() && (allAbove || !save.solves) && mayStandAbove(save)) {
                Level& next = collection.levels[index];
                SKN_CHECK(budget.spendOnReplay(next.board, {collection.file, next.line}));
                if (SavedMoves moved = replayedOn(next.board, save); moved.solves) {
                    next.saves.push_back(std::move(moved));
                    layout.levels[index].saves.push_back(source);
                    allAbove = allAbove || (index == 0 && passages.back().saves.empty());
                    continue;
                }
            }
            if (index > 0) {
                collection.levels[index - 1].saves.push_back(std::move(save));
                layout.levels[index - 1].saves.push_back(source);
            } else {
                addNotes(collection.notes,
                         save.name.toStdString() + ": " + save.lurd + '\n' + save.notes.toStdString());
            }
        }
    }
    return {};
}

LevelSource sourceOf(std::span<const Passage> passages, int number, bool numberedBelow) {
    const Passage& above = passages[number - 1];
    const Passage& below = passages[number];
    LevelSource source{.board = above.boardBelow, .title = below.title.own, .author = below.author.own};
    // Where numbers stand below, the line above a board may be the file's note or the last board's number.
    if (!numberedBelow || (number > 1 && above.titleSource.data() != above.numberBelow.data()))
        source.titleLine = above.titleSource;
    if (numberedBelow)
        source.numberBelow = below.numberBelow;
    if (source.title.empty())
        source.title = numberedBelow ? source.numberBelow : source.titleLine;
    return source;
}

} // namespace

bool mayStandAbove(const SavedMoves& save) {
    return !isSavedPosition(save) && !save.name.endsWith(doesNotSolveMark);
}

Status attributePassages(std::span<Passage> passages, Collection& collection, TextLayout& layout,
                         ExpansionBudget& budget, Diagnostics& diagnostics) {
    const bool titlesAbove = titlesStandAbove(passages);
    const bool authorsAbove =
        (titlesAbove || !passages.front().author.forNext.empty()) && leansDown(passages, &Passage::author);
    if (authorsAbove)
        shiftDown(passages, &Passage::author);
    if (titlesAbove)
        shiftDown(passages, &Passage::title);
    else
        warnOfDoubtfulTitles(passages, collection, diagnostics);

    const bool numberedBelow =
        std::ranges::none_of(passages.subspan(1), &std::string_view::empty, &Passage::numberBelow);
    layout.habits = {numberedBelow, titlesAbove && passages.size() > 2, authorsAbove};
    layout.levels.reserve(collection.levels.size());
    for (Level& level : collection.levels) {
        layout.levels.push_back(sourceOf(passages, level.number, numberedBelow));
        Passage& below = passages[level.number];
        const std::string_view line =
            numberedBelow ? below.numberBelow : passages[level.number - 1].titleLine;
        level.title = toQString(below.title.own.empty() ? line : below.title.own);
        level.author = toQString(below.author.own);
        if (numberedBelow && below.notes.starts_with(below.numberBelow))
            below.notes.erase(0, below.numberBelow.size());
    }
    if (numberedBelow)
        passages.front().notesAfterTitle.append("\n").append(passages.front().titleLine);
    if (layout.title.empty())
        layout.title = passages.front().title.own;
    layout.author = passages.front().author.own;
    collection.title = toQString(layout.title);
    collection.author = toQString(layout.author);
    attributeNotes(passages, collection, titlesAbove);
    return attributeMoves(passages, collection, layout, budget);
}

} // namespace skn
