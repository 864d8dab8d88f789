#pragma once

#include "game/progress_store.hpp"

#include <QThread>

#include <atomic>
#include <functional>
#include <future>
#include <stop_token>

namespace skn {

/// Writes to the progress database in order, on a thread of its own. While another program holds the
/// database, it tries again for as long as that takes.
class ProgressWriter : public QObject {
    Q_OBJECT

public:
    using Write = std::function<Status(ProgressStore&)>;

    explicit ProgressWriter(QString path);
    /// Waits for every write, so that closing a window loses none.
    ~ProgressWriter() override;
    Q_DISABLE_COPY_MOVE(ProgressWriter)

    /// Opens the database ahead of the first write, which migrates it if need be. A failure is not signalled.
    std::future<Status> open();
    /// `write` runs later and perhaps several times, so it must own what it uses.
    void post(Write write);
    /// For another thread: a store of its own, which holds what was posted a moment ago too. It waits only a
    /// few seconds for other programs, since closing a window waits for such a job.
    Result<std::unique_ptr<ProgressStore>> storeOnceWritten(const std::stop_token& stop) const;
    bool isIdle() const { return unwritten_ == 0; }
    /// Whether the database holds all that was ever posted.
    bool hasWrittenAll() const { return isIdle() && !hasFailed_; }

Q_SIGNALS:
    /// These come from the writer's thread.
    void waitingChanged(bool waiting);
    void failed(const skn::Diagnostic& cause);

private:
    void writeUntilDone(const Write& write);
    Status openStore();
    Status attempt(const Write& write);

    QString path_;
    std::atomic<int> unwritten_ = 0;
    std::atomic<bool> hasFailed_ = false;
    QThread thread_;
    /// These two belong to the thread.
    QObject inbox_;
    std::unique_ptr<ProgressStore> store_;
};

} // namespace skn
