#include "rating/rating.hpp"

#include "rating/players.hpp"
#include "rating/solution_traits.hpp"
#include "sokoban/same_level.hpp"
#include "solver/counted_search.hpp"

namespace skn {
namespace {

using namespace rating;
using namespace solver;
using Reason = Rating::Reason;

constexpr int oneDoubling = 256;
constexpr int slicesToProve = 250;
constexpr int slicesIfBrief = 500;
constexpr int slicesIfFull = 8000;
constexpr Search::Room roomOfRating{.memoryBytes = std::size_t{384} << 20};

/// The binary logarithm of a number that is given in 256ths, and at least 0. It is worked out in whole
/// numbers, since machines round their own differently.
int doublingsOf(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(std::max<std::int64_t>(number, 256));
    int doublings = static_cast<int>(std::bit_width(bits)) - 1;
    // Squaring a number between 1 and 2 gives the next bit of its logarithm.
    std::uint64_t rest = (bits << 24) >> doublings;
    for (int bit = 0; bit < 8; ++bit) {
        rest = rest * rest >> 24;
        const auto carry = static_cast<int>(rest >> 25);
        doublings = 2 * doublings + carry;
        rest >>= carry;
    }
    return doublings - 8 * oneDoubling;
}

/// The first three weights are in the ratio that fits people's games best. Few of those games were on levels
/// that defeat both players, so the fourth is set to spread such levels over the rest of the scale.
int tenthsFor(const Rating::Terms& terms) {
    const int hundredths =
        (20 * terms.careless + 20 * terms.patient + 70 * terms.walking + 70 * terms.tangle) / oneDoubling -
        30;
    return std::clamp((hundredths + 5) / 10, 0, Rating::hardest);
}

/// A few steps to the first box are no toil, and a very long walk is no harder than a long one.
int walkingOf(Score score) {
    return std::min(doublingsOf(std::int64_t{256} * (score.moves + 4) / (score.pushes + 4)), 3 * oneDoubling);
}

/// Whether the level cannot be solved if the boxes that start on goals are walls.
bool needsBoxOffGoal(const Board& board, Work& work, const std::stop_token& stop) {
    std::vector<std::string> rows = board.rows();
    for (std::string& row : rows)
        std::ranges::replace(row, '*', '#');
    return verdictAfter(slicesToProve / 5, *Search::solving(Board::fromRows(rows), roomOfRating), work, stop)
               .result == Verdict::Result::Unsolvable;
}

/// Fills in the terms and the reasons.
void weigh(const Board& board, const Layout& layout, Rating& rating, const std::stop_token& stop) {
    const Task task(layout, Way::Forwards);
    Eye eye(task, rating.work);
    eye.lookAt(layout.start());
    const int distance = std::min(eye.distance(), Players::mostSteps);
    const Score score = scoreOf(rating.verdict.moves);
    const SolutionTraits traits = traitsOf(board, rating.verdict.moves);
    Players players(task, eye, rating.work, stop);
    const Toil careless = players.playCarelessly(2 * std::max({score.pushes, distance, 1}));
    const Toil patient = players.playPatiently();
    constexpr int ordinaryReturns = 8;
    rating.terms = {doublingsOf(careless.steps), doublingsOf(patient.steps), walkingOf(score),
                    doublingsOf(std::int64_t{256} * traits.returns() / ordinaryReturns)};

    const auto give = [&](Reason reason, bool holds) {
        if (holds)
            rating.reasons.push_back(reason);
    };
    give(Reason::LeavingGoal, traits.movedFromGoals > 0 && needsBoxOffGoal(board, rating.work, stop));
    // Only the fewest pushes show that a detour is needed.
    give(Reason::Detours, rating.verdict.optimal && score.pushes > distance);
    give(Reason::Interleaving, traits.returns() >= std::max(3, traits.movedBoxes));
    give(Reason::Traps, !careless.wins || careless.restarts >= 10 * 256);
    give(Reason::FalseTrails, patient.steps >= std::int64_t{10} * 256 * std::max(score.pushes, distance));
    give(Reason::Walking, score.pushes >= 5 && score.moves >= 5 * score.pushes);
    give(Reason::Length, std::max(score.pushes, distance) >= 100);
}

Rating rateAsItLies(const Board& board, const std::stop_token& stop, Patience patience) {
    Rating rating;
    Verdict& verdict = rating.verdict;
    verdict =
        verdictAfter(slicesToProve, *Search::solving(board, roomOfRating, Metric::Pushes), rating.work, stop);
    if (verdict.result == Verdict::Result::GaveUp) {
        const std::unique_ptr<Search> search = Search::solving(board, roomOfRating);
        verdict = verdictAfter(patience == Patience::Brief ? slicesIfBrief : slicesIfFull, *search,
                               rating.work, stop);
        // However late a solution comes, it is tidied to the end, or patience would change the rating.
        if (rating.isSolved())
            verdict = verdictAfter(slicesIfFull, *search, rating.work, stop);
    }
    if (verdict.result == Verdict::Result::Unsolvable)
        return rating;
    if (const std::optional<Layout> layout = Layout::of(board))
        weigh(board, *layout, rating, stop);
    rating.tenths = tenthsFor(rating.terms);
    return rating;
}

} // namespace

Rating rate(const Board& board, const std::stop_token& stop, Patience patience) {
    if (!board.problems().empty())
        return {.verdict = {.result = Verdict::Result::Unplayable}};
    const Board standard = standardFormOf(board);
    // With no box within the man's reach, nothing is left of a level in that form.
    if (standard.boxes().empty())
        return {.verdict = {.result = Verdict::Result::Unsolvable}};
    Rating rating = rateAsItLies(standard, stop, patience);
    if (stop.stop_requested())
        return {.verdict = {.reason = Verdict::Reason::Stopped}};
    if (rating.isSolved())
        rating.verdict.moves = *carryMoves(standard, rating.verdict.moves, board);
    return rating;
}

} // namespace skn
