#include "game/session.hpp"
#include "support/files.hpp"

#include <functional>
#include <random>
#include <set>

namespace skn::test {
namespace {

class KeptLines : public InFolder {
protected:
    std::vector<std::string> keptMoves() {
        std::vector<std::string> moves;
        for (const ListedLine& listed : lines.all())
            moves.push_back(listed.line.moves.lurd);
        return moves;
    }

    Game after(const std::string& lurd) const { return {level.board, lurd, static_cast<int>(lurd.size())}; }

    PlayerProgress progress{path("progress.sqlite")};
    Level level{.board = boardOf("########|#      #|#@$  . #|#      #|#      #|########")};
    LevelLines lines{progress, level};
};

TEST_F(KeptLines, SmallCorrectionsDoNotCrowdOutALineWithPushes) {
    lines.keepBranch(after("RR"), 0);
    for (std::string walk = "ud"; walk.size() < 100; walk += "ud")
        lines.keepBranch(after(walk), 0);
    EXPECT_THAT(keptMoves(), testing::AllOf(testing::SizeIs(30), testing::Contains("RR")));
}

TEST_F(KeptLines, ABranchNeverRenamesOrRepeatsASnapshot) {
    progress.add(level, snapshotOf(after("RR"), "Mine"));
    lines.keepBranch(after("RR"), 0);
    lines.keepBranch(after("R"), 0);
    ASSERT_EQ(lines.all().size(), 1);
    EXPECT_EQ(lines.all().front().line.moves.name, "Mine");
}

TEST_F(KeptLines, AMeetingWithTheSolversMovesIsTheSolvers) {
    Game forward = after("RR");
    forward.creditSolver(1);
    const auto meetsAssisted = [&](const char* pulls) {
        const Game met = lines.meeting(*ReverseGame::read(level.board, pulls, 99), forward).value();
        return met.isAssisted(met.played());
    };
    EXPECT_TRUE(meetsAssisted("[rrr]L"));
    EXPECT_FALSE(meetsAssisted("[rrr]LL"));
}

/// Every square that the box at `box` can be pulled to, by trying every move.
Grid<bool> pulledByTrial(const ReverseGame& start, Cell box) {
    Grid<bool> reached(start.board().width(), start.board().height());
    std::vector<std::pair<ReverseGame, Cell>> games{{start, box}};
    std::set<std::array<int, 4>> seen;
    while (!games.empty()) {
        const auto [game, at] = games.back();
        games.pop_back();
        const Cell man = *game.board().man();
        if (!seen.insert({man.x, man.y, at.x, at.y}).second)
            continue;
        reached[at] = at != box;
        for (const Direction way : allDirections)
            for (const bool pull : {false, true})
                if (ReverseGame next = game; (!pull || man - way == at) && next.step(way, pull))
                    games.emplace_back(next, pull ? man : at);
    }
    return reached;
}

TEST(PullPlan, ReachesWhatTryingEveryMoveReaches) {
    std::mt19937 random(7);
    int targets = 0;
    for (int round = 0; round < 60; ++round) {
        std::vector<std::string> rows{"#########", "#@$$    #", "#       #", "#   .   #",
                                      "#  .    #", "#       #", "#########"};
        for (int wall = 0; wall < 7; ++wall)
            if (char& square = rows[1 + random() % 5][1 + random() % 7]; square == ' ')
                square = '#';
        ReverseGame game(Board::fromRows(rows));
        // One pull of the other box ends the jumps.
        if (!game.jumpTo({2, 4}) || !game.step(Direction::Left, true))
            continue;
        const PullPlan plan(game, {4, 3});
        ASSERT_EQ(plan.targets(), pulledByTrial(game, {4, 3}));
        for (const Cell target : plan.targets().cellsWhere(std::identity())) {
            ReverseGame played = game;
            for (const Move move : plan.wayTo(target).moves)
                ASSERT_TRUE(played.step(move.direction, move.push));
            EXPECT_TRUE(played.board().hasBox(target) && played.board().hasBox({2, 4}));
            ++targets;
        }
    }
    EXPECT_GT(targets, 20);
}

} // namespace
} // namespace skn::test
