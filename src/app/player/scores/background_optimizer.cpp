#include "app/player/scores/background_optimizer.hpp"

#include "app/player/scores/score_text.hpp"
#include "solving/solving.hpp"

#include <QLocale>

#include <utility>

namespace skn {

void BackgroundOptimizer::begin(const OptimizeOrder& order) {
    collection_ = session_.sharedCollection();
    order_ = order;
    deadline_.setRemainingTime(order.time);
    jobs_.clear();
    unfinished_.clear();
    shortened_.clear();
    saved_ = {};
    std::exchange(stop_, {}).request_stop();
    showStatus();
}

void BackgroundOptimizer::start(const SavedLine& solution, const OptimizeOrder& order) {
    begin(order);
    jobs_.push_back({session_.index(), solution});
    next();
}

void BackgroundOptimizer::startOnCollection(const OptimizeOrder& order) {
    begin(order);
    worker_.start(
        [collection = collection_, &writer = session_.progress().writer()](const std::stop_token& stop,
                                                                           const Worker::Report&) {
            return writer.storeOnceWritten(stop).and_then(
                [&](const auto& store) { return store->scoresOf(*collection, stop); });
        },
        [this](const Result<std::vector<LevelScores>>& scores) {
            for (int level = 0; scores && level < std::ssize(*scores); ++level)
                if (std::optional<SavedLine> solution = (*scores)[level].toOptimize(order_.metric))
                    jobs_.push_back({level, std::move(*solution)});
            if (!scores)
                status_.showUntilDismissed(scores.error());
            else if (jobs_.empty())
                status_.showBriefly(i18n("There is no solution to optimize yet."));
            else
                next();
        });
}

void BackgroundOptimizer::next() {
    constexpr std::chrono::duration<double> shortestTurn(0.1);
    if (jobs_.empty())
        std::swap(jobs_, unfinished_);
    if (jobs_.empty() || deadline_.hasExpired() || stop_.stop_requested()) {
        finish();
        return;
    }
    const std::chrono::duration<double> turn = deadline_.remainingTimeAsDuration() / jobs_.size();
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    worker_.start(
        [job, board = collection_->levels[job.level].board, order = order_,
         time = std::max(turn, shortestTurn),
         stop = stop_.get_token()](const std::stop_token&, const Worker::Report&) {
            return optimize(board, replay(board, job.solution.moves.lurd).moves, order.metric,
                            {.time = time, .memoryBytes = std::size_t{1} << 30, .stop = stop}, {},
                            order.range);
        },
        [this, job](const Verdict& verdict) { take(job, verdict); });
}

void BackgroundOptimizer::take(Job job, const Verdict& verdict) {
    const Score before = job.solution.moves.score;
    const Score after = scoreOf(verdict.moves);
    if (!verdict.moves.empty() && lengthBy(order_.metric, after) < lengthBy(order_.metric, before)) {
        job.solution = optimizedLine(job.solution, verdict.moves, order_.metric);
        session_.keep(collection_->levels[job.level], job.solution);
        saved_ = {saved_.moves + before.moves - after.moves, saved_.pushes + before.pushes - after.pushes};
        shortened_.insert(job.level);
    }
    if (verdict.reason == Verdict::Reason::Time)
        unfinished_.push_back(std::move(job));
    next();
}

void BackgroundOptimizer::showStatus() {
    const QDateTime end = QDateTime::currentDateTime().addSecs(order_.time.count());
    status_.showUntilDismissed(i18n("Optimizing until {} at the latest. You can play on.",
                                    QLocale().toString(end.time(), QLocale::ShortFormat)));
    status_.offer(i18n("Stop"), [this] { stop(); });
}

void BackgroundOptimizer::finish() {
    status_.showUntilDismissed(shortened_.empty()
                                   ? i18n("The optimizer found nothing shorter.")
                                   : i18np("The optimizer has shortened %n solution, by {}.",
                                           "The optimizer has shortened %n solutions, by {} in all.",
                                           std::ssize(shortened_), scoreText(saved_)));
}

} // namespace skn
