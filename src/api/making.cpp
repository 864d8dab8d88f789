#include "authoring/screenshot.hpp"
#include "core/generated_play.hpp"
#include "generator/generator.hpp"
#include "internals.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"

#include <sknkit/making.hpp>

#include <deque>
#include <future>

namespace sknkit {
namespace {

/// The job knows only a stop token, so it gets a thread of its own while this one asks `goOn`.
template <class Value>
Result<Value> interruptibly(const GoOn& goOn,
                            const std::function<skn::Result<Value>(const std::stop_token&)>& job) {
    if (!goOn)
        return job({}).map_error(published);
    std::stop_source stop;
    std::future<skn::Result<Value>> result = std::async(std::launch::async, job, stop.get_token());
    while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        if (!goOn()) {
            stop.request_stop();
            return refusal(skn::Code::Cancelled, "the work was stopped");
        }
    return result.get().map_error(published);
}

skn::Result<std::vector<Board>> generateSeries(const skn::Wish& wish, int count, int threads,
                                               const std::stop_token& stop) {
    skn::Generator generator(wish);
    std::vector<Board> boards;
    std::deque<std::future<skn::Attempt>> attempts;
    for (int number = 1; std::ssize(boards) < count; ++number) {
        if (generator.isHopeless() || stop.stop_requested())
            return skn::fail(skn::Code::NotReached, {},
                             skn::qformat("only {} of {} met the wish; ask for less, or give more effort",
                                          boards.size(), skn::counted(count, "level")));
        while (std::ssize(attempts) < std::min<qsizetype>(threads, count - std::ssize(boards)))
            attempts.push_back(std::async(threads > 1 ? std::launch::async : std::launch::deferred,
                                          &skn::Generator::attempt, &generator,
                                          number + static_cast<int>(attempts.size()), stop));
        if (const skn::Attempt settled = generator.settle(number, attempts.front().get(), stop);
            settled.level)
            boards.push_back(
                Access::boardOf(skn::playOf(*settled.level, static_cast<int>(boards.size()) + 1)));
        attempts.pop_front();
    }
    return boards;
}

Result<Scan> scanAt(const QImage& picture, const skn::Place& place, const GoOn& goOn) {
    return interruptibly<Scan>(goOn, [&](const std::stop_token& stop) -> skn::Result<Scan> {
        SKN_TRY(found, skn::scanScreenshot(picture.convertToFormat(QImage::Format_ARGB32), place, stop));
        Scan result{Access::boardOf(skn::levelOf(found, {}))};
        for (const skn::Scan::Doubt& doubt : found.doubts)
            result.doubts.emplace_back(doubt.cell.x, doubt.cell.y);
        return result;
    });
}

} // namespace

Result<Rating> rate(const Board& board, const GoOn& goOn) {
    return interruptibly<Rating>(goOn, [&](const std::stop_token& stop) {
        const skn::Rating rating = skn::rate(Access::playOf(board).board(), stop);
        return Rating{static_cast<Verdict::Outcome>(rating.verdict.result),
                      rating.tenths ? std::optional(*rating.tenths / 10.0) : std::nullopt, rating.pushes()};
    });
}

Result<std::vector<Board>> generate(const Wish& wish, int count, int threads, const GoOn& goOn) {
    skn::Wish inner{.size = skn::Cell{wish.size.width(), wish.size.height()},
                    .boxes = wish.boxes,
                    .effort = wish.effort,
                    .seed = wish.seed};
    if (wish.difficulty)
        inner.difficulty = skn::DifficultyRange::between(wish.difficulty->first, wish.difficulty->second);
    if (const char* fault = count < 0 ? "the count must not be negative" : inner.fault())
        return refusal(skn::Code::Usage, fault);
    return interruptibly<std::vector<Board>>(goOn, [&](const std::stop_token& stop) {
        return generateSeries(inner, count, std::clamp(threads, 1, mostThreads), stop);
    });
}

Result<Scan> scan(const QImage& picture, const GoOn& goOn) {
    if (picture.isNull())
        return refusal(skn::Code::BadImage, "the picture has no pixels");
    if (qint64{picture.width()} * picture.height() > skn::limits::imagePixels)
        return refusal(skn::Code::ImageTooLarge,
                       skn::qformat("the picture is past the limit of {} megapixels",
                                    skn::limits::imagePixels / 1'000'000));
    return scanAt(picture, {}, goOn);
}

Result<Scan> scanFile(const QString& path, const GoOn& goOn) {
    return skn::readImage(path).map_error(published).and_then(
        [&](const QImage& picture) { return scanAt(picture, {path}, goOn); });
}

} // namespace sknkit
