#include "app/player/home/level_maker.hpp"

#include "levels/level_files.hpp"

#include <QRandomGenerator>

#include <algorithm>

namespace skn {

void LevelMaker::makeNew(int tenths) {
    make(newLevels, [tenths, seed = QRandomGenerator::global()->generate64()](const std::stop_token& stop) {
        return newLevelAt(tenths, seed, stop);
    });
}

void LevelMaker::makeFor(QDate day) {
    Diagnostics ignored;
    const std::vector<Level> earlier =
        loadLevels(dailyLevels.path(), {}, ignored).value_or(Collection()).levels;
    if (const auto found = std::ranges::find(earlier, day.toString(Qt::ISODate), &Level::title);
        found != earlier.end())
        Q_EMIT made(dailyLevels.path(), found->number);
    else
        make(dailyLevels, [day](const std::stop_token& stop) { return levelOfTheDay(day, stop); });
}

void LevelMaker::make(const OwnCollection& collection,
                      const std::function<std::optional<Level>(const std::stop_token&)>& job) {
    messages_.showUntilDismissed(i18n("Making the level..."));
    messages_.offer(i18n("Cancel"), [this] {
        worker_.cancel();
        messages_.hide();
    });
    worker_.start([job](const std::stop_token& stop, const Worker::Report&) { return job(stop); },
                  [this, collection](const std::optional<Level>& level) {
                      messages_.hide();
                      if (const Result<int> number = collection.add({.levels = {level.value()}}))
                          Q_EMIT made(collection.path(), *number);
                      else
                          messages_.showUntilDismissed(number.error());
                  });
}

} // namespace skn
