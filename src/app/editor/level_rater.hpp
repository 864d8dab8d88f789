#pragma once

#include "app/editor/editor_document.hpp"
#include "app/widgets/worker.hpp"

namespace skn {

/// Fills in the facts of a document's levels in the background: the current one first, then each with little
/// patience, and then those that need more.
class LevelRater : public QObject {
    Q_OBJECT

public:
    explicit LevelRater(EditorDocument& document);

    /// Of the current level. Its `optimal` must be about pushes.
    void learn(const Verdict& verdict);
    /// Waits a moment for the redrawn levels, so that saving right after a stroke misses nothing.
    void catchUp();
    int unratedLevels() const;

Q_SIGNALS:
    /// Comes a few times a second at most.
    void changed();

private:
    void startAgain();
    void rateNext();
    std::optional<std::pair<int, Patience>> nextJob();
    void announce();

    EditorDocument& document_;
    /// Counts through the levels twice, once for each patience.
    int cursor_ = 0;
    /// No work begins in the middle of a stroke.
    QTimer pauseTimer_;
    QTimer newsTimer_;
    Worker worker_;
};

} // namespace skn
