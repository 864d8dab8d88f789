#pragma once

#include "levels/level.hpp"
#include "levels/text_layout.hpp"

#include <QByteArray>

namespace skn {

/// `Key: value` with its line end; nothing if the value is empty.
QString noteLine(const char* key, const QString& value);
bool isNumeral(const QString& text);
/// Whether the text, on a line of its own, reads back as itself: not as a row, moves, a key or a mark.
bool canStandAlone(const QString& text);

/// In a comment block, where no line of the notes can be taken for a title, a board or moves. A par and a
/// difficulty need none.
QString notesText(const QString& notes);
/// One line of notes as it stands in such a block.
QString commentLine(const QString& text);

/// As `::` lines.
QString remarksText(const QString& remarks);

QString headingOf(const SavedMoves& save);
/// A blank line, the heading, the moves and their notes.
QString savedMovesText(const SavedMoves& save);

/// Whether a reader would find the whole board in its rows.
bool fitsInText(const Board& board);
/// The rows as other programs read them, each with its line end.
QString boardText(const Board& board);

/// A level with its title, author and saved moves, in SOK form.
QString levelText(const Level& level);

/// A level as it stands in a file with these habits, without blank lines around it.
QString passageText(const Level& level, int number, const TextHabits& habits);
/// What a file says of itself above its first level.
QString headerText(const Collection& collection);

/// A whole SOK file in UTF-8. Its first line is `Collection:` with the title, if there is one.
QByteArray writeSok(const Collection& collection);

} // namespace skn
