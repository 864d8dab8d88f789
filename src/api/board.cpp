#include "internals.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"

namespace sknkit {
namespace {

QStringList qtStrings(const std::vector<std::string>& strings) {
    QStringList list;
    for (const std::string& each : strings)
        list << QString::fromStdString(each);
    return list;
}

} // namespace

Board::Board(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Result<std::vector<Board>> Board::load(const QString& pathOrName, const QString& encoding) {
    skn::Diagnostics warnings;
    return skn::loadLevels(pathOrName, {encoding}, warnings)
        .map_error(published)
        .map([](const skn::Collection& collection) {
            std::vector<Board> boards;
            boards.reserve(collection.levels.size());
            for (const skn::Level& level : collection.levels)
                boards.push_back(Board({.title = level.title, .board = level.board, .fault = level.fault}));
            return boards;
        });
}

Result<Board> Board::fromText(const QString& text) {
    skn::Diagnostics warnings;
    return skn::parseLevels(text.toUtf8(), {"UTF-8"}, {}, warnings)
        .map_error(published)
        .map([](const skn::Collection& collection) {
            const skn::Level& level = collection.levels.front();
            return Board({.title = level.title, .board = level.board, .fault = level.fault});
        });
}

QString Board::title() const {
    return data_->title;
}

QSize Board::size() const {
    return {data_->board.width(), data_->board.height()};
}

QStringList Board::rows() const {
    return qtStrings(data_->board.rows());
}

QStringList Board::problems() const {
    return qtStrings(skn::Level{.board = data_->board, .fault = data_->fault}.problems());
}

bool Board::isSolved() const {
    return skn::isSolved(data_->board, data_->pushed);
}

Result<Board> Board::afterMoves(const QString& lurd) const {
    return skn::playMoves(lurd.toStdString(), data_->board, {})
        .map_error(published)
        .map([this](const skn::Replay& played) {
            const skn::Pose pose = played.moves.empty() ? data_->pose : skn::Pose::after(played.moves.back());
            return Board({data_->title, played.end, pose,
                          data_->pushed || skn::scoreOf(played.moves).pushes > 0, data_->fault});
        });
}

} // namespace sknkit
