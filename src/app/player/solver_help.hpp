#pragma once

#include "app/widgets/worker.hpp"
#include "game/advice.hpp"
#include "game/session.hpp"

namespace skn {

/// Hint, Solve and Optimize. One search runs at a time, and ends when the position changes.
class SolverHelp : public QObject {
    Q_OBJECT

public:
    explicit SolverHelp(Session& session);

    /// Shows the next push, or plays the one that is shown. It searches only if no known solution leads on.
    void hint();
    /// Finishes the game from where it stands, and replays that.
    void solve();
    /// Shortens solutionToOptimize() in a few seconds, and replays the result.
    void optimize(Metric metric);
    /// The solution on the board, or else the player's best, or else the best one known.
    std::optional<SavedLine> solutionToOptimize(Metric metric) const;
    /// To the last position that can be solved, if that is on offer.
    void goBack();
    /// Stops the search, and takes away the hint and the text.
    void cancel();

    bool isBusy() const { return worker_.isBusy(); }
    /// Empty if there is nothing to say.
    const QString& text() const { return text_; }
    /// On the board as it is seen.
    const std::optional<Hint>& shownHint() const { return shown_; }
    bool offersWayBack() const { return wayBack_.has_value(); }

Q_SIGNALS:
    void changed();

private:
    void say(const QString& text);
    void followPosition();
    bool prepare();
    void search(const QString& doing, std::chrono::seconds time, const std::function<void()>& whenSolved);
    void findWayBack();
    std::optional<Route> hintedRoute() const;
    std::vector<Moves> knownSolutions() const;
    void findHint();
    void showHint();
    void showSolution();
    void showOptimized(const SavedLine& original, const Verdict& verdict, Metric metric);

    Session& session_;
    Playfield& field_;
    /// In the level's own orientation, so that turning the view does not change the hints.
    HintLine line_;
    std::optional<Hint> shown_;
    std::optional<int> wayBack_;
    QString text_;
    Worker worker_;
};

} // namespace skn
