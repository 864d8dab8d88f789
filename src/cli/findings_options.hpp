#pragma once

#include "cli/findings_file.hpp"
#include "cli/search_batch.hpp"

namespace skn {

/// The levels that a run of `solve`, `optimize` or `rate` works on, and the file for what it finds.
struct FindingsRun {
    LevelDocument document;
    std::vector<const Level*> levels;
    /// Null without -o.
    std::unique_ptr<FindingsFile> file;

    Status finish() const { return file ? file->finish() : Status(); }
};

/// LEVELS, -o and --json, as those commands have them.
struct FindingsOptions {
    LevelsInput input;
    OutputOption output;
    bool json = false;

    template <class Batch>
    void describe(Syntax& syntax, Batch& batch, const std::string& outputHelp) {
        input.describe(syntax);
        batch.describe(syntax);
        output.describe(syntax, outputHelp + ". A new one starts as a copy of LEVELS", Need::Optional);
        addJson(syntax, json);
    }

    /// It stays where it is, since its parts point into it.
    Result<std::unique_ptr<FindingsRun>> open(const LevelBatch& batch) const;
    bool printsLines() const { return !json && !output.isStandardOutput(); }
};

} // namespace skn
