#pragma once

#include "app/player/scores/optimize_dialog.hpp"
#include "app/widgets/message_bar.hpp"
#include "app/widgets/worker.hpp"
#include "game/session.hpp"

#include <QDeadlineTimer>

#include <deque>
#include <set>

namespace skn {

/// Shortens solutions while the player plays on, at any level. Each gain is kept as soon as its level's turn
/// ends.
class BackgroundOptimizer : public QObject {
    Q_OBJECT

public:
    /// `status` is for it alone.
    BackgroundOptimizer(Session& session, MessageBar& status) : session_(session), status_(status) {}
    /// The worker waits for its search, which heeds only our token.
    ~BackgroundOptimizer() override { stop(); }
    Q_DISABLE_COPY_MOVE(BackgroundOptimizer)

    /// One solution of the level in play.
    void start(const SavedLine& solution, const OptimizeOrder& order);
    /// The best solution of each level of the collection in play. They share the time.
    void startOnCollection(const OptimizeOrder& order);
    /// Ends it early, with all that it has gained.
    void stop() { stop_.request_stop(); }
    bool isBusy() const { return worker_.isBusy(); }

private:
    struct Job {
        int level;
        SavedLine solution;
    };

    void begin(const OptimizeOrder& order);
    void next();
    void take(Job job, const Verdict& verdict);
    void showStatus();
    void finish();

    Session& session_;
    MessageBar& status_;
    std::shared_ptr<const Collection> collection_;
    OptimizeOrder order_;
    QDeadlineTimer deadline_;
    std::deque<Job> jobs_;
    /// Those whose turn ended before their search did. They get what time the others leave.
    std::deque<Job> unfinished_;
    std::set<int> shortened_;
    Score saved_;
    std::stop_source stop_;
    Worker worker_;
};

} // namespace skn
