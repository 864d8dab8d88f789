#include "levels/passage_editor.hpp"

#include "io/lines.hpp"
#include "levels/board_rows.hpp"
#include "levels/note_lines.hpp"
#include "levels/pasted_text.hpp"
#include "levels/sok_writer.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace skn {
namespace {

/// Sets, adds or removes a `Key: value` line. `old` is its value, and empty if there is no such line.
void setKey(const SourceText& source, Splice& splice, Span old, std::size_t at, const char* key,
            const QString& value) {
    if (old.empty())
        splice.insert(at, source.newLines(noteLine(key, value)));
    else if (value.isEmpty())
        splice.remove(source.linesAround(old));
    else
        splice.replace(old, value.toStdString());
}

/// Equal for two blocks if one's text will do for the other. Capitals are worked out from the board.
QString identityOf(const SavedMoves& save) {
    return qformat("{}\n{}\n{}\n{}", QString::fromStdString(save.lurd).toLower(), save.played, save.name,
                   save.notes);
}

/// Changes the passage of a level that came from the file.
class PassageEditor {
public:
    PassageEditor(const SourceText& source, const LevelRevision& level, const TextHabits& habits,
                  Effort effort)
        : source_(source), level_(level), parts_(source.layout().levels[level.oldIndex()]), habits_(habits),
          firm_(effort != Effort::Least), whole_(source.passage(level.oldIndex())),
          board_(source.spanOf(parts_.board)), splice_(whole_) {}

    std::string edited(const QString& inherited) && {
        editTitle();
        editAuthor(inherited);
        if (level_.now->board != level_.was->board || parts_.hasOwnSymbols)
            editBoard();
        if (level_.now->notes != level_.was->notes)
            NoteLines(source_, linesOutside(true), level_.was->notes)
                .edit(splice_, level_.now->notes, belowKeys(), firm_);
        splice_.insert(belowKeys(),
                       source_.newLines(remarksText(linesAdded(level_.was->remarks, level_.now->remarks))));
        editSaves();
        return std::move(splice_).appliedTo(source_.saved());
    }

    /// The lines that a rewrite from the model would lose.
    QString unmodelled() const {
        QString notes = level_.was->notes;
        for (const SavedMoves& save : level_.was->saves)
            notes += '\n' + save.notes;
        return NoteLines(source_, linesOutside(false), notes).othersHidden();
    }

private:
    /// Empty unless the view is in this passage.
    Span own(std::string_view view) const {
        const Span span = source_.spanOf(view);
        return whole_.holds(span) ? span : Span{};
    }
    std::size_t aboveBoard() const { return std::max(whole_.begin, source_.linesAround(board_).begin); }
    std::size_t below(Span span) const { return std::min(whole_.end, source_.linesAround(span).end); }
    std::size_t belowBoard() const { return below({0, std::max(board_.end, own(parts_.numberBelow).end)}); }
    std::size_t belowKeys() const {
        return std::max(belowBoard(),
                        below({0, std::max({board_.end, own(parts_.title).end, own(parts_.author).end})}));
    }

    /// A block of moves with its notes and the blank lines above it.
    Span blockOf(std::size_t index) const {
        const Span moves = own(parts_.saves[index]);
        if (moves.empty())
            return {};
        Span block = source_.linesAround(moves);
        if (!level_.was->saves[index].notes.isEmpty()) {
            std::size_t limit = moves.begin < board_.begin ? aboveBoard() : whole_.end;
            if (index + 1 < parts_.saves.size())
                limit = std::min(limit, source_.linesAround(source_.spanOf(parts_.saves[index + 1])).begin);
            block.end = source_.endOfText({block.end, std::max(block.end, limit)});
        }
        block.begin = source_.endOfText({whole_.begin, std::max(whole_.begin, block.begin)});
        return block;
    }

    /// The lines that are not the board, the title, the author or moves.
    std::vector<Span> linesOutside(bool skipNotesOfMoves) const {
        std::vector<Span> taken{board_, own(parts_.title), own(parts_.author)};
        for (std::size_t index = 0; index < parts_.saves.size(); ++index)
            taken.push_back(skipNotesOfMoves ? blockOf(index) : own(parts_.saves[index]));
        if (skipNotesOfMoves)
            taken.insert(taken.end(), {own(parts_.titleLine), own(parts_.numberBelow)});
        return linesBetween(source_, whole_, std::move(taken));
    }

    void editTitle() {
        const QString& title = level_.title;
        const Span old = own(parts_.title);
        const bool isKey = !old.empty() && old != own(parts_.titleLine) && old != own(parts_.numberBelow);
        const bool differs =
            title != (parts_.title.empty() ? QString::number(level_.number) : level_.was->title);
        const bool fitsLine =
            habits_.numberedBelow ? isNumeral(title) : !habits_.titlesAbove && canStandAlone(title);
        // A board without a title line would take the last note above it for one.
        const bool needsLine = parts_.titleLine.empty() && !habits_.numberedBelow && !habits_.titlesAbove &&
                               (firm_ || (differs && fitsLine && old.empty()));
        if (needsLine)
            splice_.insert(whole_.begin,
                           source_.newLines((fitsLine ? title : QString::number(level_.number)) + "\n\n"));
        if (!differs && !(firm_ && old.empty()))
            return;
        if (isKey || (!old.empty() && fitsLine && !firm_)) {
            splice_.replace(old, title.toStdString());
        } else if (!needsLine || !fitsLine) {
            // The line that held the old title must not go on showing it.
            if (!old.empty() && !habits_.numberedBelow)
                splice_.replace(old, std::to_string(level_.number));
            setKey(source_, splice_, {}, habits_.titlesAbove ? aboveBoard() : belowBoard(), "Title", title);
        }
    }

    void editAuthor(const QString& inherited) {
        const Span old = own(parts_.author);
        if (level_.author == (old.empty() ? inherited : level_.was->author))
            return;
        const bool inherits = level_.author == inherited && level_.now->author.trimmed().isEmpty();
        setKey(source_, splice_, old, habits_.authorsAbove ? aboveBoard() : belowKeys(), "Author",
               inherits ? QString() : level_.author);
    }

    void editBoard() {
        const std::vector<std::string> before = level_.was->board.rows();
        const std::vector<std::string> after = level_.now->board.rows();
        const std::vector<Span> lines = source_.linesIn(board_);
        const auto spelled = rowsOf(source_.textOf(lines.front()), {});
        // Rows can be kept one by one only if each has its own line, and new ones can match their
        // indentation.
        if (firm_ || parts_.hasOwnSymbols || lines.size() != before.size() || !spelled ||
            spelled->size() != 1 || !isSolidRow(spelled->front())) {
            splice_.replace(board_, source_.newText(boardText(level_.now->board).chopped(1)));
            return;
        }
        const std::size_t inFile = spelled->front().find_first_not_of(" -_");
        const std::string indent(inFile - std::min(inFile, before.front().find_first_not_of(' ')), ' ');
        const auto rowAt = [&](std::size_t y) { return indent + (after[y].empty() ? "-" : after[y]); };
        const std::size_t shared = std::min(before.size(), after.size());
        for (std::size_t y = 0; y < shared; ++y)
            if (before[y] != after[y])
                splice_.replace(lines[y], rowAt(y));
        std::string added;
        for (std::size_t y = shared; y < after.size(); ++y)
            added += '\n' + rowAt(y);
        splice_.replace({lines[shared - 1].end, board_.end}, source_.newText(toQString(added)));
    }

    void editSaves() {
        const std::vector<SavedMoves>& before = level_.was->saves;
        std::map<QString, std::set<std::size_t>> places;
        for (std::size_t index = 0; index < before.size(); ++index)
            places[identityOf(before[index])].insert(index);
        std::size_t passed = 0;
        QString added;
        // New blocks go in just above the next block that is kept.
        const auto passTo = [&](std::size_t index) {
            for (; passed < index; ++passed)
                splice_.remove(blockOf(passed));
            if (!added.isEmpty())
                splice_.insert(index < before.size() ? blockOf(index).begin : whole_.end,
                               source_.newLines(std::exchange(added, {})));
            ++passed;
        };
        for (const SavedMoves& save : level_.now->saves) {
            const std::set<std::size_t>& same = places[identityOf(save)];
            if (const auto kept = same.lower_bound(passed); kept != same.end())
                passTo(*kept);
            else
                added += savedMovesText(save);
        }
        passTo(before.size());
    }

    const SourceText& source_;
    const LevelRevision& level_;
    const LevelSource& parts_;
    TextHabits habits_;
    bool firm_;
    Span whole_;
    Span board_;
    Splice splice_;
};

} // namespace

std::string editedPassage(const SourceText& source, const LevelRevision& level, const QString& inherited,
                          const TextHabits& habits, Effort effort) {
    if (level.was != nullptr && effort != Effort::Rewrite)
        return PassageEditor(source, level, habits, effort).edited(inherited);
    Level written = *level.now;
    written.title = level.title;
    written.author = level.author == inherited ? QString() : level.author;
    if (level.was != nullptr)
        written.remarks = linesAdded(level.was->remarks, written.remarks);
    const QString kept =
        level.was != nullptr ? PassageEditor(source, level, habits, effort).unmodelled() : QString();
    return source.newLines(passageText(written, level.number, habits) + kept);
}

std::string editedHeader(const SourceText& source, const Collection& was, const Collection& now,
                         Effort effort) {
    const Span whole = source.header();
    const Span title = source.spanOf(source.layout().title);
    const Span author = source.spanOf(source.layout().author);
    const NoteLines notes(source, linesBetween(source, whole, {title, author}), was.notes);
    if (effort == Effort::Rewrite)
        return source.newLines(notes.othersHidden() +
                               headerText({.title = asValue(now.title),
                                           .author = asValue(now.author),
                                           .notes = now.notes,
                                           .remarks = linesAdded(was.remarks, now.remarks)}));
    Splice splice(whole);
    if (now.title != was.title)
        setKey(source, splice, title, 0, "Collection", asValue(now.title));
    if (now.author != was.author)
        setKey(source, splice, author, title.empty() ? 0 : source.linesAround(title).end, "Author",
               asValue(now.author));
    if (now.notes != was.notes)
        notes.edit(splice, now.notes, whole.end, effort == Effort::Firm);
    splice.insert(whole.end, source.newLines(remarksText(linesAdded(was.remarks, now.remarks))));
    return std::move(splice).appliedTo(source.saved());
}

} // namespace skn
