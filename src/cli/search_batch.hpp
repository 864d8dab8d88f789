#pragma once

#include "cli/arguments.hpp"
#include "levels/level.hpp"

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

/// Searches the levels of --level and --shard within --time, --memory and --jobs. `show` gets each result in
/// the file's order as soon as it can. After Ctrl+C the results so far are returned, and the others are left
/// out.
Result<std::vector<SearchResult>> searchLevels(const Collection& collection, const Arguments& arguments,
                                               const LevelSearch& search,
                                               const std::function<void(const SearchResult&)>& show,
                                               bool& interrupted);

} // namespace skn
