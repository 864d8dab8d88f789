#pragma once

#include "app/editor/level_rater.hpp"
#include "app/editor/live_verdict.hpp"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace skn {

/// The solver's verdict, why the level is hard, and what else an author should know of it: a false par, a
/// gap, broken solutions, a twin.
class VerdictPanel : public QFrame {
public:
    VerdictPanel(EditorDocument& document, LiveVerdict& verdict, const LevelRater& rater);

    /// They come and go, so they belong at the end of a column, where they push nothing aside.
    void addWarningsTo(QBoxLayout& column);

private:
    void showVerdict();
    void showFigures();
    void correctPar();
    void lookForTwin();
    void showRemarks(std::optional<int> twin);

    EditorDocument& document_;
    LiveVerdict& verdict_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* difficulty_;
    QLabel* par_;
    QToolButton* parButton_;
    QLabel* remarks_;
    /// Goes through the collection a few milliseconds at a time, so that no size of it delays a stroke.
    QTimer twinTimer_;
    int compared_ = 0;
};

} // namespace skn
