#include "app/player/lost_box_marker.hpp"

namespace skn {

LostBoxMarker::LostBoxMarker(Playfield& field) : field_(field) {
    connect(&field, &Playfield::boxesMoved, this, &LostBoxMarker::look);
}

void LostBoxMarker::look() {
    // A test cannot be stopped, so the positions that pass while one runs are skipped.
    outdated_ = worker_.isBusy();
    const Game& game = field_.game();
    if (outdated_ || !game.isPlayable() || game.reverse() || game.board().allBoxesOnGoals() ||
        !field_.stuckBoxes().empty())
        return;
    if (!watch_ || watch_->level != game.start())
        watch_ = std::make_shared<Watch>(Watch{game.start()});
    worker_.start(
        [watch = watch_, position = game.board()](const std::stop_token&, const Worker::Report&) {
            if (!watch->tests)
                watch->tests.emplace(watch->level);
            return watch->tests->lostBoxes(position);
        },
        [this](const std::vector<Cell>& boxes) {
            if (outdated_)
                look();
            else if (!boxes.empty())
                field_.blame(boxes);
        });
}

} // namespace skn
