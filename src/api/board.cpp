#include "internals.hpp"
#include "levels/move_text.hpp"

#include <sknkit/collection.hpp>

namespace sknkit {
namespace {

QStringList qtStrings(const std::vector<std::string>& strings) {
    QStringList list;
    for (const std::string& each : strings)
        list << QString::fromStdString(each);
    return list;
}

std::vector<QPoint> pointsOf(const std::vector<skn::Cell>& cells) {
    std::vector<QPoint> points;
    points.reserve(cells.size());
    for (const skn::Cell cell : cells)
        points.emplace_back(cell.x, cell.y);
    return points;
}

std::optional<QString> qtPath(const std::optional<std::string>& lurd) {
    return lurd ? std::optional(QString::fromStdString(*lurd)) : std::nullopt;
}

} // namespace

Board Access::boardOf(const skn::Level& level) {
    skn::LevelFacts facts{
        level.title.toStdString(), level.author.toStdString(), level.notes.toStdString(), {}, level.fault};
    for (const skn::SavedMoves& save : level.saves)
        if (save.solves)
            facts.solutions.push_back({save.lurd, save.name.toStdString()});
    return boardOf(skn::Play(level.board, std::move(facts)));
}

Board::Board(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Result<std::vector<Board>> Board::load(const QString& pathOrName, const QString& encoding) {
    return Collection::load(pathOrName, encoding).map([](Collection&& collection) {
        return std::move(collection.boards);
    });
}

Result<Board> Board::fromText(const QString& text) {
    return Collection::fromText(text).map(
        [](const Collection& collection) { return collection.boards.front(); });
}

QString Board::title() const {
    return QString::fromStdString(data_->play.facts().title);
}

QString Board::author() const {
    return QString::fromStdString(data_->play.facts().author);
}

QString Board::notes() const {
    return QString::fromStdString(data_->play.facts().notes);
}

Board Board::withText(const QString& title, const QString& author, const QString& notes) const {
    skn::Play play = data_->play;
    play.setFacts({title.toStdString(), author.toStdString(), notes.toStdString(), play.facts().solutions,
                   play.facts().fault});
    return Access::boardOf(std::move(play));
}

QStringList Board::solutions() const {
    QStringList all;
    for (const skn::LevelFacts::Solution& solution : data_->play.facts().solutions)
        all << QString::fromStdString(solution.lurd);
    return all;
}

QSize Board::size() const {
    return {data_->play.board().width(), data_->play.board().height()};
}

QStringList Board::rows() const {
    return qtStrings(data_->play.board().rows());
}

QStringList Board::problems() const {
    return qtStrings(data_->play.problems());
}

bool Board::isSolved() const {
    return data_->play.isSolved();
}

std::vector<QPoint> Board::walls() const {
    return pointsOf(data_->play.board().walls());
}

std::vector<QPoint> Board::goals() const {
    return pointsOf(data_->play.board().goals());
}

std::vector<QPoint> Board::boxes() const {
    return pointsOf(data_->play.board().boxes());
}

std::optional<QPoint> Board::man() const {
    const std::optional<skn::Cell> cell = data_->play.board().man();
    return cell ? std::optional(QPoint(cell->x, cell->y)) : std::nullopt;
}

std::vector<QPoint> Board::lostBoxes() const {
    return pointsOf(data_->play.lostBoxes());
}

QString Board::lurd() const {
    return QString::fromStdString(skn::toLurd(data_->play.history()));
}

Result<Board> Board::afterMoves(const QString& lurd) const {
    return skn::playMoves(lurd.toStdString(), data_->play.board(), {})
        .map_error(published)
        .map([this](const skn::Replay& played) {
            skn::Play play = data_->play;
            for (const skn::Move move : played.moves)
                play.step(move.direction);
            return Access::boardOf(std::move(play));
        });
}

Result<Board> Board::undone(int moves) const {
    skn::Play play = data_->play;
    if (!play.undo(moves))
        return refusal(skn::Code::IllegalMove, skn::qformat("cannot undo {}, since {} have been made",
                                                            skn::counted(moves, "move"), play.score().moves));
    return Access::boardOf(std::move(play));
}

std::optional<QString> Board::walkPath(QPoint target) const {
    return qtPath(data_->play.walkPath({target.x(), target.y()}));
}

std::optional<QString> Board::pushPath(QPoint box, QPoint target) const {
    return qtPath(data_->play.pushPath({box.x(), box.y()}, {target.x(), target.y()}));
}

} // namespace sknkit
