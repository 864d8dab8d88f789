#include "app/player/home/difficulty_finder.hpp"

#include "game/level_figures.hpp"

namespace skn {

DifficultyFinder::DifficultyFinder(Session& session) : session_(session) {
    connect(&session, &Session::solved, this, [this] {
        const Level& level = session_.level();
        const QString key = ProgressStore::keyOf(level.board);
        if (session_.progress().difficulties().contains(key))
            return;
        if (const std::optional<Difficulty> noted = notedDifficultyOf(level))
            session_.keepDifficulty(key, noted);
        else
            start(forWins_, key, level.board);
    });
}

void DifficultyFinder::want(const QString& key, const std::function<Board()>& board) {
    if (!forViews_.isBusy() && !session_.progress().difficulties().contains(key))
        start(forViews_, key, board());
}

void DifficultyFinder::start(Worker& worker, const QString& key, const Board& board) {
    worker.start(
        [board](const std::stop_token& stop, const Worker::Report&) {
            return Difficulty::of(rate(board, stop, Patience::Brief));
        },
        [this, key](std::optional<Difficulty> difficulty) {
            session_.keepDifficulty(key, difficulty);
            Q_EMIT found();
        });
}

} // namespace skn
