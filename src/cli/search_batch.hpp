#pragma once

#include "cli/syntax.hpp"
#include "io/result.hpp"
#include "levels/level.hpp"
#include "solving/solving.hpp"

namespace skn {

struct SearchResult {
    const Level* level = nullptr;
    Verdict verdict;
    double seconds = 0;
    /// Why the level was not searched, or what became of its old solution.
    QString remark;
    /// Bad input, which is no verdict.
    std::optional<Diagnostic> error;
};

/// Searches one level. It is called on several threads at once.
using LevelSearch = std::function<SearchResult(const Level&, const SearchLimits&)>;

/// Which levels `solve` and `optimize` search, and what they may spend.
class SearchBatch {
public:
    /// Every `of`th level, starting with the `first`, from 1.
    struct Shard {
        int first = 1;
        int of = 1;
    };
    struct Outcome {
        std::vector<SearchResult> results;
        /// After Ctrl+C, the levels that were not finished are left out.
        bool interrupted = false;
    };

    void describe(Syntax& syntax);
    /// Those of --level and --shard.
    Result<std::vector<const Level*>> levelsOf(const Collection& collection) const;
    /// `show` gets each result in the file's order as soon as it can. Without it, a bar shows the progress.
    /// `levelsHeld` are in memory beside the searches.
    Outcome run(std::span<const Level* const> levels, const LevelSearch& search,
                const std::function<void(const SearchResult&)>& show, qsizetype levelsHeld) const;

private:
    QString levelList_ = "all";
    Shard shard_;
    double seconds_ = 10;
    int memoryMebibytes_ = 2048;
    int jobs_ = 0;
};

} // namespace skn
