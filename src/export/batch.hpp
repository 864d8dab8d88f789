#pragma once

#include "io/result.hpp"

#include <functional>

namespace skn {

/// Told how many of how many things are done. Never called from two threads at once.
using Progress = std::function<void(qsizetype done, qsizetype total)>;

/// Does the job with an index. It is called from several threads at once.
using Job = std::function<Status(qsizetype index)>;

/// Does `count` jobs on `threads` threads. A failed job does not stop
/// the rest, unless many writes fail in a row. Returns the errors in the order of the jobs.
std::vector<Diagnostic> runBatch(qsizetype count, int threads, const Job& job, const Progress& progress);

} // namespace skn
