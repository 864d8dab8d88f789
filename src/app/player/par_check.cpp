#include "app/player/par_check.hpp"

#include "game/level_figures.hpp"
#include "solving/solving.hpp"

namespace skn {

ParCheck::ParCheck(Session& session) {
    connect(&session, &Session::levelChanged, this, [this, &session] {
        worker_.cancel();
        if (!parOf(session.level()))
            return;
        worker_.start(
            [board = session.level().board](const std::stop_token& stop, const Worker::Report&) {
                return solve(board, {.time = std::chrono::seconds(1), .memoryBytes = 128 << 20, .stop = stop},
                             Metric::Pushes);
            },
            [&session](const Verdict& verdict) { session.checkPar(verdict); });
    });
}

} // namespace skn
