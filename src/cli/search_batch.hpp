#pragma once

#include "cli/jobs.hpp"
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

/// Which levels of a file a command works on, and on how many threads.
class LevelBatch {
public:
    void describe(Syntax& syntax);
    /// Those of --level and --shard.
    Result<std::vector<const Level*>> levelsOf(const Collection& collection) const;
    int threads() const { return jobs_.threads(); }

private:
    QString levelList_ = "all";
    Jobs jobs_;
};

/// The same for `solve` and `optimize`, with what they may spend.
class SearchBatch : public LevelBatch {
public:
    void describe(Syntax& syntax);
    /// `show` gets each result in the file's order as soon as it can. Without it, a bar shows the progress.
    /// `levelsHeld` are in memory beside the searches. After an Interruption, the levels that were not
    /// finished are left out.
    std::vector<SearchResult> run(std::span<const Level* const> levels, const LevelSearch& search,
                                  const std::function<void(const SearchResult&)>& show,
                                  qsizetype levelsHeld) const;

private:
    double seconds_ = 10;
    int memoryMebibytes_ = 2048;
};

const char* resultName(Verdict::Result result);

} // namespace skn
