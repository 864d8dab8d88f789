#pragma once

#include "io/result.hpp"

#include <functional>

namespace skn {

/// Told how many of how many things are done. Never called from two threads at once.
using Progress = std::function<void(qsizetype done, qsizetype total)>;

/// One thread's way to do the job with an index.
using Worker = std::function<Status(qsizetype index)>;

/// Does `count` jobs on `threads` threads, or on every core if that is 0. Each thread calls `makeWorker`
/// once. A failed job does not stop the rest, unless it failed to write. Returns the errors in the order of
/// the jobs.
std::vector<Diagnostic> runBatch(qsizetype count, int threads, const std::function<Worker()>& makeWorker,
                                 const Progress& progress);

} // namespace skn
