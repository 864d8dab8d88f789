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

void watchForCtrlC() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, noteCtrlC);
#ifdef SIGHUP
    // A closed terminal is the same, unless nohup has said to go on.
    if (std::signal(SIGHUP, noteCtrlC) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // So is a reader of the results that leaves, as `head` does. Each further line signals it again.
    std::signal(SIGPIPE, [](int) { ctrlCPressed = true; });
#endif
}

std::optional<SearchBatch::Shard> parseShard(const QString& text) {
    const SearchBatch::Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    return shard.first >= 1 && shard.first <= shard.of ? std::optional(shard) : std::nullopt;
}

/// What is left of --memory beside the program and the levels.
std::size_t bytesForSearches(int mebibytes, qsizetype levelsHeld) {
    constexpr std::int64_t programBytes = 22 << 20;
    constexpr std::int64_t bytesOfLevel = 1200;
    const std::int64_t left = (std::int64_t{mebibytes} << 20) - programBytes - bytesOfLevel * levelsHeld;
    return std::max<std::int64_t>(left, 1 << 20);
}

} // namespace

void SearchBatch::describe(Syntax& syntax) {
    syntax.text("--level", levelList_, "LIST", "7, 3-9, 1,4,10-12 or all (the default)");
    syntax.number("--time", seconds_, "S", 0.001, 1e7, "For each level; by default 10");
    syntax.number("--memory", memoryMebibytes_, "MIB", 1, 1 << 24, "For the whole run; by default 2048");
    syntax.number("--jobs", jobs_, "N", 1, 1024, "Threads; by default one for each core");
    syntax.parsed("--shard", shard_, parseShard, "K/N",
                  "two numbers such as 2/8, the first from 1 to the second",
                  "Take every Nth level from the Kth");
}

Result<std::vector<const Level*>> SearchBatch::levelsOf(const Collection& collection) const {
    SKN_TRY(selected, selectLevels(collection, levelList_));
    std::vector<const Level*> levels;
    for (std::size_t index = shard_.first - 1; index < selected.size(); index += shard_.of)
        levels.push_back(selected[index]);
    return levels;
}

SearchBatch::Outcome SearchBatch::run(std::span<const Level* const> levels, const LevelSearch& search,
                                      const std::function<void(const SearchResult&)>& show,
                                      qsizetype levelsHeld) const {
    const int jobs = jobs_ > 0 ? jobs_ : QThread::idealThreadCount();
    // Jobs take a level each, or share the few that there are.
    const int atOnce = std::clamp(static_cast<int>(levels.size()), 1, jobs);
    std::stop_source stop;
    const SearchLimits limits{
        .time = std::chrono::duration<double>(seconds_),
        .memoryBytes = bytesForSearches(memoryMebibytes_, levelsHeld) / atOnce,
        .threads = jobs / atOnce,
        .stop = stop.get_token(),
        .progress = [&](const SearchProgress&) { std::ignore = ctrlCPressed && stop.request_stop(); }};
#ifdef __GLIBC__
    // Otherwise glibc keeps large freed blocks for itself, and the process outgrows --memory.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    watchForCtrlC();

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
        for (; show && shown < results.size() && results[shown].level != nullptr; ++shown)
            show(results[shown]);
        return Status();
    };
    ProgressBar bar;
    runBatch(std::ssize(levels), atOnce, searchOne, show ? Progress() : bar.callback());
    std::erase_if(results, [](const SearchResult& result) { return result.level == nullptr; });
    if (show)
        std::ranges::for_each(std::span(results).subspan(shown), show);
    return {std::move(results), ctrlCPressed};
}

} // namespace skn
