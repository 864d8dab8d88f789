#pragma once

#include "app/board/board_view.hpp"
#include "game/replayer.hpp"

#include <QStackedWidget>

namespace skn {

/// The middle of the editor: the sketch, or in its place the level in play or its solution.
class Trial : public QStackedWidget {
    Q_OBJECT

public:
    explicit Trial(QWidget* sketch);
    ~Trial() override;
    Q_DISABLE_COPY_MOVE(Trial)

    void setSkin(const Skin& skin) { view_->setSkin(skin); }
    bool isActive() const { return currentWidget() == view_; }
    Playfield& field() { return field_; }

    void play(const Board& board);
    void watch(const Board& board, const Moves& solution);
    void stop();

private:
    void turnTo(QWidget* page);

    Playfield field_;
    Replayer replayer_{field_};
    BoardView* view_;
};

} // namespace skn
