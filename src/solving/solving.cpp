#include "solving/solving.hpp"

#include "solver/search.hpp"

#include <future>
#include <thread>
#include <utility>

namespace skn {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Gives a search its slices, on the caller's thread and on helpers, until it is over or a limit ends it.
class Run {
public:
    explicit Run(const SearchLimits& limits) : limits_(limits) {}

    Search::Room room() const { return {limits_.memoryBytes, std::max(1, limits_.threads)}; }

    /// `look` is called whenever progress is reported.
    Verdict operator()(Search& search, const std::function<void()>& look = {}) {
        work(search, look);
        Verdict verdict = search.verdict();
        if (!isOver_)
            verdict.reason = limits_.stop.stop_requested() ? Verdict::Reason::Stopped : Verdict::Reason::Time;
        return verdict;
    }

private:
    /// Returns whether to go on.
    bool step(Search& search, int worker) {
        if (isOver_ || limits_.stop.stop_requested() || Clock::now() - began_ > limits_.time)
            return false;
        const Search::Slice slice = search.step(worker);
        if (slice == Search::Slice::Over)
            isOver_ = true;
        if (slice == Search::Slice::Idle)
            std::this_thread::sleep_for(100us);
        return true;
    }

    void work(Search& search, const std::function<void()>& look) {
        std::vector<std::future<void>> helpers;
        Clock::time_point reported = began_;
        while (step(search, 0)) {
            const Clock::time_point now = Clock::now();
            // An easy level is over before threads would have started.
            for (int worker = static_cast<int>(helpers.size()) + 1;
                 worker < limits_.threads && now - began_ > 1ms; ++worker)
                helpers.push_back(std::async(std::launch::async, [this, &search, worker] {
                    while (step(search, worker)) {
                    }
                }));
            if (now - reported < 200ms)
                continue;
            reported = now;
            if (look)
                look();
            if (limits_.progress)
                limits_.progress({search.positions(), std::chrono::duration<double>(now - began_).count()});
        }
        // If the system has refused a helper its memory, that is thrown again here.
        for (std::future<void>& helper : helpers)
            helper.get();
    }

    const SearchLimits& limits_;
    Clock::time_point began_ = Clock::now();
    std::atomic<bool> isOver_ = false;
};

} // namespace

Verdict solve(const Board& board, const SearchLimits& limits, std::optional<Metric> optimal) {
    Run run(limits);
    Verdict verdict = run(*Search::solving(board, run.room(), optimal));
    if (verdict.result != Verdict::Result::GaveUp)
        verdict.reason = Verdict::Reason::None;
    return verdict;
}

Verdict optimize(const Board& board, const Moves& solution, Metric metric, const SearchLimits& limits,
                 const std::function<void(const Moves&)>& improved, PushRange range) {
    Run run(limits);
    const std::unique_ptr<Search> search = Search::shortening(board, solution, metric, run.room(), range);
    Score told = scoreOf(solution);
    const auto tell = [&] {
        const Verdict verdict = search->verdict();
        if (improved && verdict.result == Verdict::Result::Solved &&
            std::exchange(told, scoreOf(verdict.moves)) != scoreOf(verdict.moves))
            improved(verdict.moves);
    };
    Verdict verdict = run(*search, tell);
    tell();
    return verdict;
}

} // namespace skn
