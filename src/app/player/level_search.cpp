#include "app/player/level_search.hpp"

#include <algorithm>
#include <numeric>

namespace skn {
namespace {

struct Matches {
    std::vector<int> levels;
    QStringList keys;
};

LevelFilter::Size sizeClassOf(const Board& board) {
    using enum LevelFilter::Size;
    const int side = std::max(board.width(), board.height());
    if (side <= 10)
        return Small;
    return side <= 20 ? Medium : Large;
}

bool passesTextAndSize(const Level& level, const LevelFilter& filter) {
    const auto has = [&](const QString& word) {
        return level.title.contains(word, Qt::CaseInsensitive) ||
               level.author.contains(word, Qt::CaseInsensitive) || word.toInt() == level.number;
    };
    return (filter.size == LevelFilter::Size::Any || filter.size == sizeClassOf(level.board)) &&
           std::ranges::all_of(filter.words, has);
}

Matches matchesIn(const std::vector<Level>& levels, const LevelFilter& filter, const QSet<QString>& solved,
                  QStringList keys, const std::stop_token& stop) {
    std::vector<int> found;
    keys.resize(std::ssize(levels));
    for (int index = 0; index < std::ssize(levels) && !stop.stop_requested(); ++index) {
        if (!passesTextAndSize(levels[index], filter))
            continue;
        if (!solved.isEmpty() && keys.at(index).isEmpty())
            keys[index] = ProgressStore::keyOf(levels[index].board);
        if (filter.state == LevelFilter::State::Any ||
            solved.contains(keys.at(index)) == (filter.state == LevelFilter::State::Solved))
            found.push_back(index);
    }
    return {std::move(found), std::move(keys)};
}

} // namespace

LevelSearch::LevelSearch(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::collectionChanged, this, [this] {
        keys_.clear();
        search();
    });
    connect(&session, &Session::progressChanged, this, [this] {
        if (filter_.state != LevelFilter::State::Any)
            search();
    });
}

void LevelSearch::setFilter(LevelFilter filter) {
    filter_ = std::move(filter);
    search();
}

void LevelSearch::search() {
    const bool byState = filter_.state != LevelFilter::State::Any;
    if (filter_.words.isEmpty() && filter_.size == LevelFilter::Size::Any && !byState) {
        worker_.cancel();
        std::vector<int> all(session_.collection().levels.size());
        std::iota(all.begin(), all.end(), 0);
        Q_EMIT found(all);
        return;
    }
    worker_.start(
        [collection = session_.sharedCollection(), filter = filter_, keys = keys_,
         solved = byState ? session_.progress().solvedKeys() : QSet<QString>()](const std::stop_token& stop,
                                                                                const Worker::Report&) {
            return matchesIn(collection->levels, filter, solved, keys, stop);
        },
        [this](const Matches& matches) {
            keys_ = matches.keys;
            Q_EMIT found(matches.levels);
        });
}

} // namespace skn
