#include "game/saved_line.hpp"

#include "io/text.hpp"
#include "sokoban/same_level.hpp"

#include <algorithm>

namespace skn {
namespace {

bool isShorter(Metric metric, Score score, const Bests& bests) {
    return lengthBy(metric, score) < lengthBy(metric, bests.by(metric).score);
}

/// Of moves that came in several ways, the way with the strongest claim to be the player's counts.
int claimOf(SavedLine::Origin origin) {
    using enum SavedLine::Origin;
    constexpr std::array rising{Solver, Reference, Optimized, Import, Player};
    return static_cast<int>(std::ranges::find(rising, origin) - rising.begin());
}

/// A word that is not known counts as the first.
int indexOfWord(const QString& word, std::span<const char* const> words) {
    const auto found = std::ranges::find_if(words, [&](const char* each) { return word == each; });
    return found == words.end() ? 0 : static_cast<int>(found - words.begin());
}

} // namespace

SavedLine SavedLine::solution(std::span<const Move> moves, Origin origin, const QString& name) {
    SavedLine line = snapshot(moves, static_cast<int>(moves.size()), name);
    line.kind = Kind::Solution;
    line.origin = origin;
    line.moves.solves = true;
    return line;
}

SavedLine SavedLine::snapshot(std::span<const Move> history, int played, const QString& name) {
    return {.kind = Kind::Snapshot,
            .moves = {.lurd = toLurd(history),
                      .played = played,
                      .score = scoreOf(history),
                      .allLegal = true,
                      .name = lineName(name)},
            .date = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC()};
}

SavedLine SavedLine::reverseSnapshot(const ReverseGame& game, const QString& name) {
    SavedLine line = snapshot(game.history(), game.playedOfLurd(), name);
    line.kind = Kind::ReverseSnapshot;
    line.moves.lurd = game.lurd();
    line.moves.allLegal = false;
    return line;
}

bool SavedLine::isSameAs(const SavedLine& other) const {
    return kind == other.kind && moves.played == other.moves.played && moves.lurd == other.moves.lurd;
}

std::string SavedLine::key() const {
    return fmt::format("{} {} {}", static_cast<int>(kind), moves.played, moves.lurd);
}

void SavedLine::absorb(const SavedLine& again) {
    // A name that the player gives later replaces the old one. A file, such as an export from before a
    // renaming, or the solver only fills a gap.
    const bool namedAnew = again.origin == Origin::Player && again.date > date && !again.moves.name.isEmpty();
    if (moves.name.isEmpty() || namedAnew)
        moves.name = again.moves.name;
    if (moves.notes.isEmpty())
        moves.notes = again.moves.notes;
    matchesReference = matchesReference || again.matchesReference || origin == Origin::Reference ||
                       again.origin == Origin::Reference;
    if (claimOf(again.origin) > claimOf(origin))
        origin = again.origin;
}

SavedLine::Kind lineKindOf(const QString& word) {
    return static_cast<SavedLine::Kind>(indexOfWord(word, lineKindWords));
}

SavedLine::Origin lineOriginOf(const QString& word) {
    return static_cast<SavedLine::Origin>(indexOfWord(word, lineOriginWords));
}

void offer(std::optional<Bests>& bests, const SavedMoves& solution) {
    if (!bests)
        bests = {solution, solution};
    if (isShorter(Metric::Moves, solution.score, *bests))
        bests->byMoves = solution;
    if (isShorter(Metric::Pushes, solution.score, *bests))
        bests->byPushes = solution;
}

std::optional<Bests> bestsAmong(std::span<const SavedLine> lines) {
    std::optional<Bests> bests;
    for (const SavedLine& line : lines)
        if (line.counts())
            offer(bests, line.moves);
    return bests;
}

bool beats(Score score, const std::optional<Bests>& bests) {
    return !bests || isShorter(Metric::Moves, score, *bests) || isShorter(Metric::Pushes, score, *bests);
}

Moves movesOfLurd(std::string_view lurd) {
    Moves moves;
    for (const char letter : lurd)
        if (const std::optional<Direction> direction = directionOf(letter))
            moves.push_back({*direction, letter < 'a'});
    return moves;
}

QString lineName(const QString& typed) {
    return singleLine(typed).trimmed();
}

std::optional<SavedMoves> carried(const Board& from, SavedMoves moves, const Board& to) {
    if (from == to)
        return moves;
    if (moves.lurd.starts_with('[')) {
        const std::optional<ReverseGame> game = ReverseGame::read(from, moves.lurd, moves.played);
        const std::optional<ReverseGame> there = game ? game->carriedTo(to) : std::nullopt;
        if (!there)
            return std::nullopt;
        moves.lurd = there->lurd();
        moves.played = there->playedOfLurd();
        return moves;
    }
    const Moves here = movesOfLurd(moves.lurd);
    const std::optional<Moves> there = carryMoves(from, here, to);
    if (!there)
        return std::nullopt;
    // Only the first walk can change its length, so the place of play is counted from the end.
    if (moves.played > 0)
        moves.played = std::max(0, moves.played + static_cast<int>(std::ssize(*there) - std::ssize(here)));
    moves.lurd = toLurd(*there);
    moves.score = scoreOf(*there);
    return moves;
}

std::optional<SavedLine> carriedLine(const Board& from, SavedLine line, const Board& to) {
    std::optional<SavedMoves> moves = carried(from, std::move(line.moves), to);
    if (!moves)
        return std::nullopt;
    line.moves = std::move(*moves);
    return line;
}

void DistinctLines::add(const Board& from, SavedLine line) {
    std::optional<SavedLine> here = carriedLine(from, std::move(line), board_);
    if (!here)
        return;
    const auto [place, isNew] = places_.try_emplace(here->key(), lines_.size());
    if (isNew)
        lines_.push_back(std::move(*here));
    else
        lines_[place->second].absorb(*here);
}

} // namespace skn
