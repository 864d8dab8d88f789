#pragma once

#include "app/editor/editor_document.hpp"
#include "app/editor/live_verdict.hpp"

#include <QFrame>
#include <QLabel>

namespace skn {

/// The solver's verdict, and what else an author should know of the level: a gap, broken solutions, a twin.
class VerdictPanel : public QFrame {
public:
    VerdictPanel(EditorDocument& document, LiveVerdict& verdict);

private:
    void showVerdict();
    void lookForTwin();
    void showRemarks(std::optional<int> twin);

    EditorDocument& document_;
    LiveVerdict& verdict_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* remarks_;
    /// Goes through the collection a few milliseconds at a time, so that no size of it delays a stroke.
    QTimer twinTimer_;
    int compared_ = 0;
};

} // namespace skn
