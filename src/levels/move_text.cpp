#include "levels/move_text.hpp"

#include "io/lines.hpp"
#include "levels/budget.hpp"
#include "levels/pasted_text.hpp"
#include "levels/run_length.hpp"
#include "levels/spelled_moves.hpp"

#include <algorithm>

namespace skn {
namespace {

constexpr std::string_view moveCharacters = "lurdLURD0123456789()*[]{} \t\r\n";

Failure tooManyMoves(const Place& place) {
    return fail(
        Code::TooManyMoves, place,
        i18n("the moves expand to more than the limit of {} million", limits::movesInBlock / 1'000'000));
}

/// The letters of a block, and how many of them come before its `*`.
Result<SavedMoves> expandMoves(std::string_view pasted, const Place& place) {
    std::optional<std::string> plain = asPlainAscii(pasted);
    if (!plain || !hasOnlyMoveCharacters(*plain))
        if (std::optional<std::string> spelled = spelledMovesOf(pasted))
            plain = std::move(spelled);
    const std::string_view text = plain ? std::string_view(*plain) : pasted;
    if (const std::size_t odd = text.find_first_not_of(moveCharacters); odd != std::string_view::npos)
        return fail(Code::BadMoves, place,
                    i18n("{} is not a move; expected the letters l, u, r and d",
                         quoted(toQString(text.substr(odd, 4)).left(1))));
    std::string joined(text);
    std::erase_if(joined, [](char character) { return character <= ' '; });
    auto letters = expandRunLengths(joined, limits::movesInBlock + 1);
    if (!letters && letters.error() == RunLengthFault::Malformed)
        return fail(Code::BadMoves, place,
                    i18n("the moves have a count with nothing to repeat, or brackets that do not pair"));
    if (!letters)
        return letters.error() == RunLengthFault::TooDeep ? groupsTooDeep(place) : tooManyMoves(place);
    const std::size_t played = std::min(letters->find('*'), letters->size());
    std::erase(*letters, '*');
    if (std::ssize(*letters) > limits::movesInBlock)
        return tooManyMoves(place);
    return SavedMoves{.lurd = std::move(*letters), .played = static_cast<int>(played)};
}

Score scoreAsWritten(std::string_view lurd) {
    Score score;
    for (const char letter : lurd) {
        score.moves += directionOf(letter) ? 1 : 0;
        score.pushes += directionOf(letter) && letter < 'a' ? 1 : 0;
    }
    return score;
}

} // namespace

bool hasOnlyMoveCharacters(std::string_view text) {
    return text.find_first_not_of(moveCharacters) == std::string_view::npos;
}

bool looksLikeMoves(std::string_view text) {
    return hasOnlyMoveCharacters(text) &&
           std::ranges::any_of(text, [](char letter) { return directionOf(letter).has_value(); });
}

Result<SavedMoves> readMoves(std::string_view text, const Board& board, const Place& place) {
    SKN_TRY(save, expandMoves(text, place));
    return replayedOn(board, std::move(save));
}

SavedMoves replayedOn(const Board& board, SavedMoves save) {
    // Reverse play opens with "[", which is no legal move, so it is kept as written.
    const Replay played = replay(board, save.lurd);
    if (played.allLegal)
        save.lurd = toLurd(played.moves);
    save.score = played.allLegal ? scoreOf(played.moves) : scoreAsWritten(save.lurd);
    save.allLegal = played.allLegal;
    save.solves = played.solves;
    return save;
}

Result<Replay> playMoves(std::string_view text, const Board& board, const Place& place) {
    SKN_TRY(save, expandMoves(text, place));
    if (save.lurd.find_first_of("[]{}") != std::string::npos)
        return fail(
            Code::BadMoves, place,
            i18n("reverse play and changes of man cannot be replayed; expected the letters l, u, r and d"));
    Replay played = replay(board, std::string_view(save.lurd).substr(0, save.played));
    if (!played.allLegal)
        return fail(
            Code::IllegalMove, place,
            i18n("move {} ({}) is illegal: {}", played.moves.size() + 1, save.lurd[played.moves.size()],
                 board.man() ? i18n("the way is blocked") : i18n("the level does not have exactly one man")));
    return played;
}

} // namespace skn
