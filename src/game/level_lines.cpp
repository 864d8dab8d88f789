#include "game/level_lines.hpp"

#include "game/solution_exchange.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <tuple>

namespace skn {
namespace {

// The snapshots that the game makes by itself are known by their names, so renaming one keeps it for good.
constexpr const char* hintedPositionName = QT_TR_NOOP("Last position, with hints");
constexpr const char* reversePositionName = QT_TR_NOOP("Last position in reverse");
constexpr std::size_t mostBranches = 30;

SavedLine credited(SavedLine line, const Game& game) {
    if (const std::optional<int> own = game.ownPushes()) {
        line.origin = SavedLine::Origin::Solver;
        line.moves.notes = qformat("Own pushes: {}", *own);
    }
    return line;
}

/// The moves without a reverse block's jump.
std::string_view stepsOf(const SavedLine& line) {
    return std::string_view(line.moves.lurd).substr(line.moves.lurd.find(']') + 1);
}

/// How much work a branch holds that the line which replaced it does not.
std::ptrdiff_t pushesSinceFork(const SavedLine& branch) {
    const std::string_view steps = stepsOf(branch);
    const std::size_t fork = branch.moves.name.mid(branchName.size()).toUInt();
    return std::ranges::count_if(steps.substr(std::min(fork, steps.size())),
                                 [](char letter) { return letter < 'a'; });
}

std::optional<Game> joinedGame(const ReverseGame& reverse, const Game& forward) {
    // A solution would meet the very first pull, and give nothing new.
    const std::span<const Move> line = forward.isWon() ? std::span<const Move>() : forward.playedMoves();
    const std::optional<Moves> moves = reverse.joinedWith(line);
    if (!moves)
        return std::nullopt;
    Game game(reverse.start(), toLurd(*moves), static_cast<int>(moves->size()));
    // The solver's moves count only if they come before the meeting.
    const int pushedForwards = game.score().pushes - reverse.score().pushes;
    if (const std::optional<int> own = forward.ownPushes(); own && *own < pushedForwards)
        game.creditSolver(*own);
    return game;
}

} // namespace

SavedLine snapshotOf(const Game& game, const QString& name) {
    return game.reverse() ? SavedLine::reverseSnapshot(*game.reverse(), name)
                          : credited(SavedLine::snapshot(game.history(), game.played(), name), game);
}

SavedLine solutionOf(const Game& won, const QString& name) {
    return credited(SavedLine::solution(won.playedMoves(), SavedLine::Origin::Player, name), won);
}

Game gameOfLine(const Board& board, const SavedLine& line) {
    if (line.moves.lurd.starts_with('['))
        return Game(
            ReverseGame::read(board, line.moves.lurd, line.moves.played).value_or(ReverseGame(board)));
    Game game(board, line.moves.lurd, line.moves.played);
    static const QRegularExpression own("Own pushes: ([0-9]+)");
    if (!line.isOwn())
        game.creditSolver(own.match(line.moves.notes).captured(1).toInt());
    return game;
}

bool isBranch(const SavedLine& line) {
    static const QRegularExpression name(QRegularExpression::anchoredPattern(branchName + "[0-9]+"));
    return line.kind != SavedLine::Kind::Solution && line.moves.name.contains(name);
}

bool isLastPosition(const SavedLine& line) {
    return line.kind != SavedLine::Kind::Solution &&
           (line.moves.name == hintedPositionName || line.moves.name == reversePositionName);
}

bool isNamedSnapshot(const SavedLine& line) {
    return line.kind != SavedLine::Kind::Solution && !isBranch(line) && !isLastPosition(line);
}

QString shownLineName(const QString& name) {
    using namespace line_names;
    for (const char* given : {hintedPositionName, reversePositionName, foundBySolver, finishedBySolver,
                              optimizedForMoves, optimizedForPushes})
        if (name == given)
            return translated(given);
    const uint move = name.section(' ', -1).toUInt();
    if (name == branchName + QString::number(move))
        return i18n("Branch after move {}", move);
    return name == qformat(snapshotAtMove, move) ? i18n(snapshotAtMove, move) : name;
}

QString originText(SavedLine::Origin origin) {
    constexpr std::array texts{QT_TR_NOOP("Yours"), QT_TR_NOOP("Imported"), QT_TR_NOOP("With the solver"),
                               QT_TR_NOOP("Reference"), QT_TR_NOOP("Yours, optimized")};
    return translated(texts.at(static_cast<std::size_t>(origin)));
}

std::vector<ListedLine> LevelLines::all() const {
    std::vector<ListedLine> listed;
    std::set<std::pair<std::string, int>> seen;
    const auto list = [&](SavedLine line, bool inFile) {
        if (seen.emplace(line.moves.lurd, line.moves.played).second || !inFile)
            listed.push_back({std::move(line), inFile});
    };
    for (SavedLine& line : stored())
        list(std::move(line), false);
    std::ranges::reverse(listed);
    for (const SavedMoves& block : level_.saves)
        if (std::optional<SavedLine> line = lineOfBlock(level_.board, block))
            list(std::move(*line), true);
    std::ranges::stable_sort(listed, {}, [](const ListedLine& each) {
        const Score score = each.line.moves.score;
        return each.line.kind == SavedLine::Kind::Solution ? std::tuple(0, score.moves, score.pushes)
                                                           : std::tuple(isBranch(each.line) ? 2 : 1, 0, 0);
    });
    return listed;
}

std::vector<SavedLine> LevelLines::solutions() const {
    std::vector<SavedLine> found;
    const auto add = [&](const QString& name, SavedLine line) {
        line.moves.name = name;
        found.push_back(std::move(line));
    };
    const LevelProgress progress = progress_.of(level_.board);
    const std::optional<Bests>& own = progress.bests;
    const bool twoBests = own && own->byMoves.lurd != own->byPushes.lurd;
    if (own)
        add(twoBests ? i18n("Your best by moves") : i18n("Your best"), {.moves = own->byMoves});
    if (twoBests)
        add(i18n("Your best by pushes"), {.moves = own->byPushes});
    for (const SavedMoves& save : level_.saves)
        if (const std::optional<SavedLine> line =
                save.solves ? lineOfBlock(level_.board, save) : std::nullopt)
            add(i18n("From the level file"), *line);
    for (const SavedLine& line : progress.lines)
        if (line.kind == SavedLine::Kind::Solution && !line.counts())
            add(originText(line.origin), line);
    return found;
}

void LevelLines::keepBranch(Game old, int fork) {
    old.seek(static_cast<int>(old.history().size()));
    const SavedLine branch = snapshotOf(old, branchName + QString::number(fork));
    const auto holdsIt = [&](const SavedMoves& moves) { return moves.lurd.starts_with(branch.moves.lurd); };
    std::vector<SavedLine> lines = stored();
    // A last position is about to be replaced, so it keeps nothing.
    for (const SavedLine& line : lines)
        if (isLastPosition(line) && line.isSameAs(branch))
            progress_.remove(level_.board, line);
    std::erase_if(lines, isLastPosition);
    if (std::ranges::any_of(lines, holdsIt, &SavedLine::moves) || std::ranges::any_of(level_.saves, holdsIt))
        return;
    // Small corrections are frequent, and must not crowd out a long line.
    std::erase_if(lines, [](const SavedLine& line) { return !isBranch(line); });
    if (lines.size() >= mostBranches)
        progress_.remove(level_.board, *std::ranges::min_element(lines, {}, pushesSinceFork));
    progress_.add(level_, branch);
}

std::optional<SavedLine> LevelLines::named(const QString& name) const {
    for (const SavedLine& line : stored())
        if (line.kind != SavedLine::Kind::Solution && line.moves.name == name)
            return line;
    return std::nullopt;
}

void LevelLines::replaceNamed(const QString& name, const std::optional<SavedLine>& line) {
    if (const std::optional<SavedLine> old = named(name))
        progress_.remove(level_.board, *old);
    // Adding it again would rename the player's own snapshot of the same moves.
    if (line && std::ranges::none_of(stored(), [&](const SavedLine& each) { return each.isSameAs(*line); }))
        progress_.add(level_, *line);
}

void LevelLines::savePosition(const Game& game) {
    // Turning an untouched board counts as a change, but must not replace a position that is yet to be read.
    if (game.history().empty())
        return;
    if (game.reverse()) {
        replaceNamed(reversePositionName, snapshotOf(game, reversePositionName));
        return;
    }
    progress_.savePosition(level_.board, game.history(), game.played());
    // A position has no origin in the database, so a snapshot beside it says that the solver had a hand in
    // it.
    replaceNamed(hintedPositionName,
                 game.ownPushes() ? std::optional(snapshotOf(game, hintedPositionName)) : std::nullopt);
}

Game LevelLines::position() const {
    const LevelProgress progress = progress_.of(level_.board);
    const SavedMoves* inFile = level_.savedGame();
    const SavedLine last{.kind = SavedLine::Kind::Snapshot,
                         .moves = progress.position.value_or(inFile != nullptr ? *inFile : SavedMoves())};
    const auto kept =
        std::ranges::find_if(progress.lines, [&](const SavedLine& line) { return line.isSameAs(last); });
    return gameOfLine(level_.board, kept == progress.lines.end() ? last : *kept);
}

Game LevelLines::reversePosition() const {
    const std::optional<SavedLine> last = named(reversePositionName);
    return last ? gameOfLine(level_.board, *last) : Game(ReverseGame(level_.board));
}

std::optional<Game> LevelLines::meeting(const ReverseGame& reverse, const Game& forward) const {
    if (std::optional<Game> game = joinedGame(reverse, forward))
        return game;
    std::vector<SavedLine> lines = stored();
    for (const SavedMoves& save : level_.saves)
        if (save.allLegal && !save.solves)
            lines.push_back({.kind = SavedLine::Kind::Snapshot, .moves = save});
    for (const SavedLine& line : lines)
        if (line.kind == SavedLine::Kind::Snapshot)
            if (std::optional<Game> game = joinedGame(reverse, gameOfLine(level_.board, line)))
                return game;
    return std::nullopt;
}

} // namespace skn
