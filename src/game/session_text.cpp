// The part of Session that copies and pastes.

#include "game/session.hpp"
#include "game/solution_exchange.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"

namespace skn {

Status Session::pasteMoves(const QString& text) {
    if (text.contains('[')) {
        SKN_TRY(block, readMoves(text.toStdString(), level().board, {}));
        const std::optional<SavedLine> line = lineOfBlock(level().board, block);
        if (!line)
            return fail(Code::IllegalMove, {}, i18n("these moves cannot be played in reverse on this level"));
        takeUp(*line);
        return {};
    }
    setReverse(false);
    const Result<Replay> fromHere =
        playMoves(text.toStdString(), orientation_.inverse().apply(field_.game().board()), {});
    const Result<Replay> fromStart = playMoves(text.toStdString(), level().board, {});
    const bool startOver = fromStart && (!fromHere || (fromStart->solves && !fromHere->solves));
    SKN_TRY(chosen, startOver ? fromStart : fromHere);
    if (startOver)
        field_.seek(0);
    Route route;
    for (const Move move : chosen.moves)
        route.push_back(orientation_.apply(move.direction));
    field_.follow(route);
    return {};
}

QString Session::movesAsText() const {
    const SavedMoves moves = snapshotOf(unturnedGame()).moves;
    return QString::fromStdString(moves.lurd.substr(0, moves.played));
}

QString Session::levelAsText() const {
    Level copy{.title = level().title, .author = level().author, .board = level().board};
    const Game& game = field_.game();
    // Only under such a heading is a position resumed.
    const char* kind = game.isWon() ? "Solution" : (game.reverse() ? "Snapshot" : "SaveGame");
    if (const std::string lurd = movesAsText().toStdString(); !lurd.empty())
        copy.saves.push_back({.lurd = lurd,
                              .played = static_cast<int>(lurd.size()),
                              .score = game.score(),
                              .solves = game.isWon(),
                              .name = qformat("{} {}/{}", kind, game.score().moves, game.score().pushes)});
    return levelText(copy);
}

} // namespace skn
