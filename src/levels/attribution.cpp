#include "levels/attribution.hpp"

#include "io/lines.hpp"
#include "levels/move_text.hpp"

#include <utility>

namespace skn {
namespace {

void addNotes(QString& notes, std::string_view more) {
    appendLines(notes, toQString(more).trimmed());
}

} // namespace

// A position that is saved as such may solve the next board by chance, where both are small.
bool mayStandAbove(const SavedMoves& save) {
    return (save.solves || !save.canBeResumed()) && !save.name.endsWith(doesNotSolveMark);
}

void HabitEvidence::add(const Passage& passage, bool isLast) {
    const bool isFirst = count_++ == 0;
    for (const auto& [leaning, value] : {std::pair(&title_, passage.title), {&author_, passage.author}}) {
        const bool leans = !value.forNext.empty();
        leaning->atTop = leaning->atTop || (isFirst && leans);
        leaning->between = leaning->between || (!isFirst && !isLast && leans);
        leaning->clings = leaning->clings || (!isFirst && !leans && !value.own.empty());
    }
    const bool titled = !passage.title.own.empty();
    if (isLast) {
        const bool mayBeAbove = !titled && !afterTitleLine_;
        // A lone board takes the file's title if it has no other.
        sharesTitle_ = count_ == 2 && title_.atTop && mayBeAbove;
        titlesInDoubt_ = count_ > 2 && allTitled_ && mayBeAbove && !habits().titlesAbove;
    }
    movesAbove_ = isFirst ? !passage.saves.empty() : movesAbove_ && (!isLast || passage.saves.empty());
    allNumbered_ = allNumbered_ && (isFirst || !passage.numberBelow.empty());
    allTitled_ = allTitled_ && titled;
    afterTitleLine_ = !passage.titleLine.empty();
}

TextHabits HabitEvidence::habits() const {
    const bool titlesAbove = title_.atTop && title_.leansDown();
    return {.numberedBelow = allNumbered_,
            .titlesAbove = titlesAbove,
            .authorsAbove = (titlesAbove || author_.atTop) && author_.leansDown(),
            .sharesTitle = sharesTitle_,
            .movesAbove = movesAbove_};
}

Status Attribution::add(Passage passage, bool isLast) {
    constexpr std::size_t mostWaiting = 1000;
    evidence_.add(passage, isLast);
    waiting_.push_back(std::move(passage));
    while (waiting_.size() > (isLast ? 0 : mostWaiting))
        SKN_CHECK(attributeFirst());
    return {};
}

Status Attribution::attributeFirst() {
    if (!habits_)
        habits_ = evidence_.habits();
    layout_.habits = *habits_;
    Passage& passage = waiting_.front();
    Level* above = done_ > 0 ? &collection_.levels[done_ - 1] : nullptr;
    Level* below = waiting_.size() > 1 ? &collection_.levels[done_] : nullptr;
    const LevelSource source = below != nullptr ? describe(*below, passage, waiting_[1]) : LevelSource();
    if (below != nullptr && layout_.notesLevels)
        layout_.levels.push_back(source);
    if (above == nullptr) {
        if (habits_->numberedBelow)
            passage.notesAfterTitle.append("\n").append(passage.titleLine);
        if (layout_.title.empty())
            layout_.title = passage.title.own;
        layout_.author = passage.author.own;
        collection_.title = toQString(layout_.title);
        collection_.author = toQString(layout_.author);
    }
    attributeNotes(passage, above, below, source);
    SKN_CHECK(attributeMoves(passage, above, below));
    waiting_.pop_front();
    ++done_;
    return {};
}

/// Gives the level its title and author, and tells where they stand.
LevelSource Attribution::describe(Level& level, Passage& above, Passage& below) const {
    const TextHabits& habits = *habits_;
    const bool isLast = &level == &collection_.levels.back();
    // A value that leans down is handed to this level. Only the title of a lone one stays above as well.
    const auto valueOf = [&](KeyedValue& upper, const KeyedValue& lower, bool standsAbove) {
        if (!standsAbove || upper.forNext.empty())
            return standsAbove && lower.isShared() && !isLast ? std::string_view() : lower.own;
        if (upper.isShared() && !habits.sharesTitle)
            upper.own = {};
        return std::exchange(upper.forNext, {});
    };
    LevelSource source{.board = above.boardBelow.text,
                       .title = valueOf(above.title, below.title, habits.titlesAbove || habits.sharesTitle),
                       .author = valueOf(above.author, below.author, habits.authorsAbove),
                       .hasOwnSymbols = above.boardBelow.hasOwnSymbols};
    const std::string_view line =
        habits.numberedBelow ? below.numberBelow : std::string_view(above.titleLine);
    level.title = toQString(source.title.empty() ? line : source.title);
    level.author = toQString(source.author);
    // Where numbers stand below, the line above a board may be the file's note or the last board's number.
    if (!habits.numberedBelow || (level.number > 1 && above.titleSource.data() != above.numberBelow.data()))
        source.titleLine = above.titleSource;
    if (habits.numberedBelow) {
        source.numberBelow = below.numberBelow;
        if (below.notes.starts_with(below.numberBelow))
            below.notes.erase(0, below.numberBelow.size());
    }
    if (source.title.empty())
        source.title = habits.numberedBelow ? source.numberBelow : source.titleLine;
    return source;
}

/// Notes, remarks, and the `Title:` and `Author:` lines that no level took.
void Attribution::attributeNotes(Passage& passage, Level* above, Level* below, const LevelSource& source) {
    QString& own = above == nullptr ? collection_.notes : above->notes;
    addNotes(own, passage.notes);
    QString& last = above == nullptr || passage.saves.empty() ? own : passage.saves.back().notes;
    for (const auto& [label, value] : {std::pair("Title: ", passage.title), {"Author: ", passage.author}})
        if (!value.forNext.empty() && !value.isShared())
            addNotes(last, std::string(label).append(value.forNext));
    // What follows the title of a lone board may be the file's licence, which stays with the collection.
    addNotes(habits_->titlesAbove && below != nullptr ? below->notes : last, passage.notesAfterTitle);

    const std::string_view title = source.titleLine.empty() ? source.title : source.titleLine;
    for (const std::string_view remark : passage.remarks) {
        const bool goesDown = below != nullptr && !title.empty() && title.data() < remark.data() &&
                              title.data() != layout_.title.data();
        QString& upper = above == nullptr ? collection_.remarks : above->remarks;
        appendLines(goesDown ? below->remarks : upper, toQString(remark));
    }
}

Status Attribution::attributeMoves(Passage& passage, Level* above, Level* below) {
    const auto give = [this](Level& level, SavedMoves save, std::string_view source) {
        level.saves.push_back(std::move(save));
        if (layout_.notesLevels)
            layout_.levels[level.number - 1].saves.push_back(source);
    };
    auto nextSource = passage.saveSources.begin();
    for (SavedMoves& save : passage.saves) {
        const std::string_view source = *nextSource++;
        if (below != nullptr && (allMovesAbove_ || !save.solves) && mayStandAbove(save)) {
            SKN_CHECK(budget_.spendOnReplay(below->board, {collection_.file, below->line}));
            if (SavedMoves moved = replayedOn(below->board, save); moved.solves) {
                give(*below, std::move(moved), source);
                allMovesAbove_ = allMovesAbove_ || (above == nullptr && habits_->movesAbove);
                continue;
            }
        }
        if (above != nullptr)
            give(*above, std::move(save), source);
        else
            addNotes(collection_.notes,
                     save.name.toStdString() + ": " + save.lurd + '\n' + save.notes.toStdString());
    }
    return {};
}

} // namespace skn
