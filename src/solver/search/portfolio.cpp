#include "solver/search/portfolio.hpp"

#include "solver/search/planned_search.hpp"
#include "solver/search/shortest_search.hpp"
#include "solver/search/two_way_search.hpp"

#include <memory>

namespace skn::solver {
namespace {

/// About a third of a millisecond.
constexpr std::int64_t sliceOfWork = 2000;

Search::State runSlice(Search& search, std::int64_t& work) {
    Search::State state = Search::State::Running;
    for (const std::int64_t end = work + sliceOfWork; work < end && state == Search::State::Running;)
        state = search.step(work);
    return state;
}

/// What the searches of one direction share.
struct Heading {
    Heading(const Layout& layout, Way way, Budget& budget) : course(layout, way), pruner(course, budget) {}

    Course course;
    SearchPruner pruner;
    std::optional<Obstacles> obstacles;
};

class Portfolio {
public:
    Portfolio(const Layout& layout, std::span<const Strategy> strategies, Budget& budget)
        : budget_(budget), forwards_(layout, Way::Forwards, budget),
          backwards_(layout, Way::Backwards, budget) {
        // Each joins in a little later than the one before, so that an easy level pays for only one or two.
        for (const Strategy& strategy : strategies)
            runners_.push_back(
                {&strategy, nullptr,
                 5 * sliceOfWork * std::ssize(runners_) * std::ssize(runners_) * strategy.share / 2});
    }

    /// Gives a slice to the search that is furthest behind its share.
    void takeTurn(Outcome& outcome) {
        Runner& runner = *std::ranges::min_element(
            runners_, {}, [](const Runner& each) { return each.work / each.strategy->share; });
        if (!runner.search)
            runner.search = start(*runner.strategy);
        const std::int64_t before = runner.search->positions();
        outcome.state = runSlice(*runner.search, runner.work);
        outcome.positions += std::max<std::int64_t>(0, runner.search->positions() - before);
        outcome.solution = runner.search->solution();
    }

private:
    struct Runner {
        const Strategy* strategy;
        std::unique_ptr<Search> search;
        std::int64_t work;
    };

    std::unique_ptr<Search> start(const Strategy& strategy) {
        if (strategy.kind == Strategy::BothEnds)
            return std::make_unique<TwoWaySearch>(forwards_.pruner, backwards_.pruner, budget_);
        Heading& own = strategy.way == Way::Forwards ? forwards_ : backwards_;
        const Heading& other = strategy.way == Way::Forwards ? backwards_ : forwards_;
        if (!own.obstacles)
            own.obstacles.emplace(own.course, budget_);
        return std::make_unique<PlannedSearch>(own.pruner, other.course, *own.obstacles, strategy, budget_);
    }

    Budget& budget_;
    Heading forwards_;
    Heading backwards_;
    std::vector<Runner> runners_;
};

/// Turns the two ways in which a search is cut off into a reason.
template <class Work>
void untilCutOff(Outcome& outcome, Work work) {
    try {
        outcome.reason = Verdict::Reason::None;
        work();
    } catch (const Interruption& interruption) {
        outcome.reason = interruption.reason;
    } catch (const std::bad_alloc&) {
        outcome.reason = Verdict::Reason::Memory;
    }
}

} // namespace

Outcome runPortfolio(const Layout& layout, std::vector<Strategy> strategies, Budget& budget, bool reports) {
    Outcome outcome;
    // When memory runs out, the strategies have had too little each. Then half of them start again with all
    // of it.
    for (; !strategies.empty(); strategies.resize(strategies.size() / 2)) {
        untilCutOff(outcome, [&] {
            for (Portfolio portfolio(layout, strategies, budget); outcome.state == Search::State::Running;) {
                budget.check();
                if (reports)
                    budget.report(outcome.positions);
                portfolio.takeTurn(outcome);
            }
        });
        if (outcome.reason != Verdict::Reason::Memory)
            break;
    }
    return outcome;
}

Outcome runShortest(const Layout& layout, Metric metric, Budget& budget) {
    Outcome outcome;
    untilCutOff(outcome, [&] {
        Heading forwards(layout, Way::Forwards, budget);
        ShortestSearch search(forwards.pruner, metric, budget);
        for (std::int64_t work = 0; outcome.state == Search::State::Running;) {
            budget.check();
            budget.report(outcome.positions);
            outcome.state = runSlice(search, work);
            outcome.positions = search.positions();
        }
        outcome.solution = search.solution();
    });
    return outcome;
}

} // namespace skn::solver
