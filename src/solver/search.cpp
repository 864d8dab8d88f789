#include "solver/search.hpp"

#include "solver/shortest/proof.hpp"
#include "solver/solver.hpp"
#include "solver/spelling_out.hpp"

#include <cassert>

namespace skn {
namespace {

using namespace solver;

/// For a verdict that needs no search.
class Known final : public Search {
public:
    explicit Known(Verdict verdict) : verdict_(std::move(verdict)) {}

    Slice step(int /*worker*/) override { return Slice::Over; }
    Verdict verdict() const override { return verdict_; }
    std::int64_t positions() const override { return 0; }

private:
    Verdict verdict_;
};

/// A solution in three parts, of which only the middle one may change.
struct SplitSolution {
    Moves before;
    Moves range;
    Moves after;

    SplitSolution(const Moves& moves, PushRange pushes) {
        const auto first =
            moves.begin() + static_cast<std::ptrdiff_t>(movesUpToPush(moves, pushes.first - 1));
        const auto end = moves.begin() + static_cast<std::ptrdiff_t>(movesUpToPush(moves, pushes.last));
        before = {moves.begin(), first};
        range = {first, std::max(first, end)};
        after = {std::max(first, end), moves.end()};
    }

    /// The middle part as a level of its own. If pushes follow, it must leave the man where it does now.
    Layout layoutWithin(const Layout& level) const {
        Position start = level.start();
        for (const Move move : before)
            play(level, start, move);
        Position end = start;
        for (const Move move : range)
            play(level, end, move);
        return level.between(start, scoreOf(after).pushes == 0 ? level.end() : end, level.none());
    }

    Moves joinedWith(const Moves& middle) const {
        Moves moves = before;
        moves.insert(moves.end(), middle.begin(), middle.end());
        moves.insert(moves.end(), after.begin(), after.end());
        return moves;
    }
};

class Shortening final : public Search {
public:
    Shortening(const Layout& level, SplitSolution solution, Metric metric, Room room)
        : solution_(std::move(solution)), layout_(solution_.layoutWithin(level)),
          task_(layout_, Way::Forwards),
          shortener_(task_, solution_.range, metric, room.workers, room.memoryBytes) {}

    Slice step(int worker) override { return sliceOf(shortener_.step(worker), shortener_.isOver()); }
    Verdict verdict() const override {
        return {.result = Verdict::Result::Solved,
                .reason = shortener_.wasShortOfMemory() ? Verdict::Reason::Memory : Verdict::Reason::None,
                .moves = solution_.joinedWith(shortener_.best()),
                .positions = positions()};
    }
    std::int64_t positions() const override { return shortener_.positions(); }

private:
    SplitSolution solution_;
    Layout layout_;
    Task task_;
    Shortener shortener_;
};

class Solving final : public Search {
public:
    Solving(Layout layout, Room room) : layout_(std::move(layout)), solver_(layout_, room, Solver::Tidily) {}

    Slice step(int worker) override { return sliceOf(solver_.step(worker), solver_.isOver()); }
    Verdict verdict() const override { return solver_.verdict(); }
    std::int64_t positions() const override { return solver_.positions(); }

private:
    Layout layout_;
    Solver solver_;
};

/// Gives the game's own rules the last word on another search's solutions.
class Replayed final : public Search {
public:
    Replayed(Board board, std::unique_ptr<Search> search)
        : board_(std::move(board)), search_(std::move(search)) {}

    Slice step(int worker) override { return search_->step(worker); }
    Verdict verdict() const override {
        Verdict verdict = search_->verdict();
        if (verdict.result != Verdict::Result::Solved)
            return verdict;
        // The game ends at the first winning push.
        Board played = board_;
        for (std::size_t count = 0; count < verdict.moves.size(); ++count) {
            const Move move = verdict.moves[count];
            if (played.step(move.direction) != move)
                break;
            if (move.push && played.allBoxesOnGoals()) {
                verdict.moves.resize(count + 1);
                return verdict;
            }
        }
        assert(false && "the solver's solution does not replay");
        return {.positions = verdict.positions};
    }
    std::int64_t positions() const override { return search_->positions(); }
    Work work() const override { return search_->work(); }

private:
    Board board_;
    std::unique_ptr<Search> search_;
};

} // namespace

std::unique_ptr<Search> Search::solving(const Board& board, Room room, std::optional<Metric> optimal) {
    if (!board.problems().empty())
        return std::make_unique<Known>(Verdict{.result = Verdict::Result::Unplayable});
    std::optional<Layout> layout = Layout::of(board);
    if (!layout)
        return std::make_unique<Known>(Verdict{.reason = Verdict::Reason::Size});
    // Boxes and goals that are walled off from the man never change.
    if (layout->hasWorkOutOfReach() || layout->goals().isEmpty())
        return std::make_unique<Known>(Verdict{.result = Verdict::Result::Unsolvable});
    if (optimal)
        return std::make_unique<Replayed>(board, std::make_unique<Proof>(std::move(*layout), *optimal, room));
    return std::make_unique<Replayed>(board, std::make_unique<Solving>(std::move(*layout), room));
}

std::unique_ptr<Search> Search::shortening(const Board& board, const Moves& solution, Metric metric,
                                           Room room, PushRange range) {
    if (!board.problems().empty() || !replay(board, toLurd(solution)).solves)
        return std::make_unique<Known>(Verdict{.result = Verdict::Result::Unplayable});
    std::optional<Layout> layout = Layout::of(board);
    if (!layout)
        return std::make_unique<Known>(
            Verdict{.result = Verdict::Result::Solved, .reason = Verdict::Reason::Size, .moves = solution});
    SplitSolution split(solution, range);
    if (scoreOf(split.range).pushes == 0)
        return std::make_unique<Known>(Verdict{.result = Verdict::Result::Solved, .moves = solution});
    return std::make_unique<Replayed>(board,
                                      std::make_unique<Shortening>(*layout, std::move(split), metric, room));
}

} // namespace skn
