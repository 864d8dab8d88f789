#include "support/program.hpp"

#include <sknkit/solver.hpp>

#include <QJsonArray>

namespace skn::test {
namespace {

class Solving : public WithProgram {
protected:
    Solving() {
        write("a.sok", "; kept\n\nEasy\n\n######\n#@$ .#\n#    "
                       "#\n######\n\nSolution\ndrluRdlurR\n\nLost\n\n#####\n#$@.#\n#####\n\nOdd\n\n#####\n#@$"
                       "$#\n#####\n");
    }

    QJsonArray resultsOf(const QStringList& arguments) const {
        return ok(arguments + QStringList("--json")).json().value("levels").toArray();
    }
};

TEST_F(Solving, OptimizesARangeOfPushesAndInfoCountsTheirRuns) {
    EXPECT_EQ(resultsOf({"optimize", "a.sok", "--level", "1", "--range", "2-2"}).at(0)["lurd"].toString(),
              "drluRR");
    EXPECT_EQ(resultsOf({"optimize", "a.sok", "--level", "1", "--range", "1-1"}).at(0)["lurd"].toString(),
              "RdlurR");
    EXPECT_THAT(sknkit({"optimize", "a.sok", "--range", "3-4"}).err, HasText("has 2 pushes"));
    for (const char* range : {"0-2", "2-1", "2", "a-b"})
        EXPECT_EQ(sknkit({"optimize", "a.sok", "--range", range}).status, 2);
    const QJsonValue block = resultsOf({"info", "a.sok"}).at(0)["solutions"][0];
    EXPECT_TRUE(block["box_lines"] == 1 && block["box_changes"] == 1 && block["pushing_sessions"] == 2);
}

TEST_F(Solving, GivesAVerdictForEachLevel) {
    const QJsonArray results = resultsOf({"solve", "a.sok", "--optimal", "moves"});
    ASSERT_EQ(results.size(), 3);
    EXPECT_EQ(results[0]["lurd"].toString(), "RR");
    EXPECT_TRUE(results[0]["optimal"].toBool());
    EXPECT_EQ(results[1]["result"].toString(), "unsolvable");
    EXPECT_EQ(results[2]["result"].toString(), "unplayable");
    EXPECT_THAT(ok({"solve", "a.sok"}).out, HasText("1. Easy: solved in 2 moves and 2 pushes"));
    EXPECT_EQ(sknkit({"solve", "a.sok", "--strict"}).status, 1);
    ok({"solve", "a.sok", "--strict", "--level", "1"});
}

TEST_F(Solving, GoesOnFromGivenMoves) {
    const QJsonValue result =
        resultsOf({"solve", "a.sok", "--level", "1", "--moves", "dr", "--optimal", "moves"})[0];
    EXPECT_EQ(result["lurd"].toString(), "drluRR");
    EXPECT_FALSE(result["optimal"].toBool());
    EXPECT_EQ(sknkit({"solve", "a.sok", "--level", "1", "--moves", "drU"}).status, 1);
}

TEST_F(Solving, OptimizeAddsAShorterSolutionAndKeepsTheRest) {
    const QByteArray before = read("a.sok");
    EXPECT_EQ(resultsOf({"optimize", "a.sok", "-o", "a.sok"}).at(0)["lurd"].toString(), "RR");
    const std::vector<SavedMoves> saves = levelsAt(path("a.sok")).levels[0].saves;
    ASSERT_EQ(saves.size(), 2U);
    EXPECT_EQ(saves[1].lurd, "RR");
    EXPECT_TRUE(read("a.sok").startsWith(before.left(before.indexOf("\nLost"))));
    write("mine.sok", "my notes");
    EXPECT_THAT(sknkit({"solve", "a.sok", "-o", "mine.sok"}).err, HasText("--force"));
}

TEST_F(Solving, ShardsCoverTheCollectionUnderGnuParallel) {
    const Outcome outcome = shell(
        R"(HOME=. parallel "$0" solve starter --jobs 1 --shard {}/3 -o part{}.sok ::: $(seq 3) && "$0" levels part*.sok --dedupe -o all.sok)");
    ASSERT_EQ(outcome.status, 0) << outcome.err.toStdString();
    EXPECT_EQ(outcome.out.count(": solved in"), 30);
    EXPECT_EQ(resultsOf({"solve", "starter", "--shard", "2/3"}).at(1)["number"].toInt(), 5);
    EXPECT_EQ(levelsAt(path("all.sok")).levels.size(), 30U);
    EXPECT_EQ(sknkit({"solve", "starter", "--shard", "4/3"}).status, 2);
}

TEST_F(Solving, CtrlCKeepsWhatWasFound) {
    write("two.sok", "5#|#@$.#|5#\n\n14#|3(#12-#|#5(-$)--#|)#@11-#|3(#3-5.4-#|)14#\n");
    const Outcome outcome =
        shell(R"("$0" solve two.sok --jobs 1 --optimal moves --time 9999 -o out.sok > log &
        until grep -q solved log; do sleep 0.05; done; kill -INT $!; wait $!)");
    EXPECT_THAT(outcome.err, HasText("stopped; 1 of 1 level solved"));
    EXPECT_NE(levelsAt(path("out.sok")).levels[0].firstSolution(), nullptr);
}

TEST(PublicSolver, SolvesAndOptimizes) {
    const sknkit::Board board = sknkit::Board::fromText("######\n#@$ .#\n#    #\n######").value();
    EXPECT_EQ(sknkit::solve(board).lurd, "RR");
    EXPECT_TRUE(sknkit::solve(board, {}, sknkit::Metric::Pushes).optimal);
    EXPECT_EQ(sknkit::solve(board.afterMoves("R").value()).lurd, "R");
    EXPECT_EQ(sknkit::optimize(board, "drluRR").value().lurd, "RR");
    EXPECT_EQ(sknkit::optimize(board, "R").error().code, "not-a-solution");
}

} // namespace
} // namespace skn::test
