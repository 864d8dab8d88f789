// The browser's player runs the same cases, in tests/web/rules.test.js.
#include "game/game.hpp"
#include "sokoban/deadlocks.hpp"
#include "sokoban/push_plan.hpp"
#include "support/files.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <functional>

namespace skn::test {
namespace {

std::string caseText(const QJsonValue& value) {
    return value.toString().toStdString();
}

std::vector<std::string> caseLines(const QJsonValue& value) {
    std::vector<std::string> lines;
    for (const auto& line : value.toArray())
        lines.push_back(caseText(line));
    return lines;
}

Cell caseCell(const QJsonValue& value) {
    return {value[0].toInt(), value[1].toInt()};
}

std::vector<std::string> markedSquares(const Board& board, const std::function<bool(Cell)>& isMarked) {
    std::vector<std::string> rows(board.height());
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            rows[y] += isMarked({x, y}) ? 'x' : ' ';
    return rows;
}

std::string movesAlong(Board board, const Route& route) {
    Moves moves;
    for (const Direction direction : route)
        moves.push_back(board.step(direction).value());
    return toLurd(moves);
}

void forEachSharedCase(const char* list, const std::function<void(const QJsonObject&, const Board&)>& check) {
    const QJsonDocument file = QJsonDocument::fromJson(must(readFile(dataPath("rules/cases.json"))));
    const QJsonArray cases = file[list].toArray();
    ASSERT_FALSE(cases.isEmpty());
    for (const auto& value : cases) {
        const QJsonObject each = value.toObject();
        SCOPED_TRACE(caseText(each["name"]));
        check(each, Board::fromRows(caseLines(each["board"])));
    }
}

TEST(SharedRuleCases, Boards) {
    forEachSharedCase("boards", [](const QJsonObject& each, const Board& board) {
        EXPECT_EQ(board.rows(), caseLines(each["rows"]));
        EXPECT_EQ(markedSquares(board, [&](Cell cell) { return board.isFloor(cell); }),
                  caseLines(each["floor"]));
        EXPECT_EQ(board.problems(), caseLines(each["problems"]));
    });
}

TEST(SharedRuleCases, Games) {
    forEachSharedCase("games", [](const QJsonObject& each, const Board& board) {
        const std::string letters = caseText(each["play"]);
        const Game game(board, letters, static_cast<int>(letters.size()));
        EXPECT_EQ(toLurd(game.playedMoves()), caseText(each["made"]));
        EXPECT_EQ(game.board().rows(), caseLines(each["end"]));
        EXPECT_EQ(game.isWon(), each["won"].toBool());
        std::vector<Cell> stuck;
        for (const auto& cell : each["stuck"].toArray())
            stuck.push_back(caseCell(cell));
        EXPECT_EQ(StuckBoxFinder(board).stuckBoxes(game.board()), stuck);
    });
}

TEST(SharedRuleCases, Walks) {
    forEachSharedCase("walks", [](const QJsonObject& each, const Board& board) {
        EXPECT_EQ(movesAlong(board, walkTo(board, caseCell(each["to"])).value_or(Route())),
                  caseText(each["moves"]));
    });
}

TEST(SharedRuleCases, Pushes) {
    forEachSharedCase("pushes", [](const QJsonObject& each, const Board& board) {
        const PushPlan plan(board, caseCell(each["box"]));
        const Grid<bool> targets = plan.targets();
        EXPECT_EQ(markedSquares(board, [&](Cell cell) { return targets[cell]; }), caseLines(each["targets"]));
        EXPECT_EQ(movesAlong(board, plan.routeTo(caseCell(each["to"]))), caseText(each["moves"]));
    });
}

} // namespace
} // namespace skn::test
