#pragma once

#include "app/board/board_view.hpp"
#include "app/studio/studio_document.hpp"

#include <QLabel>

namespace skn {

/// The live board at 16 px, and the man walking and pushing round in a loop.
class SmallPreviews : public QWidget {
    Q_OBJECT

public:
    SmallPreviews(StudioDocument& document, Playfield& liveField);
    ~SmallPreviews() override;
    Q_DISABLE_COPY_MOVE(SmallPreviews)

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void drawSmallBoard();
    void advanceLoop();

    Playfield& liveField_;
    std::optional<TileSet> tiles_;
    QLabel* smallBoard_;
    Playfield loopField_;
    BoardView* loopView_;
    QTimer loopTimer_;
};

} // namespace skn
