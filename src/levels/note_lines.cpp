#include "levels/note_lines.hpp"

#include "io/lines.hpp"
#include "io/text.hpp"
#include "levels/pasted_text.hpp"
#include "levels/sok_writer.hpp"
#include "levels/text_lines.hpp"

#include <algorithm>
#include <map>

namespace skn {
namespace {

/// What a line says, without what the reader takes off its start.
std::string_view gistOf(std::string_view line) {
    line = withoutLeadingInvisibles(line);
    const std::optional<Note> note = noteOf(line);
    line = trimmed(opensComment(note) || closesComment(note) ? note->value : line);
    while (line.starts_with(';'))
        line = withoutSemicolon(line);
    return line;
}

} // namespace

std::vector<Span> linesBetween(const SourceText& source, Span whole, std::vector<Span> taken) {
    std::erase_if(taken, [](Span span) { return span.empty(); });
    std::ranges::sort(taken, {}, &Span::begin);
    std::vector<Span> lines;
    auto next = taken.begin();
    for (const Span line : source.linesIn(whole)) {
        while (next != taken.end() && next->end <= line.begin)
            ++next;
        if (!line.empty() && (next == taken.end() || next->begin >= line.end))
            lines.push_back(line);
    }
    return lines;
}

NoteLines::NoteLines(const SourceText& source, const std::vector<Span>& candidates, const QString& notes)
    : source_(source), lines_(notes.isEmpty() ? QStringList() : notes.split('\n')), found_(lines_.size()) {
    std::multimap<std::string, qsizetype> sought;
    for (qsizetype index = 0; index < lines_.size(); ++index)
        sought.emplace(gistOf(lines_[index].toStdString()), index);
    for (const Span line : candidates) {
        const std::string gist(gistOf(withoutEscape(source.textOf(line))));
        const auto match = sought.lower_bound(gist);
        if (gist.empty()) {
            marks_.push_back(line);
        } else if (match != sought.end() && match->first == gist) {
            found_[match->second] = line;
            sought.erase(match);
        } else {
            others_.push_back(line);
        }
    }
}

bool NoteLines::editLines(Splice& splice, const QStringList& lines) const {
    const qsizetype first = std::ranges::mismatch(lines_, lines).in1 - lines_.begin();
    qsizetype oldEnd = lines_.size();
    qsizetype newEnd = lines.size();
    for (; oldEnd > first && newEnd > first && lines_[oldEnd - 1] == lines[newEnd - 1]; --oldEnd)
        --newEnd;
    // New lines take the place of the first line that goes, or else stand beside one that stays.
    const bool goesAbove =
        first < oldEnd || first == 0 || (found_[first - 1].empty() && first < lines_.size());
    const Span beside = found_[goesAbove ? first : first - 1];
    if (beside.empty() ||
        std::any_of(found_.begin() + first, found_.begin() + oldEnd, [](Span line) { return line.empty(); }))
        return false;
    const bool withSemicolon =
        source_.textOf(beside).starts_with(';') && !lines_[goesAbove ? first : first - 1].startsWith(';');
    QString text;
    for (qsizetype index = first; index < newEnd; ++index)
        text += (withSemicolon ? "; " : "") + commentLine(lines[index]) + '\n';
    const Span around = source_.linesAround(beside);
    splice.insert(goesAbove ? around.begin : around.end, source_.newLines(text));
    for (qsizetype index = first; index < oldEnd; ++index)
        splice.remove(source_.linesAround(found_[index]));
    return true;
}

void NoteLines::edit(Splice& splice, const QString& notes, std::size_t at, bool asBlock) const {
    if (!asBlock && !lines_.isEmpty() && !notes.isEmpty() && editLines(splice, notes.split('\n')))
        return;
    std::vector<Span> old = found_;
    std::erase_if(old, [](Span line) { return line.empty(); });
    old.insert(old.end(), marks_.begin(), marks_.end());
    std::ranges::sort(old, {}, &Span::begin);
    splice.insert(old.empty() ? at : source_.linesAround(old.front()).begin,
                  source_.newLines(notesText(notes)));
    // The blank lines between the old paragraphs go with them.
    std::size_t removedTo = old.empty() ? 0 : source_.linesAround(old.front()).begin;
    for (const Span line : old) {
        const Span around = source_.linesAround(line);
        splice.remove({source_.endOfText({removedTo, around.begin}) == removedTo ? removedTo : around.begin,
                       around.end});
        removedTo = around.end;
    }
}

QString NoteLines::othersHidden() const {
    QString text;
    for (const Span line : others_) {
        const std::string_view old = source_.textOf(line);
        text += (trimmed(old).starts_with("::") ? "" : ":: ") + toQString(old) + '\n';
    }
    return text;
}

} // namespace skn
