#pragma once

#include "cli/console.hpp"
#include "cli/repeater.hpp"

#include <map>
#include <mutex>
#include <stop_token>

/// Long work on many levels: how it is split up, and how it is ended.
namespace skn {

/// --jobs and --shard.
class Jobs {
public:
    void describe(Syntax& syntax);
    int threads() const;
    /// How many of `count` levels are this shard's, and the index among all of each of those.
    qsizetype shareOf(qsizetype count) const { return (count - first_ + of_) / of_; }
    qsizetype indexOf(qsizetype own) const { return first_ - 1 + own * of_; }

private:
    int threads_ = 0;
    /// Every `of_`th level, starting with the `first_`, from 1.
    int first_ = 1;
    int of_ = 1;
};

/// While it lives, Ctrl+C, a closed terminal or a reader that leaves asks the work to stop, so that what is
/// done can be kept. A second Ctrl+C ends the program at once.
class Interruption {
public:
    Interruption();

    static bool hasCome();
    std::stop_token token() const { return stop_.get_token(); }
    /// For an end that the command itself decides on.
    void stop() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    Repeater watcher_;
};

/// Calls `work(index)` on several threads until it is stopped, and `take(index, result)` in the order of the
/// indices, as soon as it can. Work that gives nothing was cut off, and is left out.
template <class Work, class Take>
void runInOrder(qsizetype count, int threads, const std::stop_token& stop, Work work, Take take,
                const Progress& progress = {}) {
    std::mutex mutex;
    std::map<qsizetype, std::invoke_result_t<Work, qsizetype>> early;
    qsizetype next = 0;
    const auto job = [&](qsizetype index) {
        auto result = stop.stop_requested() ? std::nullopt : work(index);
        const std::scoped_lock lock(mutex);
        early.emplace(index, std::move(result));
        for (; !early.empty() && early.begin()->first == next; early.erase(next++))
            if (early.begin()->second)
                take(next, std::move(*early.begin()->second));
        return Status();
    };
    runBatch(count, threads, job, progress);
}

} // namespace skn
