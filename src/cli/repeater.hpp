#pragma once

#include <QSemaphore>

#include <chrono>
#include <functional>
#include <thread>

namespace skn {

/// Does something again and again on a thread, until this object goes, which cuts a pause short.
/// It does not wait on a stop token: in MinGW's GCC 12, removing a std::stop_callback as it runs can hang.
class Repeater {
public:
    using Pause = std::chrono::milliseconds;

    /// Each call of `work` gives the pause before the next.
    Repeater(Pause firstPause, std::function<Pause()> work)
        : thread_([this, firstPause, work = std::move(work)] {
              for (Pause pause = firstPause; !ended_.tryAcquire(1, static_cast<int>(pause.count()));)
                  pause = work();
          }) {}
    ~Repeater() { ended_.release(); }
    Q_DISABLE_COPY_MOVE(Repeater)

private:
    QSemaphore ended_;
    std::jthread thread_;
};

} // namespace skn
