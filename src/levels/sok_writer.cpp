#include "levels/sok_writer.hpp"

#include "io/text.hpp"
#include "levels/board_rows.hpp"
#include "levels/move_lines.hpp"
#include "levels/pasted_text.hpp"
#include "levels/text_lines.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

QString noteLine(const char* key, const QString& value) {
    return value.isEmpty() ? QString() : qformat("{}: {}\n", key, singleLine(value));
}

/// Whether the text, on a line of its own, reads back as itself: not as a row, moves, a key or a mark.
bool canStandAlone(const QString& text) {
    static const QRegularExpression special(R"(^[;:>|~\s\p{Z}]|[\p{Cc}\p{Cf}]|[\s\p{Z}]$)");
    const std::string line = text.toStdString();
    const auto rows = rowsOf(line, {});
    const std::optional<MovesLine> moves = movesLineOf(line);
    // A number is a common title, and the one text that is safe though it holds only what moves can.
    const bool isMoves = moves && line.find_first_not_of("0123456789") != std::string::npos;
    return !text.isEmpty() && !text.contains(special) && rows && rows->empty() && !resemblesRow(line) &&
           !isMoves && !noteOf(line) && findCodeTag(line).empty() && afterQuoteMarks(line) == line;
}

/// In a comment block, where no line of the notes can be taken for a title, a board or moves.
QString notesText(const QString& notes) {
    if (notes.isEmpty())
        return {};
    QString text = "Comment:\n";
    for (const QString& each : notes.split('\n')) {
        const QString line = singleLine(each);
        const std::string bytes = line.toStdString();
        const std::optional<Note> note = noteOf(afterQuoteMarks(withoutLeadingInvisibles(bytes)));
        text += (opensComment(note) || closesComment(note) ? "- " : "") + line + '\n';
    }
    return text + "Comment-End:\n";
}

// Other programs find a block by one of three words in its heading.
QString headingOf(const SavedMoves& save) {
    static const QRegularExpression word("Solution|SaveGame|Snapshot");
    if (save.name.contains(word) && canStandAlone(save.name))
        return save.name;
    const char* unsolved = save.lurd.starts_with('[') ? "Snapshot" : "SaveGame";
    return qformat("{} {}/{}", save.solves ? "Solution" : unsolved, save.score.moves, save.score.pushes);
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

/// The board and all that follows it. The notes come first, since below moves they would be about those.
QString boardAndNotes(const Level& level, const QString& titleNote) {
    QString text = boardText(level.board) + noteLine("Title", titleNote) + noteLine("Author", level.author) +
                   notesText(level.notes);
    for (const SavedMoves& save : level.saves)
        text += savedMovesText(save);
    return text;
}

} // namespace

QString boardText(const Board& board) {
    QString text;
    // A blank line would end the board.
    for (const std::string& row : board.rows())
        text += (row.empty() ? "-" : QString::fromStdString(row)) + '\n';
    return text;
}

// The title goes into a note, where no text of a user's can be taken for a row or for moves.
QString levelText(const Level& level) {
    return boardAndNotes(level, level.title);
}

QByteArray writeSok(const Collection& collection) {
    QString text = noteLine("Collection", collection.title) + noteLine("Author", collection.author) +
                   notesText(collection.notes);
    int number = 0;
    for (const Level& level : collection.levels) {
        // A level that could not be read has no board to write.
        if (level.board.width() == 0)
            continue;
        ++number;
        // Other programs take the title from its own line. One that would be misread there goes into a note.
        const bool plain = canStandAlone(level.title);
        text += '\n' + (plain ? level.title : QString::number(number)) + "\n\n" +
                boardAndNotes(level, plain ? QString() : level.title);
    }
    return text.toUtf8();
}

} // namespace skn
