#include "game/level_figures.hpp"
#include "game/level_lines.hpp"
#include "game/solution_exchange.hpp"
#include "io/files.hpp"
#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"
#include "sokoban/same_level.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace skn {
namespace {

/// A block of a level file, with what people or a full export have added to its moves.
struct FiledLine {
    SavedLine line;
    /// A full export has recorded its name, date and origin.
    bool isRecorded = false;

    FiledLine(const Board& board, const SavedMoves& block) {
        // A block that cannot be played is someone's work all the same.
        line =
            lineOfBlock(board, block).value_or(SavedLine{.kind = SavedLine::Kind::Snapshot, .moves = block});
        isRecorded = line.moves.notes != block.notes;
        SavedMoves unnamed = block;
        unnamed.name.clear();
        if (!isRecorded &&
            (block.name == headingOf(unnamed) || block.name == headingOf(unnamed) + ' ' + optimizerCredit))
            line.moves.name.clear();
    }

    bool isBare() const { return !isRecorded && line.moves.name.isEmpty() && line.moves.notes.isEmpty(); }

    /// Whether it says all that `earlier` says of the same moves. Another name is a renaming, and no loss.
    bool covers(const FiledLine& earlier) const {
        return (isRecorded || !earlier.isRecorded) && line.moves.notes.contains(earlier.line.moves.notes) &&
               (!line.moves.name.isEmpty() || earlier.line.moves.name.isEmpty());
    }
};

/// What the new export holds for one level, as it is played on one of that level's boards.
class ExportedLines {
public:
    ExportedLines(std::span<const Level* const> levels, const Board& board) {
        std::vector<SavedLine> lines;
        for (const Level* level : levels)
            for (const SavedMoves& block : level->saves) {
                FiledLine filed(level->board, block);
                std::optional<SavedLine> there = carriedLine(level->board, filed.line, board);
                if (!there)
                    continue;
                if (isLastPosition(*there))
                    lastPositions_.insert(there->moves.name);
                byKey_[there->key()].push_back(std::move(filed));
                lines.push_back(std::move(*there));
            }
        bests_ = optimizedBests_ = bestsAmong(lines);
        for (const SavedLine& line : lines)
            if (line.origin == SavedLine::Origin::Optimized)
                offer(optimizedBests_, line.moves);
    }

    bool hold(const FiledLine& earlier) const {
        if (isLastPosition(earlier.line) && lastPositions_.contains(earlier.line.moves.name))
            return true;
        const auto same = byKey_.find(earlier.line.key());
        return same != byKey_.end() &&
               std::ranges::any_of(same->second, [&](const FiledLine& each) { return each.covers(earlier); });
    }

    bool match(const SavedLine& solution) const {
        const bool isOptimized = solution.origin == SavedLine::Origin::Optimized;
        return solution.kind == SavedLine::Kind::Solution &&
               !beats(solution.moves.score, isOptimized ? optimizedBests_ : bests_);
    }

private:
    std::unordered_map<std::string, std::vector<FiledLine>> byKey_;
    std::set<QString> lastPositions_;
    std::optional<Bests> bests_;
    std::optional<Bests> optimizedBests_;
};

struct LostWork {
    int solutions = 0;
    int snapshots = 0;
    std::set<std::string> levels;
};

LostWork workLost(const Collection& earlier, const Collection& later) {
    std::unordered_map<std::string, std::vector<const Level*>> laterByLevel;
    for (const Level& level : later.levels)
        laterByLevel[levelKeyOf(level.board)].push_back(&level);
    LostWork lost;
    for (const std::vector<const Level*>& copies : levelsByBoard(earlier)) {
        const Board& board = copies.front()->board;
        const std::string key = levelKeyOf(board);
        const ExportedLines exported(laterByLevel[key], board);
        for (const Level* level : copies)
            for (const SavedMoves& block : level->saves) {
                const FiledLine filed(board, block);
                const bool wasOnlyABest = earlier.title == exportTitle && filed.isBare();
                if (exported.hold(filed) || (wasOnlyABest && exported.match(filed.line)))
                    continue;
                ++(filed.line.kind == SavedLine::Kind::Solution ? lost.solutions : lost.snapshots);
                lost.levels.insert(key);
            }
    }
    return lost;
}

Result<Collection> levelsIfAny(const QByteArray& bytes, const QString& path) {
    Diagnostics ignored;
    Result<Collection> collection = parseLevels(bytes, {}, path, ignored);
    return !collection && collection.error().code == Code::NoLevels ? Collection() : std::move(collection);
}

} // namespace

Status refuseLosingWork(const QString& path, const QByteArray& newBytes) {
    if (!isRegularFile(path))
        return {};
    const Result<Collection> earlier =
        readFile(path).and_then([&](const QByteArray& bytes) { return levelsIfAny(bytes, path); });
    if (!earlier)
        return fail(Code::WouldLoseWork, {path},
                    i18n("this file may hold solutions that the export lacks, but cannot be read: {}",
                         earlier.error().message));
    if (earlier->levels.empty())
        return {};
    SKN_TRY(later, levelsIfAny(newBytes, path));
    const LostWork lost = workLost(*earlier, later);
    if (lost.levels.empty())
        return {};
    //: The values are "2 solutions", "1 snapshot" and "3 levels".
    return fail(Code::WouldLoseWork, {path},
                i18n("replacing this file would lose {} and {} of {}, or their names and notes",
                     i18np("%n solution", "%n solutions", lost.solutions),
                     i18np("%n snapshot", "%n snapshots", lost.snapshots),
                     i18np("%n level", "%n levels", std::ssize(lost.levels))));
}

} // namespace skn
