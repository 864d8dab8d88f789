#include "app/editor/trial.hpp"

#include "app/board/board_controls.hpp"

namespace skn {

Trial::Trial(QWidget* sketch) : view_(new BoardView(field_)) {
    new BoardControls(*view_, field_);
    addWidget(sketch);
    addWidget(view_);
}

// The view must go before the playfield that it shows, and no one need hear of that.
Trial::~Trial() {
    blockSignals(true);
    delete view_;
}

void Trial::turnTo(QWidget* page) {
    setCurrentWidget(page);
    page->setFocus();
}

void Trial::play(const Board& board) {
    replayer_.stop();
    field_.load(Game(board));
    turnTo(view_);
}

void Trial::watch(const Board& board, const Moves& solution) {
    replayer_.start(Game(board, toLurd(solution), 0));
    turnTo(view_);
}

void Trial::stop() {
    if (!isActive())
        return;
    replayer_.stop();
    turnTo(widget(0));
}

} // namespace skn
