#include "support/program.hpp"

namespace skn::test {
namespace {

class SolutionFiles : public WithProgram {
protected:
    /// Levels 1 and 2 are easy, and 3 outlasts any limit.
    SolutionFiles() { write("slow.sok", must(readFile(dataPath("work/slow.sok")))); }

    /// How many solutions each level has.
    std::vector<qsizetype> solutionsIn(const QString& name) const {
        std::vector<qsizetype> counts;
        for (const Level& level : levelsAt(path(name)).levels)
            counts.push_back(std::ranges::count(level.saves, true, &SavedMoves::solves));
        return counts;
    }

    /// Runs the shell's `meanwhile` once the easy levels' solutions are in the file, while 3 is searched.
    Outcome whileSolving(const QString& output, const QString& meanwhile) const {
        return shell(qformat(R"("$0" solve slow.sok --jobs 1 --time 9999 -o {0} > log & solver=$!
            until grep -sc 'SknKit solver' {0} | grep -qx 2; do sleep 0.05; done
            {1}; wait $solver)",
                             output, meanwhile));
    }

    /// Runs `edit` after `solve` has opened its output, and before it has a solution. The hard level comes
    /// first, to leave time for that.
    Outcome editedBeforeTheSolution(const QString& edit) const {
        const QByteArray slow = read("slow.sok");
        write("late.sok", slow.sliced(slow.indexOf("Hard")) + "\nLate\n\n######\n#@$ .#\n######\n");
        return shell(qformat(R"("$0" solve late.sok --jobs 1 --time 3 -o out.sok > log & solver=$!
            until [ -s out.sok ]; do sleep 0.02; done; kill -STOP $solver
            {}; kill -CONT $solver; wait $solver)",
                             edit));
    }

    using Counts = std::vector<qsizetype>;
};

TEST_F(SolutionFiles, OutliveAKillAndAClosedTerminal) {
    for (const QString signal : {"KILL", "HUP"}) {
        whileSolving(signal + ".sok", "kill -" + signal + " $solver");
        EXPECT_EQ(solutionsIn(signal + ".sok"), (Counts{1, 1, 0}));
    }
}

TEST_F(SolutionFiles, KeepALineThatIsAddedMeanwhile) {
    EXPECT_EQ(whileSolving("slow.sok", "echo 'My note' >> slow.sok; kill -INT $solver").status, 0);
    EXPECT_EQ(solutionsIn("slow.sok"), (Counts{1, 1, 0}));
    EXPECT_EQ(levelsAt(path("slow.sok")).levels[2].notes, "My note");
}

TEST_F(SolutionFiles, FindALevelThatWasMovedAndMirroredMeanwhile) {
    write("edited", "Mirrored\n\n######\n#. $@#\n######\n\nNew\n\n#####\n#@$.#\n#####\n");
    EXPECT_EQ(editedBeforeTheSolution("cp edited out.sok").status, 0);
    EXPECT_EQ(solutionsIn("out.sok"), (Counts{1, 0}));
    EXPECT_EQ(levelsAt(path("out.sok")).levels[0].saves.at(0).lurd, "LL");
}

TEST_F(SolutionFiles, DoNotBringBackALevelThatWasDeleted) {
    write("edited", "#####\n#@$.#\n#####\n");
    EXPECT_THAT(editedBeforeTheSolution("cp edited out.sok").err, HasText("changed or removed"));
    EXPECT_EQ(read("out.sok"), read("edited"));
}

TEST_F(SolutionFiles, AreRescuedIfTheFileBecomesSomethingElse) {
    const Outcome outcome = editedBeforeTheSolution("echo letter > out.sok");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(read("out.sok"), "letter\n");
    EXPECT_EQ(solutionsIn(outcome.err.section("kept in ", 1).trimmed()), (Counts{0, 1}));
}

TEST_F(SolutionFiles, KeepTheBestThatAnOptimizerHadWhenItWasKilled) {
    // Nine boxes in an open room: the detour at the start goes at once, but the search is long.
    write("room.sok", "14#|3(#12-#|#--$--$--$---#|)#@11-#|3(#3-3.6-#|)14#\n");
    ok({"solve", "room.sok", "--moves", "rlrlrlrl", "-o", "room.sok"});
    shell(R"("$0" optimize room.sok --time 9999 -o room.sok & optimizer=$!
        until grep -c 'SknKit solver' room.sok | grep -qx 2; do sleep 0.05; done; sleep 1.5; kill -KILL $optimizer)");
    const std::vector<SavedMoves> saves = levelsAt(path("room.sok")).levels[0].saves;
    ASSERT_EQ(saves.size(), 2U) << "each improvement takes the place of the last";
    EXPECT_TRUE(saves[1].solves);
    EXPECT_LE(saves[1].score.moves, saves[0].score.moves - 8);
}

TEST_F(SolutionFiles, TakeLevelsThatNeededALegend) {
    write("own.sok", "######\n#@* .#\n######\n");
    ok({"solve", "own.sok", "--legend", "*=$", "-o", "own.sok"});
    EXPECT_EQ(solutionsIn("own.sok"), Counts{1});
}

TEST_F(SolutionFiles, GrowWithEachRun) {
    ok({"solve", "slow.sok", "--level", "1", "-o", "out.sok"});
    write("out.sok", "; mine\n\n" + read("out.sok"));
    ok({"solve", "slow.sok", "--level", "2", "-o", "out.sok", "--force"});
    ok({"solve", "slow.sok", "--level", "1,2", "-o", "out.sok"});
    EXPECT_EQ(solutionsIn("out.sok"), (Counts{1, 1, 0}));
    write("other.sok", "Collection: Other\nFree to copy.\n\nOne\n\n#####\n#@$.#\n#####\n");
    ok({"solve", "other.sok", "-o", "out.sok"});
    EXPECT_EQ(solutionsIn("out.sok"), (Counts{1, 1, 0, 1}));
    EXPECT_THAT(read("out.sok"), testing::AllOf(HasText("; mine"), HasText("Free to copy.")));
}

TEST_F(SolutionFiles, TakeTheSolutionsOfManyRunsAtOnce) {
    QByteArray corridors;
    for (int length = 1; length <= 30; ++length)
        corridors += qformat("{0}#|#@${1}-.#|{0}#\n\n", length + 5, length).toUtf8();
    write("a.sok", corridors);
    EXPECT_EQ(
        shell(
            R"(for k in 1 2 3 4 5 6; do "$0" solve a.sok --jobs 1 --shard $k/6 -o all.sok > /dev/null & done; wait)")
            .status,
        0);
    EXPECT_EQ(solutionsIn("all.sok"), Counts(30, 1));
    EXPECT_EQ(names({}).filter("all.sok"), QStringList("all.sok"));
}

TEST_F(SolutionFiles, LetABatchBeResumed) {
    ok({"solve", "slow.sok", "--level", "1", "-o", "out.sok"});
    const auto searched = [this](const QStringList& more) {
        QList<int> numbers;
        for (const auto& result :
             ok(QStringList{"solve", "--unsolved", "--strict", "--json", "--level", "1,2"} + more)
                 .json()["levels"]
                 .toArray())
            numbers << result.toObject()["number"].toInt();
        return numbers;
    };
    EXPECT_EQ(searched({"out.sok"}), QList{2});
    EXPECT_EQ(searched({"slow.sok", "-o", "out.sok"}), QList{2});
    EXPECT_EQ(searched({"slow.sok", "-o", "out.sok"}), QList<int>());
}

TEST_F(SolutionFiles, ThatCannotBeWrittenAreRefusedBeforeTheSearch) {
    write("folder/a", "");
    write("mine.sok", "5#|#@$.#|5#");
    write("list.txt", "<SokobanLevels><LevelCollection><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></"
                      "LevelCollection></SokobanLevels>");
    const QByteArray xml = read("list.txt");
    for (const QString line : {"slow.sok -o folder", "slow.sok -o folder/a/b.sok", "slow.sok -o mine.sok",
                               "list.txt -o list.txt", "list.txt -o list.txt --force"}) {
        const Outcome outcome = sknkit(("solve --time 9999 " + line).split(' '));
        EXPECT_GT(outcome.status, 0) << line.toStdString();
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_EQ(read("list.txt"), xml);
    ok({"solve", "list.txt", "-o", "list.sok"});
    EXPECT_EQ(solutionsIn("list.sok"), Counts{1});
}

TEST_F(SolutionFiles, KeepTheBytesOfAnEncodingThatNobodyNamed) {
    const QByteArray japanese = "\x91\x71\x8C\xC9\x94\xD4\x81\x40\x90\x9D\n\n#####\n#@$.#\n#####\n";
    write("a.sok", japanese);
    ok({"solve", "a.sok", "-o", "a.sok"});
    EXPECT_TRUE(read("a.sok").startsWith(japanese));
    EXPECT_EQ(solutionsIn("a.sok"), Counts{1});
}

TEST_F(SolutionFiles, ALevelThatStartsSolvedIsSaidToNeedAPush) {
    EXPECT_THAT(ok({"solve", dataPath("work/starts-solved.sok")}).out,
                HasText("it starts solved, and a solution needs a push"));
}

} // namespace
} // namespace skn::test
