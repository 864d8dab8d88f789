#include "levels/sok_writer.hpp"

#include "io/text.hpp"

namespace skn {
namespace {

QString noteLine(const char* key, const QString& value) {
    return value.isEmpty() ? QString() : qformat("{}: {}\n", key, singleLine(value));
}

QString savedMovesText(const SavedMoves& save) {
    constexpr std::size_t lineLength = 70;
    std::string lurd = save.lurd;
    if (save.played < std::ssize(lurd))
        lurd.insert(save.played, 1, '*');
    QString text =
        qformat("\n{} {}/{}\n", save.solves ? "Solution" : "SaveGame", save.score.moves, save.score.pushes);
    for (std::size_t start = 0; start < lurd.size(); start += lineLength)
        text += QString::fromStdString(lurd.substr(start, lineLength)) + '\n';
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
    QString text = boardText(level.board) + noteLine("Title", level.title) + noteLine("Author", level.author);
    for (const SavedMoves& save : level.saves)
        text += savedMovesText(save);
    return text;
}

QByteArray writeSok(const Collection& collection) {
    QString text = noteLine("Collection", collection.title) + noteLine("Author", collection.author);
    for (const Level& level : collection.levels)
        text += '\n' + levelText(level);
    return text.toUtf8();
}

} // namespace skn
