#include "cli/search_batch.hpp"

#include "cli/console.hpp"
#include "cli/level_selection.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace skn {
namespace {

/// What is left of --memory beside the program and the levels.
std::size_t bytesForSearches(int mebibytes, qsizetype levelsHeld) {
    constexpr std::int64_t programBytes = 22 << 20;
    constexpr std::int64_t bytesOfLevel = 1200;
    const std::int64_t left = (std::int64_t{mebibytes} << 20) - programBytes - bytesOfLevel * levelsHeld;
    return std::max<std::int64_t>(left, 1 << 20);
}

} // namespace

void LevelBatch::describe(Syntax& syntax) {
    syntax.text("--level", levelList_, "LIST", "7, 3-9, 1,4,10-12 or all (the default)");
    jobs_.describe(syntax);
}

Result<std::vector<const Level*>> LevelBatch::levelsOf(const Collection& collection) const {
    SKN_TRY(selected, selectLevels(collection, levelList_));
    std::vector<const Level*> levels(jobs_.shareOf(std::ssize(selected)));
    for (qsizetype own = 0; own < std::ssize(levels); ++own)
        levels[own] = selected[jobs_.indexOf(own)];
    return levels;
}

void SearchBatch::describe(Syntax& syntax) {
    LevelBatch::describe(syntax);
    syntax.number("--time", seconds_, "S", 0.001, 1e7, "For each level; by default 10");
    syntax.number("--memory", memoryMebibytes_, "MIB", 1, 1 << 24, "For the whole run; by default 2048");
}

std::vector<SearchResult> SearchBatch::run(std::span<const Level* const> levels, const LevelSearch& search,
                                           const std::function<void(const SearchResult&)>& show,
                                           qsizetype levelsHeld) const {
    // Jobs take a level each, or share the few that there are.
    const int atOnce = std::clamp(static_cast<int>(levels.size()), 1, threads());
    const Interruption interruption;
    const SearchLimits limits{.time = std::chrono::duration<double>(seconds_),
                              .memoryBytes = bytesForSearches(memoryMebibytes_, levelsHeld) / atOnce,
                              .threads = threads() / atOnce,
                              .stop = interruption.token()};
#ifdef __GLIBC__
    // Otherwise glibc keeps large freed blocks for itself, and the process outgrows --memory.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    const auto searchOne = [&](qsizetype index) {
        const auto began = std::chrono::steady_clock::now();
        SearchResult result = search(*levels[index], limits);
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        result.level = levels[index];
        const bool wasCutOff = result.verdict.result == Verdict::Result::GaveUp &&
                               result.verdict.reason == Verdict::Reason::Stopped;
        return wasCutOff ? std::nullopt : std::optional(std::move(result));
    };
    std::vector<SearchResult> results;
    const auto take = [&](qsizetype /*index*/, SearchResult result) {
        if (show)
            show(result);
        results.push_back(std::move(result));
    };
    ProgressBar bar;
    runInOrder(std::ssize(levels), atOnce, limits.stop, searchOne, take, show ? Progress() : bar.callback());
    return results;
}

const char* resultName(Verdict::Result result) {
    return std::array{"solved", "unsolvable", "gave-up", "unplayable"}.at(static_cast<std::size_t>(result));
}

} // namespace skn
