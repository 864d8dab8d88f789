#pragma once

#include "levels/level.hpp"
#include "sokoban/reverse_game.hpp"
#include "solver/verdict.hpp"

#include <QDateTime>

#include <unordered_map>

namespace skn {

/// A solution or a snapshot that the player keeps.
struct SavedLine {
    enum class Kind : std::uint8_t { Solution, Snapshot, ReverseSnapshot };
    enum class Origin : std::uint8_t {
        Player,
        Import,    ///< From a file, as the player's own.
        Solver,    ///< With any move that the player did not choose.
        Reference, ///< Somebody else's, to compare with.
        Optimized, ///< One of the player's own, shortened by the solver.
    };

    Kind kind = Kind::Solution;
    Origin origin = Origin::Player;
    /// With the name, which may be empty, and the notes. The score is that of all the moves, also those to
    /// redo. For a reverse snapshot, `lurd` and `played` are what ReverseGame::read() takes.
    SavedMoves moves;
    /// When it was first kept. Not valid for what the first release stored.
    QDateTime date;
    /// The same moves are kept as a reference too.
    bool matchesReference = false;

    /// These are dated now.
    static SavedLine solution(std::span<const Move> moves, Origin origin = Origin::Player,
                              const QString& name = {});
    static SavedLine snapshot(std::span<const Move> history, int played, const QString& name = {});
    static SavedLine reverseSnapshot(const ReverseGame& game, const QString& name = {});

    /// Whether every move is the player's.
    bool isOwn() const { return origin == Origin::Player || origin == Origin::Import; }
    /// Whether it marks the level solved and can be a best.
    bool counts() const { return kind == Kind::Solution && isOwn(); }
    /// What tells a level's lines apart: their kind and moves, not their names.
    bool isSameAs(const SavedLine& other) const;
    /// Equal for two lines exactly if they are the same in that sense.
    std::string key() const;
    /// Takes what is new from the same line, kept once more.
    void absorb(const SavedLine& again);
};

/// A snapshot with this name and then a move's number is a branch: a line that play left after that move.
inline constexpr QLatin1StringView branchName("Branch after move ");

/// The words by which the database and exported files know each Kind and Origin.
inline constexpr std::array<const char*, 3> lineKindWords{"solution", "snapshot", "reverse"};
inline constexpr std::array<const char*, 5> lineOriginWords{"player", "import", "solver", "reference",
                                                            "optimized"};
SavedLine::Kind lineKindOf(const QString& word);
SavedLine::Origin lineOriginOf(const QString& word);

/// The best of some solutions of one level. Both are there or neither is; they may be the same.
struct Bests {
    SavedMoves byMoves;
    SavedMoves byPushes;

    const SavedMoves& by(Metric metric) const { return metric == Metric::Moves ? byMoves : byPushes; }
};

/// Takes the solution where it is better. Of equal scores, the earlier one is the best.
void offer(std::optional<Bests>& bests, const SavedMoves& solution);
/// Of those that count.
std::optional<Bests> bestsAmong(std::span<const SavedLine> lines);
/// Whether the score would be a new best, by moves or by pushes.
bool beats(Score score, const std::optional<Bests>& bests);

/// The moves of letters whose capitals are known to be right. Other characters are passed over.
Moves movesOfLurd(std::string_view lurd);
/// A name as it is kept: one line, without blanks at its ends.
QString lineName(const QString& typed);

/// What was saved on `from` as it is played on `to`. Nothing if that is another level.
std::optional<SavedMoves> carried(const Board& from, SavedMoves moves, const Board& to);
std::optional<SavedLine> carriedLine(const Board& from, SavedLine line, const Board& to);

/// Gathers lines from the boards of a level, as they are played on one of them. Lines that differ only in
/// their first walk become one on a board with another start.
class DistinctLines {
public:
    explicit DistinctLines(const Board& board) : board_(board) {}

    void add(const Board& from, SavedLine line);
    /// In the order in which they came.
    std::vector<SavedLine> take() { return std::move(lines_); }

private:
    const Board& board_;
    std::vector<SavedLine> lines_;
    std::unordered_map<std::string, std::size_t> places_;
};

} // namespace skn
