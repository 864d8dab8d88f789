#include "levels/collection_builder.hpp"

#include "levels/move_text.hpp"
#include "levels/run_length.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isNumberComment(std::string_view line) {
    return trimmed(line).starts_with(';') && isDigits(withoutSemicolon(line));
}

bool isQuotedName(std::string_view line) {
    line = withoutSemicolon(line);
    const auto enclosedBy = [line](std::string_view open, std::string_view close) {
        return line.size() > 2 && line.starts_with(open) && line.ends_with(close);
    };
    return enclosedBy("'", "'") || enclosedBy("\"", "\"") || enclosedBy("‘", "’") || enclosedBy("“", "”");
}

/// Whether the line is a note with a key or belongs to moves, and so leaves the title to a line above it.
bool isDetail(const TextLine& line) {
    return line.kind == TextLine::Kind::Comment || noteOf(line.text) || isMovesHeading(line.text) ||
           movesLineOf(line.text);
}

} // namespace

CollectionBuilder::CollectionBuilder(QString file, TextLayout& layout, std::optional<TextHabits> habits,
                                     ExpansionBudget& budget, Diagnostics& diagnostics)
    : budget_(budget), diagnostics_(diagnostics), collection_{.file = std::move(file)}, layout_(layout),
      attribution_(collection_, layout, budget, habits) {}

Status CollectionBuilder::addLine(const TextLine& line) {
    // Keeps the memory for waiting lines small, whatever the file.
    constexpr std::size_t mostWaitingLines = 1000;
    if (line.kind == TextLine::Kind::Remark)
        passage_.remarks.push_back(trimmed(line.text).substr(2));
    if (line.kind == TextLine::Kind::Remark || line.kind == TextLine::Kind::Tag)
        return {};
    if (linesSinceBoard_++ == 0 && !inHeader() && isNumberComment(line.text))
        passage_.numberBelow = withoutSemicolon(line.text);
    if (line.kind == TextLine::Kind::Blank) {
        blankSeen_ = true;
        return {};
    }
    if (std::exchange(blankSeen_, false)) {
        SKN_CHECK(readParagraph(Next::Text));
        paragraph_.afterBlank = paragraph_.whole = true;
    } else if (paragraph_.lines.size() == mostWaitingLines) {
        SKN_CHECK(readParagraph(Next::Text));
        paragraph_.whole = false;
    }
    paragraph_.lines.push_back(line);
    return {};
}

// A lone word such as "Dull" spells moves too. It is the next title unless it pushes a box on the board
// above.
bool CollectionBuilder::canBeTitle(const TextLine& line) const {
    if (line.kind != TextLine::Kind::Text || noteOf(line.text) || line.text.starts_with("<!--"))
        return false;
    const std::optional<MovesLine> moves = movesLineOf(line.text);
    if (!moves || !looksLikeMoves(moves->moves))
        return true;
    if (!moves->heading.empty())
        return false;
    if (moves->spelled)
        return spellsMovesByChance(*moves);
    if (inHeader())
        return true;
    constexpr std::size_t longestWord = 12;
    if (moves->moves.size() > longestWord)
        return false;
    std::string letters = expandRunLengths(moves->moves, limits::boardSide).value_or("");
    std::erase(letters, ' ');
    const Replay played = replay(collection_.levels.back().board, letters);
    return !played.allLegal || scoreOf(played.moves).pushes == 0;
}

/// Whether a line that no heading announces is text such as "Dull" or "Left, right", and not moves.
bool CollectionBuilder::spellsMovesByChance(const MovesLine& line) const {
    static const QRegularExpression word("^ *(?:(?=.*[uU])[LURD][lurd]{2,4}|dull|URL) *$");
    constexpr std::size_t longestWord = 12;
    if (!line.spelled && (line.moves.size() > longestWord || !toQString(line.moves).contains(word)))
        return false;
    if (inHeader())
        return true;
    const std::string letters = expandRunLengths(trimmed(line.moves), limits::boardSide).value_or("");
    const Replay played = replay(collection_.levels.back().board, letters);
    return line.spelled ? !played.solves || letters.size() < 2 : !played.allLegal;
}

/// Takes the next board's title out of the paragraph above it; empty if there is none.
std::string CollectionBuilder::takeTitle(Next next) {
    std::vector<TextLine>& lines = paragraph_.lines;
    if (lines.empty() || !paragraph_.whole || !canBeTitle(lines.front()))
        return {};
    const std::string_view title = withoutHeadingMarks(withoutSemicolon(lines.front().text));
    // A number and, on the next line, a name in quotes are one title.
    const bool named =
        lines.size() > 1 && lines[1].kind == TextLine::Kind::Text && isQuotedName(lines[1].text);
    const auto rest = lines.begin() + (named ? 2 : 1);
    // Details may stand between a title and its board, if the three are plainly one group.
    const bool grouped = paragraph_.afterBlank && next == Next::Board && !isMovesHeading(title) &&
                         !looksLikeMoves(title) && std::all_of(rest, lines.end(), isDetail);
    if (rest != lines.end() && !grouped)
        return {};
    passage_.titleSource = named ? spanning(title, lines[1].text) : title;
    std::string whole(title);
    if (named)
        whole.append(" ").append(withoutSemicolon(lines[1].text));
    lines.erase(lines.begin(), rest);
    return whole;
}

Status CollectionBuilder::addBoard(Board board, int line, BoardSource source) {
    const Next next = std::exchange(blankSeen_, false) ? Next::BoardAfterBlank : Next::Board;
    passage_.boardBelow = source;
    passage_.titleLine = takeTitle(next);
    SKN_CHECK(readParagraph(next));
    SKN_CHECK(endMoves());
    if (afterTitle_ && *afterTitle_ < notes_.size()) {
        passage_.notesAfterTitle = notes_.substr(*afterTitle_);
        notes_.resize(*afterTitle_);
    }
    storeNotes();
    collection_.levels.push_back(
        {.number = static_cast<int>(collection_.levels.size()) + 1, .line = line, .board = std::move(board)});
    SKN_CHECK(endPassage(false));
    linesSinceBoard_ = 0;
    paragraph_.afterBlank = false;
    paragraph_.whole = true;
    return {};
}

Status CollectionBuilder::readParagraph(Next next) {
    if (paragraph_.afterBlank && paragraph_.whole && !notes_.empty() && !notes_.ends_with("\n\n"))
        notes_ += '\n';
    for (const TextLine& line : paragraph_.lines)
        SKN_CHECK(readLine(line, next));
    paragraph_.lines.clear();
    return {};
}

Status CollectionBuilder::readLine(const TextLine& line, Next next) {
    const bool isText = line.kind == TextLine::Kind::Text;
    SKN_TRY(wasMoves, isText ? readAsMoves(line) : false);
    if (wasMoves)
        return {};
    SKN_CHECK(endMoves());
    const std::optional<Note> note = noteOf(line.text);
    if (!isText) {
        // The marks around a comment are no part of it, though text may follow the first.
        const bool isMark = opensComment(note) || closesComment(note);
        if (!isMark || !note->value.empty())
            addNote(isMark ? note->value : withoutEscape(line.text));
    } else if (note && readKey(*note, next)) {
        headingAt_.reset();
    } else {
        readText(line, note.has_value());
    }
    return {};
}

/// Keeps a line as a note, which may yet turn out to be the name of the moves below it.
void CollectionBuilder::readText(const TextLine& line, bool hasKey) {
    const bool announces = isMovesHeading(line.text);
    const bool wasAnnounced = headingAt_ && line.number == headingLine_.number + 1 && !announces && !hasKey &&
                              solutionAfter(headingLine_.text) == "";
    if (wasAnnounced || (announces && line.text.find(':') != std::string_view::npos &&
                         !solutionAfter(line.text).value_or("").empty()))
        diagnostics_.warn(
            Code::BadMoves, {collection_.file, line.number},
            i18n("{} cannot be read as a solution, and is kept as a note; expected the letters l, u, "
                 "r and d, those directions as words, or arrows",
                 quoted(toQString(trimmed(line.text).substr(0, 200)))));
    // By SOK's rule, a name follows a blank line or is the only text there. Above the first board, only a
    // real heading tells moves from words that happen to spell some.
    const bool opensParagraph = paragraph_.afterBlank && &line == &paragraph_.lines.front();
    const bool touchesNext = opensParagraph && paragraph_.lines.size() > 1;
    const bool isFirstText = notes_.empty() && passage_.title.own.empty() && passage_.author.own.empty();
    const bool looksKeyed = line.text.find(": ") != std::string_view::npos || isNumberComment(line.text);
    const bool mayName =
        !inHeader() && !hasKey && (touchesNext || ((opensParagraph || isFirstText) && !looksKeyed));
    const std::size_t start = notes_.size();
    addNote(withoutSemicolon(line.text));
    if (mayName || announces) {
        headingAt_ = start;
        headingLine_ = line;
        headingAnnounces_ = announces;
    }
}

/// Whether the line opens or continues a block of moves.
Result<bool> CollectionBuilder::readAsMoves(const TextLine& line) {
    const std::optional<MovesLine> found = movesLineOf(line.text);
    const bool follows = line.number == lastMovesLine_ + 1;
    std::string count = follows ? std::move(digits_) : std::string();
    digits_.clear();
    if (!found)
        return false;
    const bool continues =
        follows && !block_.moves.empty() && found->heading.empty() && (block_.spelled || !found->spelled);
    const bool announced = !found->heading.empty() || (headingAt_ && headingAnnounces_);
    // A line of digits is the start of a count only if moves follow it.
    if (isDigits(trimmed(found->moves))) {
        digits_ = std::move(count.append(found->moves));
        lastMovesLine_ = line.number;
        return continues || (announced && !inHeader());
    }
    if (continues) {
        block_.moves.append(count).append(found->moves);
        block_.source = spanning(block_.source, line.text);
        lastMovesLine_ = line.number;
        return true;
    }
    // The jumps that open reverse play may be none at all, and so hold no letter.
    const bool opens = looksLikeMoves(found->moves) || trimmed(found->moves).starts_with("[]");
    if (!opens || (!announced && (inHeader() || spellsMovesByChance(*found))))
        return false;
    SKN_CHECK(endMoves());
    block_ = {found->moves, found->heading, found->heading.empty() ? count : std::string(),
              line.number,  line.text,      found->spelled};
    if (headingAt_ && block_.name.empty()) {
        block_.name = notes_.substr(*headingAt_);
        block_.source = spanning(headingLine_.text, line.text);
        notes_.resize(*headingAt_);
    }
    storeNotes();
    lastMovesLine_ = line.number;
    return true;
}

/// Whether the note has a place of its own in the model, and so is not kept as text.
bool CollectionBuilder::readKey(const Note& note, Next next) {
    const auto takeIfFirst = [&](std::string_view& kept) {
        return kept.empty() && !(kept = note.value).empty();
    };
    if (inHeader() && sameName(note.key, "Collection"))
        return takeIfFirst(collectionName_);
    if (inHeader() && sameName(note.key, "Set"))
        return takeIfFirst(setName_);
    const bool isTitle = sameName(note.key, "Title");
    if (!isTitle && !sameName(note.key, "Author"))
        return false;
    KeyedValue& value = isTitle ? passage_.title : passage_.author;
    // Notes below a block of moves are about that block.
    const bool isOwn = (inHeader() || passage_.saves.empty()) && takeIfFirst(value.own);
    // It may be about the next board if it is set off from what is above it, or touches that board. An author
    // must also stand last or follow a title, since many a level has its author in a paragraph further down.
    const bool leansDown = next != Next::End && (paragraph_.afterBlank || next == Next::Board) &&
                           (isTitle || next != Next::Text || !passage_.title.forNext.empty());
    if (!leansDown)
        return isOwn;
    if (!value.forNext.empty() && !value.isShared())
        addNote(std::string(note.key).append(": ").append(value.forNext));
    value.forNext = note.value;
    if (isTitle)
        afterTitle_ = notes_.size();
    return true;
}

void CollectionBuilder::addNote(std::string_view text) {
    notes_.append(text).push_back('\n');
    headingAt_.reset();
}

/// Gives the notes so far to the last block of moves, or else to the passage.
void CollectionBuilder::storeNotes() {
    if (passage_.saves.empty() || inHeader())
        passage_.notes += notes_;
    else
        passage_.saves.back().notes += toQString(notes_).trimmed();
    notes_.clear();
    headingAt_.reset();
    afterTitle_.reset();
}

Status CollectionBuilder::endMoves() {
    if (block_.moves.empty())
        return {};
    // Moves above the first board are replayed once that board is known.
    const Board none;
    const Board& board = inHeader() ? none : collection_.levels.back().board;
    const Block block = std::exchange(block_, {});
    const Place place{collection_.file, block.firstLine};
    Result<SavedMoves> save = readMoves(block.moves, board, place);
    // A number above a block is its heading or the start of its first count. Only a replay can tell.
    if (save && !save->solves && !block.leadingDigits.empty() && block.leadingDigits.size() <= 3)
        if (Result<SavedMoves> counted = readMoves(block.leadingDigits + block.moves, board, place);
            counted && counted->solves)
            save = std::move(counted);
    if (!save && save.error().code == Code::BadMoves) {
        diagnostics_.warn(Code::BadMoves, place, i18n("{}; the block is skipped", save.error().message));
        return {};
    }
    SKN_CHECK(save);
    SKN_CHECK(budget_.spend(std::ssize(save->lurd), place));
    SKN_CHECK(budget_.spendOnReplay(board, place));
    save->name = toQString(block.name).trimmed();
    if (save->name.endsWith(':'))
        save->name.chop(1);
    if (save->name != lastName_)
        lastName_ = save->name;
    save->name = lastName_;
    save->line = block.firstLine;
    passage_.saves.push_back(std::move(*save));
    passage_.saveSources.push_back(block.source);
    return {};
}

Status CollectionBuilder::endPassage(bool isLast) {
    if (layout_.title.empty())
        layout_.title = collectionName_.empty() ? setName_ : collectionName_;
    return attribution_.add(std::exchange(passage_, {}), isLast);
}

Result<Collection> CollectionBuilder::finish() {
    SKN_CHECK(readParagraph(Next::End));
    SKN_CHECK(endMoves());
    storeNotes();
    if (!inHeader())
        SKN_CHECK(endPassage(true));
    if (attribution_.evidence().titlesAreInDoubt())
        diagnostics_.warn(Code::TitlesAboveBoards, {collection_.file, collection_.levels.back().line},
                          i18n("only the last board has no Title: below it; a Title: names the board above "
                               "it, so if they stand above their boards here, every title is off by one"));
    return std::move(collection_);
}

} // namespace skn
