#include "app/editor/level_rater.hpp"

#include <future>

namespace skn {
namespace {

void keepBetter(Verdict& known, const Verdict& verdict) {
    const auto worth = [](const Verdict& each) {
        return std::tuple(each.result != Verdict::Result::GaveUp, each.optimal, -scoreOf(each.moves).pushes);
    };
    if (worth(verdict) > worth(known))
        known = verdict;
}

void takeRating(BoardFacts& facts, const Rating& rating, Patience patience) {
    if (rating.verdict.reason == Verdict::Reason::Stopped)
        return;
    facts.rating = std::make_shared<Rating>(rating);
    facts.isHasty = patience == Patience::Brief && rating.verdict.reason == Verdict::Reason::Time;
    keepBetter(facts.verdict, rating.verdict);
}

} // namespace

LevelRater::LevelRater(EditorDocument& document) : document_(document) {
    for (QTimer* timer : {&pauseTimer_, &newsTimer_}) {
        timer->setSingleShot(true);
        timer->setInterval(100);
    }
    connect(&pauseTimer_, &QTimer::timeout, this, &LevelRater::rateNext);
    connect(&newsTimer_, &QTimer::timeout, this, &LevelRater::changed);
    // It also follows each change of the list, after which the running job's index may be another level's.
    connect(&document, &EditorDocument::boardChanged, this, &LevelRater::startAgain);
}

void LevelRater::startAgain() {
    worker_.cancel();
    cursor_ = 0;
    pauseTimer_.start();
    announce();
}

void LevelRater::announce() {
    if (!newsTimer_.isActive())
        newsTimer_.start();
}

void LevelRater::learn(const Verdict& verdict) {
    keepBetter(document_.factsOf(document_.index()).verdict, verdict);
    announce();
}

std::optional<std::pair<int, Patience>> LevelRater::nextJob() {
    const int count = document_.count();
    for (; cursor_ < 2 * count; ++cursor_) {
        const int index = (document_.index() + cursor_) % count;
        const BoardFacts& facts = document_.factsOf(index);
        if (cursor_ < count ? !facts.rating : facts.isHasty)
            return std::pair(index, cursor_ < count ? Patience::Brief : Patience::Full);
    }
    return std::nullopt;
}

void LevelRater::rateNext() {
    const std::optional<std::pair<int, Patience>> job = nextJob();
    if (!job)
        return;
    worker_.start([board = document_.collection().levels[job->first].board,
                   patience = job->second](const std::stop_token& stop,
                                           const Worker::Report&) { return rate(board, stop, patience); },
                  [this, job](const Rating& rating) {
                      takeRating(document_.factsOf(job->first), rating, job->second);
                      announce();
                      rateNext();
                  });
}

void LevelRater::catchUp() {
    std::stop_source stop;
    // This thread only waits, so the other may use the document.
    std::future<void> done = std::async(std::launch::async, [&] {
        for (int step = 0; step < document_.count() && !stop.stop_requested(); ++step) {
            const int index = (document_.index() + step) % document_.count();
            if (BoardFacts& facts = document_.factsOf(index);
                document_.draft().traces[index].redrawn && !facts.rating)
                takeRating(
                    facts,
                    rate(document_.collection().levels[index].board, stop.get_token(), Patience::Brief),
                    Patience::Brief);
        }
    });
    done.wait_for(std::chrono::milliseconds(700));
    stop.request_stop();
    done.get();
    announce();
}

int LevelRater::unratedLevels() const {
    return static_cast<int>(std::ranges::count_if(
        document_.draft().traces, [](const LevelTrace& trace) { return !trace.facts.rating; }));
}

} // namespace skn
