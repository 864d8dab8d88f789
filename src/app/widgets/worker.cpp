#include "app/widgets/worker.hpp"

#include <QThread>

#include <mutex>
#include <optional>
#include <utility>

namespace skn {

Worker::~Worker() {
    stop_.request_stop();
    // Cancelled jobs may still be running too.
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Worker::cancel() {
    stop_.request_stop();
    setBusy(false);
}

void Worker::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy)
        Q_EMIT busyChanged(busy);
}

Worker::Report Worker::reporterFor(const std::stop_token& stop) {
    struct Mailbox {
        std::mutex mutex;
        std::optional<QString> latest;
    };
    return [this, stop, box = std::make_shared<Mailbox>()](const QString& progress) {
        const std::scoped_lock lock(box->mutex);
        // One event at a time, so that a chatty job cannot crowd out the keys.
        if (std::exchange(box->latest, progress))
            return;
        const auto show = [this, stop, box] {
            std::unique_lock reading(box->mutex);
            const QString latest = std::exchange(box->latest, std::nullopt).value_or(QString());
            reading.unlock();
            if (!stop.stop_requested())
                Q_EMIT progressed(latest);
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    };
}

void Worker::run(std::function<Delivery(const std::stop_token&, const Report&)> job) {
    std::exchange(stop_, {}).request_stop();
    const std::stop_token stop = stop_.get_token();
    const auto delivery = std::make_shared<Delivery>();
    QThread* thread = QThread::create([job = std::move(job), stop, report = reporterFor(stop), delivery] {
        *delivery = job(stop, report);
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, stop, delivery] {
        thread->deleteLater();
        if (stop.stop_requested())
            return;
        setBusy(false);
        (*delivery)();
    });
    thread->start();
    setBusy(true);
}

} // namespace skn
