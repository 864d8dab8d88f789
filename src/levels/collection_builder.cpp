#include "levels/collection_builder.hpp"

#include "levels/attribution.hpp"
#include "levels/move_text.hpp"
#include "levels/run_length.hpp"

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

CollectionBuilder::CollectionBuilder(QString file, ExpansionBudget& budget, Diagnostics& diagnostics)
    : budget_(budget), diagnostics_(diagnostics), collection_{.file = std::move(file)} {}

Status CollectionBuilder::addLine(const TextLine& line) {
    // Keeps the memory for waiting lines small, whatever the file.
    constexpr std::size_t mostWaitingLines = 1000;
    if (line.kind == TextLine::Kind::Hidden)
        return {};
    if (linesSinceBoard_++ == 0 && !inHeader() && isNumberComment(line.text))
        passages_.back().numberBelow = withoutSemicolon(line.text);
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
    if (line.kind != TextLine::Kind::Text || noteOf(line.text))
        return false;
    const std::optional<MovesLine> moves = movesLineOf(line.text);
    if (!moves || !looksLikeMoves(moves->moves))
        return true;
    if (!moves->heading.empty())
        return false;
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

/// Takes the next board's title out of the paragraph above it; empty if there is none.
std::string_view CollectionBuilder::takeTitle(Next next) {
    std::vector<TextLine>& lines = paragraph_.lines;
    if (lines.empty() || !paragraph_.whole || !canBeTitle(lines.front()))
        return {};
    std::string_view title = withoutSemicolon(lines.front().text);
    // A number and, on the next line, a name in quotes are one title.
    const bool named =
        lines.size() > 1 && lines[1].kind == TextLine::Kind::Text && isQuotedName(lines[1].text);
    const auto rest = lines.begin() + (named ? 2 : 1);
    // Details may stand between a title and its board, if the three are plainly one group.
    const bool grouped = paragraph_.afterBlank && next == Next::Board && !isMovesHeading(title) &&
                         !looksLikeMoves(title) && std::all_of(rest, lines.end(), isDetail);
    if (rest != lines.end() && !grouped)
        return {};
    passages_.back().titleSource = named ? spanning(title, lines[1].text) : title;
    if (named)
        title = twoLineTitles_.emplace_back(
            std::string(title).append(" ").append(withoutSemicolon(lines[1].text)));
    lines.erase(lines.begin(), rest);
    return title;
}

Status CollectionBuilder::addBoard(Board board, int line, std::string_view source) {
    const Next next = std::exchange(blankSeen_, false) ? Next::BoardAfterBlank : Next::Board;
    passages_.back().boardBelow = source;
    passages_.back().titleLine = takeTitle(next);
    SKN_CHECK(readParagraph(next));
    SKN_CHECK(endMoves());
    if (afterTitle_ && *afterTitle_ < notes_.size()) {
        passages_.back().notesAfterTitle = notes_.substr(*afterTitle_);
        notes_.resize(*afterTitle_);
    }
    storeNotes();
    collection_.levels.push_back(
        {.number = static_cast<int>(passages_.size()), .line = line, .board = std::move(board)});
    passages_.emplace_back();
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
            addNote(isMark ? note->value : line.text);
    } else if (note && readKey(*note, next)) {
        headingAt_.reset();
    } else {
        const std::size_t start = notes_.size();
        addNote(withoutSemicolon(line.text));
        // Above the first board, only a real heading tells moves from words that happen to spell some.
        const bool standsAlone = !inHeader() && !note && paragraph_.afterBlank &&
                                 paragraph_.lines.size() > 1 && &line == &paragraph_.lines.front();
        if (standsAlone || isMovesHeading(line.text)) {
            headingAt_ = start;
            headingLine_ = line.text;
        }
    }
    return {};
}

/// Whether the line opens or continues a block of moves.
Result<bool> CollectionBuilder::readAsMoves(const TextLine& line) {
    const std::optional<MovesLine> found = movesLineOf(line.text);
    const bool follows = line.number == lastMovesLine_ + 1;
    std::string count = follows ? std::move(digits_) : std::string();
    digits_.clear();
    if (!found)
        return false;
    const bool continues = follows && !block_.moves.empty() && found->heading.empty();
    // A line of digits is the start of a count only if moves follow it.
    if (isDigits(trimmed(found->moves))) {
        digits_ = std::move(count.append(found->moves));
        lastMovesLine_ = line.number;
        return continues || (headingAt_.has_value() && !inHeader());
    }
    if (continues) {
        block_.moves.append(count).append(found->moves);
        block_.source = spanning(block_.source, line.text);
        lastMovesLine_ = line.number;
        return true;
    }
    // The jumps that open reverse play may be none at all, and so hold no letter.
    const bool opens = looksLikeMoves(found->moves) || trimmed(found->moves).starts_with("[]");
    if (!opens || (inHeader() && found->heading.empty() && !headingAt_))
        return false;
    SKN_CHECK(endMoves());
    block_ = {found->moves, found->heading, found->heading.empty() ? count : std::string(), line.number,
              line.text};
    if (headingAt_ && block_.name.empty()) {
        block_.name = notes_.substr(*headingAt_);
        block_.source = spanning(headingLine_, line.text);
        notes_.resize(*headingAt_);
    }
    storeNotes();
    lastMovesLine_ = line.number;
    return true;
}

/// Whether the note has a place of its own in the model, and so is not kept as text.
bool CollectionBuilder::readKey(const Note& note, Next next) {
    Passage& passage = passages_.back();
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
    KeyedValue& value = isTitle ? passage.title : passage.author;
    // Notes below a block of moves are about that block.
    const bool isOwn = (inHeader() || passage.saves.empty()) && takeIfFirst(value.own);
    // It may be about the next board if it is set off from what is above it, or touches that board. An author
    // must also stand last or follow a title, since many a level has its author in a paragraph further down.
    const bool leansDown = next != Next::End && (paragraph_.afterBlank || next == Next::Board) &&
                           (isTitle || next != Next::Text || !passage.title.forNext.empty());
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
    Passage& passage = passages_.back();
    if (passage.saves.empty() || inHeader())
        passage.notes += notes_;
    else
        passage.saves.back().notes += toQString(notes_).trimmed();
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
    save->line = block.firstLine;
    passages_.back().saves.push_back(std::move(*save));
    passages_.back().saveSources.push_back(block.source);
    return {};
}

Result<Collection> CollectionBuilder::finish(TextLayout& layout) && {
    SKN_CHECK(readParagraph(Next::End));
    SKN_CHECK(endMoves());
    storeNotes();
    layout.title = collectionName_.empty() ? setName_ : collectionName_;
    if (!inHeader())
        SKN_CHECK(attributePassages(passages_, collection_, layout, budget_, diagnostics_));
    return std::move(collection_);
}

} // namespace skn
