#include "levels/collection_builder.hpp"

#include "levels/move_text.hpp"
#include "levels/run_length.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

bool isNumberComment(std::string_view line) {
    const std::string_view number = withoutSemicolon(line);
    return trimmed(line).starts_with(';') && !number.empty() &&
           number.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The line without a heading such as "Solution (12 moves):".
std::string_view withoutMovesHeading(std::string_view line) {
    static const QRegularExpression heading(R"(^[;\s]*((best )?solution|savegame|moves)(?! *(name|comment)))",
                                            QRegularExpression::CaseInsensitiveOption);
    const std::size_t colon = line.substr(0, 100).rfind(':');
    const bool isHeading = colon != std::string_view::npos && looksLikeMoves(line.substr(colon + 1)) &&
                           toQString(line.substr(0, colon)).contains(heading);
    return isHeading ? line.substr(colon + 1) : line;
}

void keepFirst(std::string_view& kept, std::string_view value) {
    if (kept.empty())
        kept = value;
}

} // namespace

CollectionBuilder::CollectionBuilder(QString file, ExpansionBudget& budget, Diagnostics& diagnostics)
    : budget_(budget), diagnostics_(diagnostics), collection_{.file = std::move(file)} {}

Status CollectionBuilder::addLine(const TextLine& line) {
    if (linesSinceBoard_++ == 0 && !titles_.empty() && isNumberComment(line.text))
        titles_.back().numberBelow = withoutSemicolon(line.text);
    if (line.kind == TextLine::Kind::Blank)
        nextMayBeTitle_ = true;
    if (line.kind == TextLine::Kind::Blank || line.kind == TextLine::Kind::Hidden)
        return {};
    SKN_CHECK(readHeldLine());
    if (line.kind == TextLine::Kind::Text)
        held_ = {line, nextMayBeTitle_};
    nextMayBeTitle_ = false;
    return {};
}

// A lone word such as "Dull" spells moves too. It is the next title unless it pushes a box on the board
// above.
bool CollectionBuilder::isTitle(const HeldLine& held) const {
    if (!held.mayBeTitle || noteOf(held.line.text) || withoutMovesHeading(held.line.text) != held.line.text)
        return false;
    if (collection_.levels.empty() || !looksLikeMoves(held.line.text))
        return true;
    constexpr std::size_t longestWord = 12;
    if (held.line.text.size() > longestWord)
        return false;
    const auto letters = expandRunLengths(trimmed(held.line.text), limits::boardSide);
    const Replay played = replay(collection_.levels.back().board, letters.value_or(""));
    return !played.allLegal || scoreOf(played.moves).pushes == 0;
}

Status CollectionBuilder::addBoard(Board board, int line) {
    Titles titles;
    if (held_ && isTitle(*held_))
        titles.above = withoutSemicolon(std::exchange(held_, std::nullopt)->line.text);
    SKN_CHECK(readHeldLine());
    SKN_CHECK(endMoves());
    titles_.push_back(titles);
    collection_.levels.push_back(
        {.number = static_cast<int>(titles_.size()), .line = line, .board = std::move(board)});
    linesSinceBoard_ = 0;
    nextMayBeTitle_ = true;
    return {};
}

Status CollectionBuilder::readHeldLine() {
    return held_ ? readLine(std::exchange(held_, std::nullopt)->line) : Status{};
}

Status CollectionBuilder::readLine(const TextLine& line) {
    const bool follows = line.number == lastMovesLine_ + 1;
    // A line of digits is the start of a count only if moves follow it.
    if (trimmed(line.text).find_first_not_of("0123456789") == std::string_view::npos) {
        if (!follows)
            SKN_CHECK(endMoves());
        digits_ = (follows ? std::move(digits_) : std::string()).append(line.text);
        lastMovesLine_ = line.number;
        return {};
    }
    const std::string count = follows ? std::move(digits_) : std::string();
    digits_.clear();
    if (follows && !moves_.empty() && hasOnlyMoveCharacters(line.text)) {
        moves_.append(count).append(line.text);
        lastMovesLine_ = line.number;
        return {};
    }
    SKN_CHECK(endMoves());
    if (const std::string_view text = withoutMovesHeading(line.text);
        !collection_.levels.empty() && looksLikeMoves(text)) {
        moves_ = text;
        firstMovesLine_ = lastMovesLine_ = line.number;
        leadingDigits_ = text == line.text ? count : std::string();
    } else if (const std::optional<Note> note = noteOf(line.text)) {
        readNote(*note);
    }
    return {};
}

void CollectionBuilder::readNote(const Note& note) {
    const bool inHeader = collection_.levels.empty();
    QString& author = inHeader ? collection_.author : collection_.levels.back().author;
    if (sameName(note.key, "Author") && author.isEmpty())
        author = toQString(note.value);
    else if (sameName(note.key, "Title"))
        keepFirst(inHeader ? collectionNames_[2] : titles_.back().note, note.value);
    else if (inHeader && sameName(note.key, "Set"))
        keepFirst(collectionNames_[1], note.value);
    else if (inHeader && sameName(note.key, "Collection"))
        keepFirst(collectionNames_[0], note.value);
}

Status CollectionBuilder::endMoves() {
    if (moves_.empty())
        return {};
    Level& level = collection_.levels.back();
    const Place place = placeOf(firstMovesLine_);
    const std::string text = std::exchange(moves_, {});
    Result<SavedMoves> save = readMoves(text, level.board, place);
    // A number above a block is its heading or the start of its first count. Only a replay can tell.
    if (save && !save->solves && !leadingDigits_.empty() && leadingDigits_.size() <= 3)
        if (Result<SavedMoves> counted = readMoves(leadingDigits_ + text, level.board, place);
            counted && counted->solves)
            save = std::move(counted);
    if (!save && save.error().code == Code::BadMoves) {
        diagnostics_.warn(Code::BadMoves, place, save.error().message + "; the block is skipped");
        return {};
    }
    SKN_CHECK(save);
    // Each replay starts from a copy of the board, so many short blocks on a huge board count too.
    const qint64 copyCost = qint64{level.board.width()} * level.board.height() / 1024;
    SKN_CHECK(budget_.spend(std::ssize(save->lurd) + copyCost, place));
    level.saves.push_back(std::move(*save));
    return {};
}

void CollectionBuilder::chooseTitles() {
    const bool numberedBelow = std::ranges::none_of(titles_, &std::string_view::empty, &Titles::numberBelow);
    for (Level& level : collection_.levels) {
        const Titles& titles = titles_[level.number - 1];
        std::string_view title = titles.note;
        keepFirst(title, numberedBelow ? titles.numberBelow : titles.above);
        level.title = toQString(title);
    }
    std::string_view name;
    for (const std::string_view candidate : collectionNames_)
        keepFirst(name, candidate);
    collection_.title = toQString(name);
}

void CollectionBuilder::warnOfShiftedTitles() {
    const auto untitled = std::ranges::find_if(titles_, &std::string_view::empty, &Titles::note);
    if (titles_.size() > 1 && !collectionNames_[2].empty() && untitled == titles_.end() - 1 &&
        untitled->above.empty())
        diagnostics_.warn(Code::TitlesAboveBoards, placeOf(collection_.levels.back().line),
                          "only the last board has no Title: below it; a Title: names the board above it, "
                          "so if they stand above their boards here, every title is off by one");
}

Result<Collection> CollectionBuilder::finish() && {
    SKN_CHECK(readHeldLine());
    SKN_CHECK(endMoves());
    chooseTitles();
    warnOfShiftedTitles();
    return std::move(collection_);
}

} // namespace skn
