#include "support/program.hpp"

namespace skn::test {
namespace {

class Making : public WithProgram {
protected:
    Outcome generate(const QString& options) const { return sknkit(("generate " + options).split(' ')); }
    QStringList boardsIn(const QString& name) const {
        QStringList boards;
        for (const Level& level : levelsAt(path(name)).levels)
            boards << level.title +
                          QString::fromStdString(fmt::format("{}", fmt::join(level.board.rows(), "|")));
        return boards;
    }

    const QByteArray mixed =
        "; mine\r\n\r\nHarder\r\n\r\n#######\r\n#@$ *.#\r\n#     #\r\n#######\r\nDifficulty: 7/10\r\n\r\n"
        "Stuck\r\n\r\n######\r\n#$ @.#\r\n######\r\nDifficulty: 2.0\r\n\r\n"
        "Easy\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\nNo goal\r\n\r\n#####\r\n#@$ #\r\n#####\r\n";
};

TEST_F(Making, RateGivesEachKindOfResult) {
    const QJsonArray levels = ok({"rate", write("a.sok", mixed), "--json"}).json()["levels"].toArray();
    ASSERT_EQ(levels.size(), 4);
    EXPECT_EQ(levels[0]["pushes"], 3);
    EXPECT_GT(levels[0]["difficulty"].toDouble(), levels[2]["difficulty"].toDouble());
    EXPECT_EQ(levels[0]["reasons"][0], "a box must leave its goal");
    EXPECT_EQ(levels[1]["result"], "unsolvable");
    EXPECT_EQ(levels[3]["result"], "unplayable");
    EXPECT_TRUE(levels[1]["difficulty"].isNull() && levels[3]["difficulty"].isNull());
    EXPECT_EQ(ok({"rate", "a.sok", "--level", "3"}).out, "3. Easy: 0.0, 1 push\n");
}

TEST_F(Making, RateNotesDifficultiesAndChangesNothingElse) {
    ok({"rate", write("a.sok", mixed), "--level", "2-4", "-o", "a.sok"});
    const QByteArray expected =
        QByteArray(mixed)
            .replace("Difficulty: 2.0\r\n", "")
            .replace("#####\r\n\r\nNo goal", "#####\r\nDifficulty: 0.0\r\n\r\nNo goal");
    EXPECT_EQ(read("a.sok"), expected);
    ok({"rate", "a.sok", "-o", "a.sok"});
    const QByteArray once = read("a.sok");
    EXPECT_THAT(levelsAt(path("a.sok")).levels[0].notes, HasText("Difficulty: 7/10\nDifficulty: "));
    ok({"rate", "a.sok", "-o", "a.sok"});
    EXPECT_EQ(read("a.sok"), once);
}

TEST_F(Making, LevelsAreSortedByDifficultyAndNotByStaleNotes) {
    ok({"levels", write("a.sok", mixed), "--sort", "difficulty", "-o", "b.sok"});
    QStringList titles;
    for (const Level& level : levelsAt(path("b.sok")).levels)
        titles << level.title;
    EXPECT_EQ(titles.join(','), "Easy,Harder,Stuck,No goal");
}

TEST_F(Making, ASeedGivesTheSameLevelsWithAnyJobsAndShards) {
    const QString options = "--count 7 --boxes 3 --effort 0.01 --seed 5 -o ";
    ASSERT_EQ(generate(options + "one.sok --jobs 1").status, 0);
    EXPECT_EQ(generate(options + "- --jobs 3").out, read("one.sok"));
    QStringList joined;
    for (const QString shard : {"1", "2", "3"}) {
        generate(options + shard + ".sok --shard " + shard + "/3");
        joined << boardsIn(shard + ".sok");
    }
    joined.sort();
    EXPECT_EQ(joined, boardsIn("one.sok"));
    EXPECT_EQ(joined.size(), 7);
    EXPECT_NE(generate(QString(options).replace("seed 5", "seed 6") + "-").out.sliced(200),
              read("one.sok").sliced(200));
    ok({"check", "one.sok", "--strict"});
}

TEST_F(Making, AWishThatCannotBeMetSaysWhatWasReached) {
    write("old.sok", mixed);
    Outcome outcome = generate("--size 5x5 --boxes 9 --effort 0.01 --count 100000 -o old.sok --force");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                HasText("made 0 of 100000 levels: the best room that was found has space to move"));
    EXPECT_EQ(read("old.sok"), mixed);
    outcome = generate("--difficulty 9 --boxes 1 --effort 0.05 -o a.sok");
    EXPECT_THAT(outcome.err, HasText("the nearest difficulty that was reached is"));
    outcome = generate("--size 5x3 --count 3 --effort 0.001 -o few.sok");
    EXPECT_THAT(outcome.err, HasText("made 1 of 3 levels"));
    EXPECT_EQ(boardsIn("few.sok").size(), 1);
    outcome = generate("--from old.sok --level 2 -o b.sok");
    EXPECT_THAT(outcome.err, HasText("has no solution"));
    EXPECT_EQ(names({}), (QStringList{"few.sok", "old.sok"}));
}

TEST_F(Making, GenerateRefusesAtOnceWhatItCouldNotWrite) {
    write("old.sok", mixed);
    for (const char* options :
         {"-o old.sok", "-o a.slc", "-o a.png", "-o a.sok --count 1000000", "-o a.sok --size 4x4",
          "-o a.sok --difficulty 5-3", "-o a.sok --difficulty 11", "-o a.sok --level 2",
          "-o old.sok --force --from old.sok", "-o a.sok --from old.sok --boxes 7"})
        EXPECT_GT(generate(QString("--effort 9999 ") + options).status, 0) << options;
    EXPECT_EQ(names({}), QStringList("old.sok"));
    EXPECT_EQ(read("old.sok"), mixed);
}

TEST_F(Making, AVariationKeepsItsCredit) {
    ASSERT_EQ(generate("--from starter --level 8 --effort 0.3 -o a.sok").status, 0);
    const Collection made = levelsAt(path("a.sok"));
    EXPECT_EQ(made.levels[0].title, "Porch, variation 1");
    EXPECT_EQ(made.levels[0].author, "The SknKit authors");
    EXPECT_THAT(made.notes, HasText("Licence: MIT"));
}

TEST_F(Making, ALongRunWritesAsItGoesAndKeepsWhatIsAddedMeanwhile) {
    if (onWindows)
        GTEST_SKIP() << "it needs a Unix shell";
    shell(R"("$0" generate --count 100000 --effort 0.01 --jobs 1 -o a.sok & maker=$!
        until [ -s a.sok ]; do sleep 0.02; done; kill -STOP $maker; echo 'My note' >> a.sok; kill -CONT $maker
        until sed '1,/My note/d' a.sok | grep -q Solution; do sleep 0.05; done; kill -KILL $maker)");
    EXPECT_THAT(read("a.sok"), HasText("My note"));
    const Collection made = levelsAt(path("a.sok"));
    EXPECT_GE(made.levels.size(), 2U);
    EXPECT_TRUE(std::ranges::all_of(made.levels, &Level::firstSolution));
}

} // namespace
} // namespace skn::test
