#include "app/editor/kept_moves.hpp"

#include "io/message.hpp"

#include <QStringList>

namespace skn {

bool isBroken(const SavedMoves& save, const Board& board) {
    // A reverse block does not start from the board.
    if (save.lurd.starts_with('['))
        return false;
    const Replay played = replay(board, save.lurd);
    // The heading keeps the flag up after the file has been saved and opened again.
    if (save.solves || save.purpose() == SavedMoves::Purpose::Solution)
        return !played.solves;
    return save.allLegal && !played.allLegal;
}

QStringList brokenMovesOf(const Level& level) {
    QStringList names;
    for (const SavedMoves& save : level.saves)
        if (isBroken(save, level.board))
            names << quoted(save.name.isEmpty() ? qformat("{}/{}", save.score.moves, save.score.pushes)
                                                : save.name);
    return names;
}

SavedMoves orientedMoves(SavedMoves save, Orientation orientation) {
    for (char& letter : save.lurd)
        if (const std::optional<Direction> direction = directionOf(letter))
            letter = (letter < 'a' ? "URDL" : "urdl")[static_cast<int>(orientation.apply(*direction))];
    return save;
}

} // namespace skn
