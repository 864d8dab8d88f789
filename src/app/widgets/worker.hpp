#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <stop_token>

namespace skn {

/// Runs one job at a time off the window's thread. Only the destructor ever waits for it.
class Worker : public QObject {
    Q_OBJECT

public:
    /// A job may call this as often as it likes: the window gets only the latest, when it has time.
    using Report = std::function<void(const QString& progress)>;

    Worker() = default;
    ~Worker() override;
    Q_DISABLE_COPY_MOVE(Worker)

    /// Cancels the job before, and calls `job(std::stop_token, Report)` on a thread, so it must own what it
    /// reads. `deliver` gets its result on this object's thread, unless it has been cancelled by then.
    template <class Job, class Deliver>
    void start(Job job, Deliver deliver) {
        run([job = std::move(job), deliver = std::move(deliver)](const std::stop_token& stop,
                                                                 const Report& report) -> Delivery {
            return [deliver, result = job(stop, report)] { deliver(result); };
        });
    }

    /// Asks the job to stop. Nothing more is heard of it.
    void cancel();
    bool isBusy() const { return busy_; }

Q_SIGNALS:
    void progressed(const QString& progress);
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;

    void run(std::function<Delivery(const std::stop_token&, const Report&)> job);
    Report reporterFor(const std::stop_token& stop);
    void setBusy(bool busy);

    std::stop_source stop_;
    bool busy_ = false;
};

} // namespace skn
