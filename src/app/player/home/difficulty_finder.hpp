#pragma once

#include "app/widgets/worker.hpp"
#include "game/session.hpp"

namespace skn {

/// Rates levels in the background, and keeps what it finds with the progress: those that a view is about to
/// draw, and each that is solved.
class DifficultyFinder : public QObject {
    Q_OBJECT

public:
    explicit DifficultyFinder(Session& session);

    /// Does nothing if the level is rated, or while another is. There is no queue: after found() a view draws
    /// itself again, and so asks for just what is on the screen by then.
    void want(const QString& key, const std::function<Board()>& board);

Q_SIGNALS:
    void found();

private:
    void start(Worker& worker, const QString& key, const Board& board);

    Session& session_;
    Worker forViews_;
    Worker forWins_;
};

} // namespace skn
