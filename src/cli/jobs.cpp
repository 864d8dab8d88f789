#include "cli/jobs.hpp"

#include <QThread>
#include <atomic>
#include <csignal>

namespace skn {
namespace {

// A signal handler may do no more than set a flag.
std::atomic<bool> ctrlCPressed = false;

constexpr Repeater::Pause betweenLooksAtTheFlag(20);

void noteCtrlC(int signal) {
    ctrlCPressed = true;
    std::signal(signal, SIG_DFL);
}

void watchForCtrlC() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, noteCtrlC);
#ifdef SIGHUP
    // A closed terminal is the same, unless nohup has said to go on.
    if (std::signal(SIGHUP, noteCtrlC) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // So is a reader of the results that leaves, as `head` does. Each further line signals it again.
    std::signal(SIGPIPE, [](int) { ctrlCPressed = true; });
#endif
}

} // namespace

void Jobs::describe(Syntax& syntax) {
    syntax.number("--jobs", threads_, "N", 1, 1024, "Threads; by default one for each core");
    const auto store = [this](const QString& text) {
        first_ = text.section('/', 0, 0).toInt();
        of_ = text.section('/', 1).toInt();
        return first_ >= 1 && first_ <= of_;
    };
    syntax.add({.name = "--shard",
                .kind = "K/N",
                .help = "Take every Nth level from the Kth",
                .store = store,
                .expected = "two numbers such as 2/8, the first from 1 to the second"});
}

int Jobs::threads() const {
    return threads_ > 0 ? threads_ : QThread::idealThreadCount();
}

Interruption::Interruption()
    : watcher_(betweenLooksAtTheFlag, [this] {
          if (ctrlCPressed)
              stop();
          return betweenLooksAtTheFlag;
      }) {
    watchForCtrlC();
}

bool Interruption::hasCome() {
    return ctrlCPressed;
}

} // namespace skn
