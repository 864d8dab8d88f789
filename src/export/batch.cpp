#include "export/batch.hpp"

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace skn {

std::vector<Diagnostic> runBatch(qsizetype count, int threads, const Job& job, const Progress& progress) {
    // A full disk or a closed folder would fail thousands of times alike, while one bad name should not stop
    // the rest.
    constexpr int mostFailedWritesInARow = 10;
    std::atomic<qsizetype> next = 0;
    std::mutex mutex;
    std::map<qsizetype, Diagnostic> errors;
    qsizetype done = 0;
    int failedWrites = 0;
    const auto work = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            const Status status = job(index);
            const std::scoped_lock lock(mutex);
            if (!status)
                errors.emplace(index, status.error());
            failedWrites = !status && status.error().code == Code::CannotWrite ? failedWrites + 1 : 0;
            if (failedWrites >= mostFailedWritesInARow)
                next = count;
            if (++done; progress)
                progress(done, count);
        }
    };
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min<qsizetype>(threads, count))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();

    std::vector<Diagnostic> ordered;
    ordered.reserve(errors.size() + 1);
    for (auto& [index, error] : errors)
        ordered.push_back(std::move(error));
    if (done < count)
        ordered.push_back(fail(Code::CannotWrite, {},
                               qformat("stopped after {} failed writes in a row; {} left undone",
                                       mostFailedWritesInARow, count - done))
                              .value());
    return ordered;
}

} // namespace skn
