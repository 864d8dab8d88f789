#include "levels/sok_writer.hpp"

#include "io/text.hpp"
#include "levels/board_rows.hpp"
#include "levels/move_lines.hpp"
#include "levels/pasted_text.hpp"
#include "levels/revision.hpp"
#include "levels/text_lines.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {

QString noteLine(const char* key, const QString& value) {
    const QString text = asValue(value);
    return text.isEmpty() ? QString() : qformat("{}: {}\n", key, text);
}

bool isNumeral(const QString& text) {
    return !text.isEmpty() &&
           std::ranges::all_of(text, [](QChar each) { return each >= u'0' && each <= u'9'; });
}

bool canStandAlone(const QString& text) {
    static const QRegularExpression special(R"(^[;:<>|~\s\p{Z}\p{Cf}]|\p{Cc}|[\s\p{Z}]$)");
    const std::string line = text.toStdString();
    const auto rows = rowsOf(line, {});
    const std::optional<MovesLine> moves = movesLineOf(line);
    // A number is a common title, and the one text that is safe though it holds only what moves can.
    const bool isMoves = moves && line.find_first_not_of("0123456789") != std::string::npos;
    return !text.isEmpty() && text.isValidUtf16() && !text.contains(special) && !hasWallsOfRow(line) &&
           withoutHeadingMarks(line) == line && asPlainAscii(line) != "~" && rows && rows->empty() &&
           !resemblesRow(line) && !isMoves && !noteOf(line) && findCodeTag(line).empty() &&
           afterQuoteMarks(line) == line;
}

QString commentLine(const QString& text) {
    QStringList parts = text.split('\t');
    std::ranges::transform(parts, parts.begin(), singleLine);
    const std::string line = parts.join('\t').toStdString();
    return toQString(needsEscape(line) ? std::string(commentEscape) + line : line);
}

QString remarksText(const QString& remarks) {
    QString text;
    for (const QString& line : remarks.split('\n', Qt::SkipEmptyParts))
        text += "::" + singleLine(line) + '\n';
    return text;
}

QString notesText(const QString& notes) {
    if (notes.isEmpty())
        return {};
    static const QRegularExpression onlyFigures(
        R"(\A((Par|Difficulty): [0-9.]+( or more)?(\n(?!\z)|\z)){1,4}\z)");
    if (notes.contains(onlyFigures))
        return notes + '\n';
    QString text = "Comment:\n";
    for (const QString& line : notes.split('\n'))
        text += commentLine(line) + '\n';
    return text + "Comment-End:\n";
}

namespace {

/// The word under which a block reads back with the purpose that it has.
const char* wordFor(const SavedMoves& save) {
    const SavedMoves::Purpose purpose = save.purpose();
    if (purpose == SavedMoves::Purpose::Solution || (save.solves && save.played >= std::ssize(save.lurd)))
        return "Solution";
    if (save.lurd.starts_with('['))
        return "Snapshot";
    return purpose == SavedMoves::Purpose::Position ? "SaveGame" : "Moves";
}

} // namespace

// Other programs find a block by one of three words in its heading. The fourth promises nothing.
QString headingOf(const SavedMoves& save) {
    static const QRegularExpression word(R"(Solution|SaveGame|Snapshot|^Moves \d)");
    if (save.name.contains(word) && !save.name.endsWith(':') && canStandAlone(save.name))
        return save.name;
    const QString plain = qformat("{} {}/{}", wordFor(save), save.score.moves, save.score.pushes);
    // Any other name follows in brackets, if need be without the marks that would make moves or a tag of it.
    const auto headed = [&](const QString& name) {
        return name.isEmpty() ? plain : qformat("{} ({})", plain, name);
    };
    static const QRegularExpression marks(R"([:\[\]<>`"'\x{FF1A}\x{FE55}\x{FE13}])");
    QString name = asValue(save.name);
    return canStandAlone(headed(name)) ? headed(name) : headed(name.replace(marks, " ").simplified());
}

QString savedMovesText(const SavedMoves& save) {
    constexpr std::size_t lineLength = 70;
    std::string lurd = save.lurd;
    if (save.played < std::ssize(lurd))
        lurd.insert(save.played, 1, '*');
    QString text = '\n' + headingOf(save) + '\n';
    for (std::size_t start = 0; start < lurd.size(); start += lineLength)
        text += QString::fromStdString(lurd.substr(start, lineLength)) + '\n';
    return text + notesText(save.notes);
}

namespace {

// The notes come first, since below moves they would be about those.
QString notesAndMovesText(const Level& level) {
    QString text = remarksText(level.remarks) + notesText(level.notes);
    for (const SavedMoves& save : level.saves)
        text += savedMovesText(save);
    return text;
}

} // namespace

bool fitsInText(const Board& board) {
    const std::vector<std::string> rows = board.rows();
    return std::ranges::count_if(rows, isSolidRow) >= 3 && isSolidRow(rows.front()) &&
           isSolidRow(rows.back());
}

QString boardText(const Board& board) {
    QString text;
    // A blank line would end the board.
    for (const std::string& row : board.rows())
        text += (row.empty() ? "-" : QString::fromStdString(row)) + '\n';
    return text;
}

// The title goes into a note, where no text of a user's can be taken for a row or for moves.
QString levelText(const Level& level) {
    return boardText(level.board) + noteLine("Title", level.title) + noteLine("Author", level.author) +
           notesAndMovesText(level);
}

QString passageText(const Level& level, int number, const TextHabits& habits) {
    const QString author = noteLine("Author", level.author);
    QString above;
    QString below;
    if (habits.numberedBelow) {
        const bool isNumber = isNumeral(level.title);
        below = "; " + (isNumber ? level.title : QString::number(number)) + '\n';
        if (!isNumber && !habits.titlesAbove)
            below += noteLine("Title", level.title);
    }
    if (habits.titlesAbove) {
        above = noteLine("Title", level.title);
    } else if (!habits.numberedBelow) {
        // Other programs take the title from its own line. One that would be misread there goes into a note.
        const bool plain = canStandAlone(level.title);
        above = (plain ? level.title : QString::number(number)) + "\n\n";
        below = plain ? QString() : noteLine("Title", level.title);
    }
    (habits.authorsAbove ? above : below) += author;
    return above + boardText(level.board) + below + notesAndMovesText(level);
}

QString headerText(const Collection& collection) {
    return noteLine("Collection", collection.title) + noteLine("Author", collection.author) +
           remarksText(collection.remarks) + notesText(collection.notes);
}

QByteArray writeSok(const Collection& collection) {
    QString text = headerText(collection);
    int number = 0;
    for (const Level& level : collection.levels)
        // A level that could not be read has no board to write.
        if (level.board.width() > 0)
            text += '\n' + passageText(level, ++number, {});
    return text.toUtf8();
}

} // namespace skn
