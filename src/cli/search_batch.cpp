#include "cli/search_batch.hpp"

#include "cli/console.hpp"
#include "cli/level_selection.hpp"
#include "export/batch.hpp"

#include <QThread>
#include <atomic>
#include <csignal>
#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace skn {
namespace {

// A signal handler may do no more than set a flag.
std::atomic<bool> ctrlCPressed = false;

void noteCtrlC(int signal) {
    ctrlCPressed = true;
    // A second one ends the program at once.
    std::signal(signal, SIG_DFL);
}

Result<std::vector<const Level*>> levelsToSearch(const Collection& collection, const Arguments& arguments) {
    SKN_TRY(selected, selectLevels(collection, arguments.level.value_or("all")));
    const Shard shard = arguments.shard.value_or(Shard());
    std::vector<const Level*> levels;
    for (std::size_t index = shard.first - 1; index < selected.size(); index += shard.of)
        levels.push_back(selected[index]);
    return levels;
}

/// What is left of --memory beside the program and the levels.
std::size_t bytesForSearches(const Collection& collection, const Arguments& arguments) {
    constexpr std::int64_t programBytes = 22 << 20;
    constexpr std::int64_t bytesOfLevel = 1200;
    const std::int64_t left = (std::int64_t{arguments.memoryMebibytes} << 20) - programBytes -
                              bytesOfLevel * std::ssize(collection.levels);
    return std::max<std::int64_t>(left, 1 << 20);
}

} // namespace

Result<std::vector<SearchResult>> searchLevels(const Collection& collection, const Arguments& arguments,
                                               const LevelSearch& search,
                                               const std::function<void(const SearchResult&)>& show,
                                               bool& interrupted) {
    SKN_TRY(levels, levelsToSearch(collection, arguments));
    const int jobs = arguments.jobs > 0 ? arguments.jobs : QThread::idealThreadCount();
    // Jobs take a level each, or share the few that there are.
    const int atOnce = std::clamp(static_cast<int>(levels.size()), 1, jobs);
    std::stop_source stop;
    const SearchLimits limits{
        .time = std::chrono::duration<double>(arguments.seconds),
        .memoryBytes = bytesForSearches(collection, arguments) / atOnce,
        .threads = jobs / atOnce,
        .stop = stop.get_token(),
        .progress = [&](const SearchProgress&) { std::ignore = ctrlCPressed && stop.request_stop(); }};
#ifdef __GLIBC__
    // Otherwise glibc keeps large freed blocks for itself, and the process outgrows --memory.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, noteCtrlC);

    std::vector<SearchResult> results(levels.size());
    std::mutex mutex;
    std::size_t shown = 0;
    const auto searchOne = [&](qsizetype index) {
        if (ctrlCPressed)
            return Status();
        const auto began = std::chrono::steady_clock::now();
        SearchResult result = search(*levels[index], limits);
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        const bool wasCutOff = result.verdict.result == Verdict::Result::GaveUp &&
                               result.verdict.reason == Verdict::Reason::Stopped;
        result.level = wasCutOff ? nullptr : levels[index];
        const std::scoped_lock lock(mutex);
        results[index] = std::move(result);
        for (; shown < results.size() && results[shown].level != nullptr; ++shown)
            show(results[shown]);
        return Status();
    };
    ProgressBar bar;
    // Lines of results show progress by themselves.
    runBatch(std::ssize(levels), atOnce, searchOne, arguments.json ? bar.callback() : Progress());
    interrupted = ctrlCPressed;
    std::erase_if(results, [](const SearchResult& result) { return result.level == nullptr; });
    std::ranges::for_each(std::span(results).subspan(shown), show);
    return results;
}

} // namespace skn
