#include "game/solution_exchange.hpp"

#include "game/game.hpp"
#include "game/level_figures.hpp"
#include "io/files.hpp"
#include "sokoban/identity.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace skn {
namespace {

// SOK has no place for an origin or a date, and not every name can be a heading. So an exported block's notes
// end with three lines that hold them.
QString exportMarks(const SavedLine& line) {
    return qformat("Saved as: {}\nSaved on: {}\nSaved by: {}", line.moves.name,
                   line.date.toString(Qt::ISODate), lineOriginWords[static_cast<int>(line.origin)]);
}

QRegularExpressionMatch exportMarksIn(const QString& notes) {
    static const QRegularExpression marks(
        R"(^Saved as:(.*)\nSaved on:(.*)\nSaved by: (player|import|solver|reference|optimized)$)",
        QRegularExpression::MultilineOption);
    return marks.match(notes, std::max<qsizetype>(0, notes.lastIndexOf("\nSaved as:")));
}

bool isHeadedAsSnapshot(const SavedMoves& block) {
    return block.name.contains("Snapshot") || block.name.contains("SaveGame");
}

SavedMoves blockOfLine(const SavedLine& line) {
    SavedMoves block = line.moves;
    block.notes += (block.notes.isEmpty() ? "" : "\n") + exportMarks(line);
    // Other programs tell a block's kind by a word in its heading.
    const bool isSolution = line.kind == SavedLine::Kind::Solution;
    const QString word = isSolution ? "Solution" : "Snapshot";
    if (isSolution ? !block.name.contains(word) : !isHeadedAsSnapshot(block))
        block.name = qformat("{} {}/{}", word, block.score.moves, block.score.pushes) +
                     (block.name.isEmpty() ? QString() : qformat(" ({})", block.name));
    return block;
}

Level withLines(Level level, std::span<const SavedLine> lines) {
    level.saves.clear();
    for (const SavedLine& line : lines)
        // SOK cannot hold a block without moves.
        if (!line.moves.lurd.empty())
            level.saves.push_back(blockOfLine(line));
    return level;
}

/// Whether it was saved as a solution and is none, as happens when its board is edited.
bool isBrokenSolution(const SavedMoves& block, bool isOurs) {
    // The player may have put "solution" first in the name of a snapshot that we exported.
    const bool isOurSnapshot = isOurs && isHeadedAsSnapshot(block);
    return !block.solves && block.purpose() == SavedMoves::Purpose::Solution && !isOurSnapshot;
}

std::optional<SavedLine> playedBlock(const Board& board, const SavedMoves& block, bool isOurs) {
    if (const std::optional<ReverseGame> reverse =
            block.lurd.starts_with('[') ? ReverseGame::read(board, block.lurd, block.played) : std::nullopt)
        return SavedLine::reverseSnapshot(*reverse);
    if (!block.allLegal || !board.problems().empty() || isBrokenSolution(block, isOurs))
        return std::nullopt;
    // A snapshot of ours may have a win among its moves to redo, and stays a snapshot.
    if (!block.solves || (isOurs && block.played < block.score.moves))
        return SavedLine::snapshot(movesOfLurd(block.lurd), block.played);
    // Played as in the game, where a level ends with the winning push.
    return SavedLine::solution(Game(board, block.lurd, block.score.moves).history());
}

/// What a file holds for one board, in however many of its levels.
struct FoundLines {
    const Level* level;
    std::vector<SavedLine> lines;
};

std::vector<FoundLines> linesIn(std::span<const std::vector<const Level*>> boards, Whose whose,
                                ImportCounts& counts) {
    std::vector<FoundLines> found;
    for (const std::vector<const Level*>& copies : boards) {
        found.push_back({copies.front()});
        for (const Level* level : copies)
            for (const SavedMoves& block : level->saves) {
                std::optional<SavedLine> line = lineOfBlock(level->board, block);
                if (!line)
                    ++counts.rejected;
                else if (whose == Whose::Mine || line->kind == SavedLine::Kind::Solution)
                    found.back().lines.push_back(std::move(*line));
            }
    }
    return found;
}

Status keepCounting(const FoundLines& found, const Import& import, ProgressStore& store,
                    ImportCounts& counts) {
    SKN_TRY(areNew, store.addAll(*found.level, found.lines, &import));
    for (std::size_t place = 0; place < areNew.size(); ++place) {
        const bool solves = found.lines[place].kind == SavedLine::Kind::Solution;
        ++(solves ? counts.solving : counts.snapshots);
        (solves ? counts.kept : counts.keptSnapshots) += areNew[place] ? 1 : 0;
    }
    return {};
}

} // namespace

std::optional<SavedLine> lineOfBlock(const Board& board, const SavedMoves& block) {
    const QRegularExpressionMatch marks = exportMarksIn(block.notes);
    std::optional<SavedLine> line = playedBlock(board, block, marks.hasMatch());
    if (!line)
        return std::nullopt;
    // `solve` and an export of the bests sign their headings.
    line->origin = SavedLine::Origin::Import;
    if (block.name.contains(solverCredit))
        line->origin = SavedLine::Origin::Solver;
    else if (block.name.contains(optimizerCredit))
        line->origin = SavedLine::Origin::Optimized;
    line->moves.name = lineName(block.name);
    line->moves.notes = block.notes;
    if (marks.hasMatch()) {
        line->moves.name = lineName(marks.captured(1));
        line->date = QDateTime::fromString(marks.captured(2).trimmed(), Qt::ISODate);
        line->origin = lineOriginOf(marks.captured(3));
        line->moves.notes = line->moves.notes.remove(marks.capturedStart(), marks.capturedLength()).trimmed();
    }
    return line;
}

std::vector<std::vector<const Level*>> levelsByBoard(const Collection& collection) {
    std::vector<std::vector<const Level*>> groups;
    std::unordered_map<std::string, std::size_t> places;
    for (const Level& level : collection.levels) {
        if (level.saves.empty())
            continue;
        const auto [place, isNew] = places.try_emplace(identityOf(level.board), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(&level);
    }
    return groups;
}

Result<ImportCounts> importSolutions(const Collection& collection, ProgressStore& store, Whose whose,
                                     const std::stop_token& stop) {
    // Enough that the disk is seldom waited for, and few enough that an open game is not locked out.
    constexpr std::size_t levelsAtOnce = 100;
    const QString& file = collection.file;
    SKN_TRY(import, store.beginImport(pathExists(file) ? absolutePath(file) : file, whose));
    ImportCounts counts{.number = import.number};
    const std::vector<std::vector<const Level*>> boards = levelsByBoard(collection);
    for (std::span rest = boards; !rest.empty() && !stop.stop_requested();) {
        const std::span some = rest.first(std::min(levelsAtOnce, rest.size()));
        rest = rest.subspan(some.size());
        // Replayed before the database is taken, which leaves other programs a turn between batches.
        const std::vector<FoundLines> found = linesIn(some, whose, counts);
        SKN_CHECK(store.together([&]() -> Status {
            for (const FoundLines& each : found)
                SKN_CHECK(keepCounting(each, import, store, counts));
            return {};
        }));
    }
    return counts;
}

Result<Collection> exportSolutions(const ProgressStore& store, ExportScope scope) {
    Collection collection{.title = exportTitle};
    if (scope == ExportScope::All) {
        SKN_TRY(stored, store.storedLevels());
        for (StoredLevel& each : stored)
            collection.levels.push_back(withLines(std::move(each.level), each.lines));
        return collection;
    }
    SKN_TRY(levels, store.solvedLevels());
    collection.levels = std::move(levels);
    return collection;
}

Collection exportLevel(const Level& level, std::span<const SavedLine> lines) {
    return {.title = exportTitle, .levels = {withLines(level, lines)}};
}

} // namespace skn
