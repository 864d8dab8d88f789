#include "game/progress_writer.hpp"

namespace skn {

ProgressWriter::ProgressWriter(QString path) : path_(std::move(path)) {
    inbox_.moveToThread(&thread_);
    thread_.start();
}

ProgressWriter::~ProgressWriter() {
    // Queued behind the writes. Quitting from here would drop those that have not begun.
    QMetaObject::invokeMethod(&inbox_, [this] {
        store_.reset();
        thread_.quit();
    });
    thread_.wait();
}

std::future<Status> ProgressWriter::open() {
    const auto opened = std::make_shared<std::promise<Status>>();
    std::future<Status> outcome = opened->get_future();
    QMetaObject::invokeMethod(&inbox_, [this, opened] { opened->set_value(openStore()); });
    return outcome;
}

void ProgressWriter::post(Write write) {
    ++unwritten_;
    QMetaObject::invokeMethod(&inbox_, [this, write = std::move(write)] {
        writeUntilDone(write);
        --unwritten_;
    });
}

Result<std::unique_ptr<ProgressStore>> ProgressWriter::storeOnceWritten(const std::stop_token& stop) const {
    while (!isIdle() && !stop.stop_requested())
        QThread::msleep(10);
    return ProgressStore::open(path_, std::chrono::seconds(5));
}

void ProgressWriter::writeUntilDone(const Write& write) {
    const auto isBusy = [](const Status& status) {
        return !status && status.error().code == Code::ProgressBusy;
    };
    Status done = attempt(write);
    if (isBusy(done)) {
        Q_EMIT waitingChanged(true);
        while (isBusy(done))
            done = attempt(write);
        Q_EMIT waitingChanged(false);
    }
    if (!done) {
        hasFailed_ = true;
        Q_EMIT failed(done.error());
    }
}

Status ProgressWriter::openStore() {
    // SQLite sleeps through this time. A shorter wait is not worth telling the player of.
    constexpr std::chrono::seconds patience(1);
    if (!store_) {
        SKN_TRY(store, ProgressStore::open(path_, patience));
        store_ = std::move(store);
    }
    return {};
}

Status ProgressWriter::attempt(const Write& write) {
    SKN_CHECK(openStore());
    return store_->together([&] { return write(*store_); });
}

} // namespace skn
