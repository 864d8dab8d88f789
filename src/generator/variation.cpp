#include "generator/commission.hpp"
#include "rating/rating.hpp"
#include "rating/solution_traits.hpp"
#include "sokoban/deadlocks.hpp"
#include "sokoban/floor_use.hpp"
#include "sokoban/sketch_edits.hpp"
#include "solver/counted_search.hpp"

#include <algorithm>

namespace skn::generator {
namespace {

/// A rough and cheap stand-in for the rating.
int toilOf(const Board& board, const Moves& solution) {
    return scoreOf(solution).pushes + 3 * traitsOf(board, solution).boxChanges;
}

struct Rated {
    Sketch sketch;
    Rating rating;

    int idleBoxes() const {
        return static_cast<int>(sketch.board().boxes().size()) -
               traitsOf(sketch.board(), rating.verdict.moves).movedBoxes;
    }
};

/// Climbs from an author's level by small edits, each of which is judged by the rating itself.
class Variation {
public:
    Variation(Commission& commission, Rating rating)
        : commission_(commission), wish_(commission.wish),
          random_(commission.random), original_{*wish_.original, std::move(rating)},
          isTrimmed_(trimmed(original_.sketch) == original_.sketch) {}

    void make() {
        // A rating rests on chance too, so a gain of a tenth or two means nothing.
        constexpr int leastGain = 3;
        commission_.attempt.noteMiss(Attempt::Miss::NothingHarder, *original_.rating.tenths, wish_);
        int best = *original_.rating.tenths + leastGain - 1;
        for (Rated present = original_; commission_.hasWorkLeft();) {
            std::optional<Rated> next = rated(edited(present.sketch), present);
            // A small loss may lead round a dead end.
            if (!next || *next->rating.tenths + random_.below(4) < *present.rating.tenths)
                continue;
            const int tenths = *next->rating.tenths;
            const Verdict& verdict = next->rating.verdict;
            if (tenths > best && commission_.offer({next->sketch, verdict.moves, verdict.optimal, tenths}))
                best = tenths;
            if (!wish_.difficulty || tenths <= wish_.difficulty->most)
                present = std::move(*next);
        }
    }

private:
    template <class Test>
    std::optional<Cell> anyCell(const Sketch& sketch, Test test) {
        std::vector<Cell> cells = sketch.bounds().cells();
        std::erase_if(cells,
                      [&](Cell cell) { return wish_.kept.contains(cell) || !test(sketch.toBoard(cell)); });
        return cells.empty() ? std::nullopt : std::optional(cells[random_.below(std::ssize(cells))]);
    }

    /// A wall comes or goes, or a box, a goal or the man moves nearby.
    Sketch editedOnce(const Sketch& sketch) {
        const Board& board = sketch.board();
        const int kind = random_.below(9);
        if (kind < 2)
            return withPiece(sketch, Brush::Wall);
        if (kind < 3) {
            const auto cell = anyCell(sketch, [&](Cell at) {
                return board.isWall(at) && std::ranges::any_of(allDirections, [&](Direction side) {
                           return board.isFloor(at + side);
                       });
            });
            return cell ? enclosedAround(sketch, *cell) : sketch;
        }
        const auto has = kind < 6 ? &Board::hasBox : kind < 8 ? &Board::isGoal : &Board::hasMan;
        const auto from = anyCell(sketch, [&](Cell at) { return (board.*has)(at); });
        const auto to = anyCell(sketch, [&](Cell at) {
            const Cell cell = sketch.fromBoard(at);
            const bool isTaken =
                has == &Board::isGoal ? board.isGoal(at) : board.hasBox(at) || board.hasMan(at);
            return from && board.isFloor(at) && !isTaken &&
                   std::abs(cell.x - from->x) + std::abs(cell.y - from->y) <= 3;
        });
        if (!to)
            return sketch;
        const auto withPiece = [&](Cell cell, bool isThere) {
            const auto holds = [&](auto kind) {
                return kind == has ? isThere : (board.*kind)(sketch.toBoard(cell));
            };
            return PlacedSquare{
                cell, floorSymbol(holds(&Board::isGoal), holds(&Board::hasBox), holds(&Board::hasMan))};
        };
        return sketch.with(std::array{withPiece(*from, false), withPiece(*to, true)});
    }

    static Sketch enclosedAround(const Sketch& sketch, Cell floor) {
        std::vector<PlacedSquare> squares;
        for (const Cell cell : Area{floor, floor}.grownBy(1).cells())
            if (sketch.board().isOutside(sketch.toBoard(cell)))
                squares.push_back({cell, '#'});
        squares.push_back({floor, ' '});
        return sketch.with(squares);
    }

    /// The last resort, since a level with one box can hardly be made harder without another.
    bool needsAnotherBox(const Sketch& sketch) const {
        return !wish_.boxes && !commission_.attempt.level && commission_.work > commission_.mostWork / 2 &&
               sketch.board().boxes().size() == original_.sketch.board().boxes().size();
    }

    Sketch withPiece(const Sketch& sketch, Brush piece) {
        const auto cell = anyEmptyFloor(sketch);
        return cell ? painted(sketch, std::array{*cell}, piece) : sketch;
    }

    std::optional<Cell> anyEmptyFloor(const Sketch& sketch) {
        return anyCell(sketch, [&](Cell at) {
            return sketch.board().isFloor(at) && sketch.at(sketch.fromBoard(at)) == ' ';
        });
    }

    Sketch edited(Sketch sketch) {
        if (needsAnotherBox(sketch) && random_.oneIn(2))
            sketch = withPiece(withPiece(sketch, Brush::Box), Brush::Goal);
        do {
            sketch = editedOnce(sketch);
            commission_.work += 10 * sketch.board().width() * sketch.board().height();
        } while (random_.oneIn(3));
        // The author's own decoration stays.
        return isTrimmed_ ? trimmed(sketch) : sketch;
    }

    /// It keeps its size, what must stay, and three quarters of its floor.
    bool keepsCharacter(const Sketch& sketch) const {
        const Sketch& before = original_.sketch;
        const Cell size = wish_.size.value_or(Cell{before.board().width(), before.board().height()});
        int floor = 0;
        int changed = 0;
        const Area area = before.bounds().including(sketch.bounds().first).including(sketch.bounds().last);
        for (const Cell cell : area.cells()) {
            const bool wasFloor = before.board().isFloor(before.toBoard(cell));
            const bool isFloor = sketch.board().isFloor(sketch.toBoard(cell));
            const bool differs = sketch.at(cell) != before.at(cell) || wasFloor != isFloor;
            if (differs && wish_.kept.contains(cell))
                return false;
            floor += wasFloor ? 1 : 0;
            changed += differs && (wasFloor || isFloor) ? 1 : 0;
        }
        return changed <= std::max(5, floor / 4) && sketch.board().width() <= size.x &&
               sketch.board().height() <= size.y && sketch.board().isOpen() == before.board().isOpen();
    }

    /// Whether it adds floor or a box that plays no part, or seems harder only for its walks.
    bool isPadded(const Rated& level) const {
        const Sketch& before = original_.sketch;
        const auto isNew = [&](Cell cell) {
            return !before.board().isFloor(before.toBoard(level.sketch.fromBoard(cell)));
        };
        constexpr int usualWalking = 2 * 256;
        return level.rating.terms.walking > std::max(original_.rating.terms.walking + 32, usualWalking) ||
               level.idleBoxes() > original_.idleBoxes() ||
               std::ranges::any_of(unusedFloorOf(level.sketch.board(), level.rating.verdict.moves)
                                       .cellsWhere(std::identity()),
                                   isNew);
    }

    /// Most edits make a level easier, and a hard level is dear to rate.
    bool seemsEasier(const Board& board, const Rated& present) const {
        constexpr int slicesOfGlance = 60;
        const Verdict glance = solver::verdictAfter(
            slicesOfGlance, *Search::solving(board, {}, Metric::Pushes), commission_.work, commission_.stop);
        return glance.result == Verdict::Result::Unsolvable ||
               (!glance.moves.empty() &&
                toilOf(board, glance.moves) < toilOf(present.sketch.board(), present.rating.verdict.moves));
    }

    std::optional<Rated> rated(const Sketch& sketch, const Rated& present) {
        const Board& board = sketch.board();
        if (!keepsCharacter(sketch) || !board.problems().empty() || board.allBoxesOnGoals() ||
            !StuckBoxFinder(board).stuckBoxes(board).empty())
            return std::nullopt;
        if (original_.rating.work > 15 * solver::millisecond && seemsEasier(board, present))
            return std::nullopt;
        Rated level{sketch, rate(board, commission_.stop, Patience::Brief)};
        commission_.work += level.rating.work;
        return level.rating.isSolved() && !isPadded(level) ? std::optional(std::move(level)) : std::nullopt;
    }

    Commission& commission_;
    const Wish& wish_;
    Random& random_;
    Rated original_;
    bool isTrimmed_;
};

} // namespace

void makeVariation(Commission& commission) {
    Rating rating = rate(commission.wish.original->board(), commission.stop);
    if (rating.isSolved())
        Variation(commission, std::move(rating)).make();
    else
        commission.attempt.miss = Attempt::Miss::OriginalNotSolved;
}

} // namespace skn::generator
