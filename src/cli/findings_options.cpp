#include "cli/findings_options.hpp"

namespace skn {

Result<std::unique_ptr<FindingsRun>> FindingsOptions::open(const LevelBatch& batch) const {
    if (output.isStandardOutput() && json)
        return wrongUsage("the levels and the JSON cannot both go to standard output");
    SKN_TRY(document, input.open());
    auto run = std::make_unique<FindingsRun>();
    run->document = std::move(document);
    SKN_TRY(levels, batch.levelsOf(run->document.collection));
    SKN_TRY(file, output.path.isEmpty() ? nullptr : FindingsFile::open(output, input, run->document));
    run->levels = std::move(levels);
    run->file = std::move(file);
    return run;
}

} // namespace skn
