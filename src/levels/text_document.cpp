#include "levels/text_document.hpp"

#include "io/lines.hpp"
#include "levels/attribution.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/passage_editor.hpp"
#include "levels/sok_writer.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace skn {
namespace {

/// Blank lines, indentation and invisible characters are not compared, since the reader may drop them.
bool saysTheSame(const QString& notes, const QString& other) {
    static const QRegularExpression invisible(R"(\p{Cf})");
    const auto linesOf = [](const QString& text) {
        QStringList lines;
        for (const QString& line : text.split('\n'))
            if (const QString written = asValue(line).remove(invisible).simplified(); !written.isEmpty())
                lines << written;
        return lines;
    };
    return notes == other || linesOf(notes) == linesOf(other);
}

bool isSameValue(const QString& read, const QString& wanted) {
    return read == wanted || asValue(read) == asValue(wanted);
}

bool isSameBlock(const SavedMoves& read, const SavedMoves& wanted) {
    return sameName(read.lurd, wanted.lurd) &&
           read.played == std::min<qsizetype>(wanted.played, std::ssize(wanted.lurd)) &&
           (read.name == wanted.name || read.name == headingOf(wanted)) &&
           saysTheSame(read.notes, wanted.notes);
}

bool readsAs(const Level& read, const LevelRevision& wanted) {
    return read.board == wanted.now->board && isSameValue(read.title, wanted.title) &&
           isSameValue(read.author, wanted.author) && saysTheSame(read.notes, wanted.now->notes) &&
           std::ranges::equal(read.saves, wanted.now->saves, isSameBlock);
}

std::vector<Stated> statedIn(const TextLayout& layout) {
    std::vector<Stated> stated;
    stated.reserve(layout.levels.size());
    for (const LevelSource& level : layout.levels)
        stated.push_back({!level.title.empty(), !level.author.empty()});
    return stated;
}

/// What a line means depends on the lines around it, and some habits on the whole file. So this writes with
/// the least effort, reads the result, and tries harder wherever that says something else.
class TextReviser {
public:
    TextReviser(const TextLayout& layout, const Collection& was, const Collection& now, QString path)
        : source_(layout), was_(was), now_(now), path_(std::move(path)), habits_(layout.habits),
          levels_(revisionsOf(now, was, statedIn(layout))), efforts_(levels_.size() + 1, Effort::Least) {}

    Result<QByteArray> text() && {
        SKN_CHECK(refuseUnfitBoards());
        markBrokenSolutions();
        // Each round reads the whole file, so there are few. The last one rewrites it all, without its
        // habits.
        constexpr int rounds = 6;
        for (int round = 1;; ++round) {
            const QByteArray text = QByteArray::fromStdString(assembled());
            if (text == source_.layout().saved && isUntouched())
                return text;
            SKN_TRY(misread, misreadParts(text));
            if (misread.empty())
                return text;
            if (round == rounds)
                return refusal(misread.front());
            if (!tryHarder(misread) || round == rounds - 1) {
                round = rounds - 1;
                habits_ = {};
                source_.dropQuoteMarks();
                std::ranges::fill(efforts_, Effort::Rewrite);
            }
        }
    }

private:
    Status refuseUnfitBoards() const {
        for (const LevelRevision& level : levels_) {
            const Board& board = level.now->board;
            if ((level.was != nullptr && board == level.was->board) || fitsInText(board))
                continue;
            const QString advice = i18n("text holds only a board whose first row, last row and one more "
                                        "start and end with a wall; enclose it, or save as SLC");
            const QString empty =
                level.now->fault.empty() ? i18n("its board is empty") : whyUnplayable(*level.now);
            return fail(Code::DamagedBoard, {path_},
                        i18n("level {} ({}) cannot be written: {}", level.number, quoted(level.title),
                             board.width() == 0 ? empty : advice));
        }
        return {};
    }

    /// A block that solves the next board but not its own would be read as the next level's.
    void markBrokenSolutions() {
        for (std::size_t index = 0; index + 1 < levels_.size(); ++index) {
            LevelRevision& level = levels_[index];
            Level* marked = nullptr;
            for (std::size_t at = 0; at < level.now->saves.size(); ++at) {
                const SavedMoves& save = level.now->saves[at];
                if (!wouldStray(save, level.now->board, levels_[index + 1].now->board))
                    continue;
                const QString heading = headingOf(save) + doesNotSolveMark.toString();
                marked = marked != nullptr ? marked : &markedLevels_.emplace_back(*level.now);
                marked->saves[at].name = heading;
            }
            level.now = marked != nullptr ? marked : level.now;
        }
    }

    static bool wouldStray(const SavedMoves& save, const Board& own, const Board& next) {
        return replay(next, save.lurd).solves && mayStandAbove(replayedOn(own, save)) &&
               !replay(own, save.lurd).solves;
    }

    bool isUntouched() const {
        return now_.title == was_.title && now_.author == was_.author && now_.notes == was_.notes &&
               std::ranges::equal(was_.levels, levels_, readsAs);
    }

    std::string assembled() const {
        const std::string blank = source_.newLines("\n");
        const QString inherited = now_.author == was_.author ? was_.author : asValue(now_.author);
        std::string text = editedHeader(source_, was_, now_, efforts_.front());
        // The old level that follows here in the file, if the text so far ends as it did there.
        const Level* follower = text.empty() == source_.header().empty() ? was_.levels.data() : nullptr;
        for (const LevelRevision& level : levels_) {
            const Effort effort = efforts_[level.number];
            const bool kept = level.was != nullptr && effort != Effort::Rewrite;
            const std::string_view gap = kept ? source_.gapAbove(level.oldIndex()).in(source_.saved()) : "";
            if (kept && level.was == follower && effort == Effort::Least &&
                efforts_[level.number - 1] == Effort::Least)
                text += gap;
            else if (!text.empty() || was_.levels.empty())
                text += gap.empty() ? blank : gap;
            text += editedPassage(source_, level, inherited, habits_, effort);
            follower = kept ? level.was + 1 : nullptr;
        }
        return source_.finished(std::move(text.append(source_.gapAtEnd().in(source_.saved()))));
    }

    /// The numbers of the levels that read back wrong, with 0 for the header.
    Result<std::vector<std::size_t>> misreadParts(const QByteArray& text) const {
        Diagnostics ignored;
        if (text.size() > limits::fileBytes)
            return fail(Code::FileTooLarge, {path_},
                        i18n("the file would be larger than the limit of {} MiB", limits::fileBytes >> 20));
        const Result<Collection> read = parseLevels(text, {}, path_, ignored);
        if (!read && efforts_.front() == Effort::Rewrite)
            return Failure(read.error());
        std::vector<std::size_t> misread;
        if (!read || !isSameValue(read->title, now_.title) || !isSameValue(read->author, now_.author) ||
            !saysTheSame(read->notes, now_.notes))
            misread.push_back(0);
        for (std::size_t index = 0; read && index < levels_.size(); ++index) {
            if (index < read->levels.size() && readsAs(read->levels[index], levels_[index]))
                continue;
            misread.push_back(index + 1);
            // Past a board that was lost or gained, no level is in its place.
            if (read->levels.size() != levels_.size())
                break;
        }
        if (misread.empty() && read->levels.size() != levels_.size())
            misread.push_back(levels_.size());
        return misread;
    }

    bool tryHarder(const std::vector<std::size_t>& parts) {
        bool changed = false;
        for (const std::size_t part : parts) {
            // If it is already written anew, the fault is a neighbour's.
            const bool spent = efforts_[part] == Effort::Rewrite;
            for (std::size_t each = spent && part > 0 ? part - 1 : part;
                 each <= part + (spent ? 1 : 0) && each < efforts_.size(); ++each) {
                changed = changed || efforts_[each] != Effort::Rewrite;
                efforts_[each] = efforts_[each] == Effort::Least ? Effort::Firm : Effort::Rewrite;
            }
        }
        return changed;
    }

    Failure refusal(std::size_t part) const {
        return fail(Code::CannotWrite, {path_},
                    part == 0 ? i18n("the collection's title, author or notes cannot be written as text that "
                                     "reads back the same")
                              : i18n("level {} ({}) cannot be written as text that reads back the same", part,
                                     quoted(levels_[part - 1].title)));
    }

    SourceText source_;
    const Collection& was_;
    const Collection& now_;
    QString path_;
    TextHabits habits_;
    std::vector<LevelRevision> levels_;
    std::vector<Effort> efforts_; ///< For the header, and then by level number.
    std::deque<Level> markedLevels_;
};

} // namespace

Result<QByteArray> revisedText(const TextLayout& layout, const Collection& was, const Collection& now,
                               const QString& path) {
    return TextReviser(layout, was, now, path).text();
}

} // namespace skn
