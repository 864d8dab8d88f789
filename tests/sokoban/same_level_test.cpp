#include "sokoban/reverse_game.hpp"
#include "sokoban/same_level.hpp"
#include "sokoban/walks.hpp"
#include "support/files.hpp"

#include <random>

namespace skn::test {
namespace {

std::string keyOfRows(const QString& rows) {
    return levelKeyOf(boardOf(rows));
}

std::string carriedLurd(const QString& from, std::string_view lurd, const QString& to) {
    const auto moves = carryMoves(boardOf(from), replay(boardOf(from), lurd).moves, boardOf(to));
    return moves ? toLurd(*moves) : "none";
}

std::string joined(const ReverseGame& game, std::string_view forward = {}) {
    const auto moves = game.joinedWith(replay(game.start(), forward).moves);
    return moves ? toLurd(*moves) : "none";
}

ReverseGame reverseOf(const QString& rows, std::string_view lurd) {
    return ReverseGame::read(boardOf(rows), lurd, static_cast<int>(lurd.size())).value();
}

/// Seeded rooms, and games in them.
class Dice {
public:
    int below(int count) { return static_cast<int>(random_() % count); }
    Direction direction() { return allDirections[below(4)]; }
    Orientation view() { return {below(4), below(2) == 1}; }

    Board room() {
        const int width = 3 + below(4);
        const int height = 3 + below(3);
        std::vector<std::string> rows(height + 2, std::string(width + 2, '#'));
        std::string squares = std::string("@$.") + (below(2) == 0 ? "$." : "") + std::string(below(3), '#');
        squares.resize(static_cast<std::size_t>(width) * height, ' ');
        std::ranges::shuffle(squares, random_);
        for (int at = 0; at < std::ssize(squares); ++at)
            rows[1 + at / width][1 + at % width] = squares[at];
        return Board::fromRows(rows);
    }

    /// The same level: turned, with more wall, and the man elsewhere.
    Board twinOf(Board board) {
        for (int steps = below(8); steps > 0; --steps)
            if (const Direction way = direction(); board.isFree(*board.man() + way))
                board.step(way);
        std::vector<std::string> rows = board.rows();
        rows.insert(rows.begin(), std::string(1 + below(12), '#'));
        return view().apply(Board::fromRows(rows));
    }

    Moves playOn(Board board) {
        Moves moves;
        for (int steps = 0; steps < 40; ++steps)
            if (const std::optional<Move> move = board.step(direction()))
                moves.push_back(*move);
        return moves;
    }

private:
    std::mt19937 random_{14}; // NOLINT(cert-msc32-c,cert-msc51-cpp): seeded
};

TEST(SameLevel, DecorationAndTheMansPlaceInHisRegionDoNotCount) {
    const std::string key = keyOfRows("#######|#@ $ .#|#######");
    EXPECT_EQ(keyOfRows("#######|#. $@ #|#######"), key);
    EXPECT_EQ(keyOfRows(" #####|#@ $ .##*#| ##### ###"), key);
    EXPECT_EQ(keyOfRows("###|#.#|# #|#$#|# #|#@#|###"), key);
    for (const char* other : {"#######|#  $@.#|#######", "#######|#@ $. #|#######", "#######|#@$  .#|#######",
                              "#######|#@ $ .#|## ####|#######", "#######|#@ $ .#$.#|#######"})
        EXPECT_NE(keyOfRows(other), key) << other;
}

TEST(SameLevel, MovesAreTurnedAndLedFromTheOtherStart) {
    const QString level = "#######|#@ $ .#|#######";
    EXPECT_EQ(carriedLurd(level, "rlrRR", "#######|#. $ @#|#######"), "lrlLL");
    EXPECT_EQ(carriedLurd(level, "rlrRR", "#######|#. $@ #|#######"), "LL");
    EXPECT_EQ(carriedLurd(level, "rRR", "#######|#@$  .#|#######"), "none");
    EXPECT_FALSE(carryMoves(boardOf(level), Moves{{Direction::Up, false}}, boardOf(level)));
}

TEST(SameLevel, ASymmetricLevelKeepsEveryMoveOnItsMirrorImage) {
    EXPECT_EQ(carriedLurd("#####|#@  #|# $ #|# . #|#####", "durD", "#####|#  @#|# $ #|# . #|#####"), "dulD");
}

TEST(SameLevel, CarriedMovesReachTheSamePosition) {
    Dice dice;
    for (int round = 0; round < 500; ++round) {
        const Board board = dice.room();
        const Board twin = dice.twinOf(board);
        SCOPED_TRACE(testing::PrintToString(std::pair(board.rows(), twin.rows())));
        ASSERT_EQ(levelKeyOf(twin), levelKeyOf(board));
        const Moves moves = dice.playOn(board);
        const Moves there = carryMoves(board, moves, twin).value();
        const Replay played = replay(twin, toLurd(there));
        EXPECT_EQ(played.moves, there);
        EXPECT_EQ(scoreOf(there).pushes, scoreOf(moves).pushes);
        EXPECT_EQ(levelKeyOf(played.end), levelKeyOf(replay(board, toLurd(moves)).end));
    }
}

TEST(SameLevel, KeysAgreeWithAPlainComparisonOfAllViews) {
    Dice dice;
    const auto isSame = [](const Board& one, const Board& other) {
        for (int number = 0; number < 8; ++number)
            if (const Board view = Orientation{number % 4, number >= 4}.apply(one);
                view.boxes() == other.boxes() && view.goals() == other.goals() &&
                walkableCells(view) == walkableCells(other))
                return true;
        return false;
    };
    const auto smallRoom = [&] {
        std::vector<std::string> rows{"#####", "#   #", "#   #", "#####"};
        for (const char square : {'@', '$', '.'})
            for (bool placed = false; !placed;)
                if (char& cell = rows[1 + dice.below(2)][1 + dice.below(3)]; (placed = cell == ' '))
                    cell = square;
        return Board::fromRows(rows);
    };
    int same = 0;
    for (int round = 0; round < 500; ++round) {
        const Board one = smallRoom();
        const Board other = smallRoom();
        same += isSame(one, other) ? 1 : 0;
        EXPECT_EQ(levelKeyOf(one) == levelKeyOf(other), isSame(one, other));
    }
    EXPECT_GT(same, 20);
}

TEST(ReversePlay, TheManJumpsUntilHePulls) {
    ReverseGame game(boardOf("#######|#@ $ .#|#######"));
    EXPECT_EQ(game.board(), boardOf("#######|#@   *#|#######"));
    for (const Cell taken : {Cell{5, 1}, Cell{0, 1}, Cell{-1, 9}})
        EXPECT_FALSE(game.jumpTo(taken));
    EXPECT_FALSE(game.step(Direction::Right, true));
    EXPECT_TRUE(game.jumpTo({4, 1}));
    EXPECT_FALSE(game.step(Direction::Right, false));
    EXPECT_TRUE(game.step(Direction::Left, true));
    EXPECT_FALSE(game.jumpTo({1, 1}));
    EXPECT_EQ(joined(game), "none");
    game.step(Direction::Left, true);
    game.step(Direction::Left, false);
    EXPECT_EQ(joined(game), "rRR");
    game.seek(0);
    EXPECT_EQ(game.lurd(), "[rrr]LLl");
    EXPECT_EQ(game.playedOfLurd(), 5);
    EXPECT_EQ(game.board(), boardOf("#######|#   @*#|#######"));
}

TEST(ReversePlay, AManWhoStartsOnAGoalLandsBesideIt) {
    const Board board = boardOf("######|#+ $ #|######");
    EXPECT_EQ(ReverseGame(board).lurd(), "[r]");
    for (const char* illegal : {"[]", "[r", "r", "[r]L", "[rrrrrrr]", "[r]R[ll]", "[r]{r}", "[[r]]"})
        EXPECT_FALSE(ReverseGame::read(board, illegal, 0)) << illegal;
    EXPECT_EQ(ReverseGame::read(board, "[rr][l]R[r]", 8).value().lurd(), "[r]Rr");
    EXPECT_EQ(ReverseGame::read(board, "[rr][l]R[r]", 8).value().played(), 1);
    EXPECT_FALSE(ReverseGame(boardOf("####|#$.#|####")).step(Direction::Left, false));
}

TEST(ReversePlay, AnOpenBoardKeepsItsSize) {
    EXPECT_EQ(joined(reverseOf("  ####|@ $ .#|  ####", "[rrr]LL")), "rRR");
}

TEST(ReversePlay, ItMeetsAForwardLineAnywhereButOnlyFromTheMansSide) {
    const ReverseGame game = reverseOf("########|#@$  . #|########", "[rrr]Ll");
    EXPECT_EQ(joined(game, "R"), "none");
    EXPECT_EQ(joined(game, "RRlr"), "RRR");
    EXPECT_EQ(joined(game, "RRRR"), "RRR");
    EXPECT_EQ(joined(reverseOf("#######|#@.$  #|#######", "[rr]R")), "none");
}

TEST(ReversePlay, AnyPullsAreASolutionOfWhereTheyEnd) {
    Dice dice;
    int solved = 0;
    for (int round = 0; round < 500; ++round) {
        ReverseGame game(dice.room());
        game.jumpTo({1 + dice.below(3), 1 + dice.below(3)});
        for (int steps = 0; steps < 30; ++steps) {
            const Direction way = dice.direction();
            game.step(way, game.canPull(way));
        }
        SCOPED_TRACE(testing::PrintToString(game.start().rows()) + game.lurd());
        const Orientation view = dice.view();
        EXPECT_EQ(game.oriented(view).board(), view.apply(game.board()));
        EXPECT_EQ(ReverseGame::read(game.start(), game.lurd(), game.playedOfLurd()).value().board(),
                  game.board());
        EXPECT_EQ(game.carriedTo(dice.twinOf(game.start())).value().score(), game.score());
        if (game.score().pushes == 0)
            continue;
        // The same pulls, on the level that starts where they end.
        ReverseGame back(game.board());
        ASSERT_TRUE(back.jumpTo(*game.landing()));
        for (const Move move : game.history())
            back.step(move.direction, move.push);
        EXPECT_TRUE(replay(back.start(), joined(back)).solves);
        ++solved;
    }
    EXPECT_GT(solved, 100);
}

} // namespace
} // namespace skn::test
