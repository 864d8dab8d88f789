#include "support/program.hpp"

namespace skn::test {
namespace {

class LevelsCommand : public WithProgram {
protected:
    QStringList titlesIn(const QString& name) const {
        QStringList titles;
        for (const Level& level : levelsAt(path(name)).levels)
            titles << level.title;
        return titles;
    }

    /// Each message as "line code severity".
    static QStringList findingsOf(const Outcome& outcome, int file) {
        QStringList found;
        for (const auto& value :
             outcome.json()["files"].toArray()[file].toObject()["diagnostics"].toArray()) {
            const QJsonObject each = value.toObject();
            found << qformat("{} {} {}", each["line"].toInt(), each["code"].toString(),
                             each["severity"].toString());
        }
        return found;
    }

    const QByteArray rooms = ":: hidden\r\nCollection: Rooms\r\nAuthor: Ann\r\nFree to copy.\r\n\r\n"
                             "Room 10\r\n\r\n#######\r\n#@ $ .#\r\n#######\r\nEasy.\r\n\r\n"
                             "room 9\r\n\r\n6#|#@$.*#|6#\r\n";
    /// The first room, upright, with the man a step on and one more wall.
    const QByteArray towers = "Set: Towers\nAuthor: Bob\nNot for sale.\n\nUp\n\n####\n#.#\n# #\n#$#\n#@#\n# "
                              "#\n###\n\nSolution 2/2\nUU\n\n"
                              "Snapshot\n[]D\n\nOwn\n\n#####\n#@$.#\n#####\n";
};

TEST_F(LevelsCommand, KeepsTheTextOfOneInput) {
    write("a.sok", rooms);
    ok({"levels", "a.sok", "-o", "copy.xsb"});
    EXPECT_EQ(read("copy.xsb"), rooms);
    EXPECT_EQ(sknkit({"levels", "-", "-o", "-"}, rooms).out, rooms);
    EXPECT_EQ(ok({"levels", "a.sok", "--level", "2", "-o", "-"}).out,
              ":: hidden\r\nCollection: Rooms\r\nAuthor: Ann\r\nFree to copy.\r\n\r\nroom "
              "9\r\n\r\n6#|#@$.*#|6#\r\n");
}

TEST_F(LevelsCommand, SortsNaturallyAndStably) {
    write("a.sok", rooms);
    write("b.sok", towers);
    const auto sorted = [this](const char* order) {
        ok({"levels", "a.sok", "b.sok", "--sort", order, "-o", "c.sok"});
        return titlesIn("c.sok").join(',');
    };
    EXPECT_EQ(sorted("title"), "Own,room 9,Room 10,Up");
    EXPECT_EQ(sorted("size"), "Own,room 9,Room 10,Up");
    EXPECT_EQ(sorted("boxes"), "Room 10,Up,Own,room 9");
}

TEST_F(LevelsCommand, MergesWithCreditsAndGivesSolutionsToTheFirstOfTheSame) {
    write("a.sok", rooms);
    write("b.sok", towers);
    const Outcome outcome = ok({"levels", "a.sok", "b.sok", "--dedupe", "-o", "all.sok"});
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasText("Removed level 1 ("), HasText("of b.sok: the same as level 1 (")));
    EXPECT_THAT(outcome.err, HasText("1 block of reverse play"));
    const Collection all = levelsAt(path("all.sok"));
    EXPECT_EQ(all.notes, "From Rooms, by Ann\nFree to copy.\n\nFrom Towers, by Bob\nNot for sale.");
    ASSERT_EQ(titlesIn("all.sok"), (QStringList{"Room 10", "room 9", "Own"}));
    EXPECT_EQ(all.levels[0].author, "Ann");
    EXPECT_EQ(all.levels[2].author, "Bob");
    EXPECT_THAT(all.levels[0].notes, testing::AllOf(HasText("Easy.\n"), HasText("\"Up\", by Bob"),
                                                    HasText("Not for sale."), HasText("[]D")));
    EXPECT_EQ(all.levels[0].saves.at(0).lurd, "rRR");
    EXPECT_EQ(all.levels[0].saves.at(0).name, "Solution 3/2");
}

TEST_F(LevelsCommand, ConvertsToSlcAndBackAndSaysWhatIsLost) {
    write("b.sok", towers + "A note.\n");
    EXPECT_THAT(ok({"levels", "b.sok", "-o", "b.slc"}).err,
                testing::AllOf(HasText("2 blocks"), HasText("those of 1 level")));
    ok({"levels", "b.slc", "-o", "back.txt"});
    const Collection back = levelsAt(path("back.txt"));
    EXPECT_EQ((QStringList{back.title, back.author, back.notes}),
              (QStringList{"Towers", "Bob", "Not for sale."}));
    EXPECT_EQ(back.levels.at(0).board, levelsAt(path("b.sok")).levels[0].board);
    EXPECT_EQ(sknkit({"levels", "b.sok", "-o", "b.png"}).status, 2);
}

TEST_F(LevelsCommand, ReplacesOnlyTheOneInputOrItsOwnOutput) {
    write("a.sok", rooms);
    write("b.sok", towers);
    ok({"levels", "a.sok", "-o", "copy.sok"});
    EXPECT_EQ(sknkit({"levels", "b.sok", "-o", "a.sok"}).status, 1);
    EXPECT_EQ(sknkit({"levels", "a.sok", "b.sok", "-o", "a.sok"}).status, 1);
    EXPECT_EQ(read("a.sok"), rooms);
    ok({"levels", "a.sok", "--sort", "title", "-o", "./a.sok"});
    EXPECT_EQ(titlesIn("a.sok"), (QStringList{"room 9", "Room 10"}));
    EXPECT_EQ(sknkit({"levels", "b.sok", "-o", "a.sok"}).status, 1);
}

TEST_F(LevelsCommand, CheckFindsTheFaultsOfLevelsBesideSkins) {
    write("bad.sok",
          "######\n#@ $.#\n######\n\nSolution\nr\n\nSnapshot\nr\n\nSaveGame\nu\n\nSolution\n[]L\n\n"
          "######\n#.$@ #\n######\n\n#####\n#@$ #\n#####\n\n#@x.#\n");
    const Outcome outcome = sknkit({"check", "--json", "pixel", "bad.sok", "starter", "missing.sok"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(findingsOf(outcome, 0), QStringList());
    EXPECT_EQ(findingsOf(outcome, 1),
              (QStringList{"6 not-a-solution error", "12 not-a-solution warning",
                           "17 duplicate-level warning", "21 unplayable error", "25 damaged-board warning"}));
    EXPECT_EQ(findingsOf(outcome, 2), QStringList());
    EXPECT_EQ(findingsOf(outcome, 3), QStringList("0 file-not-found error"));

    write("twice", "#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n");
    EXPECT_THAT(ok({"check", "twice"}).err, HasText("twice:5: warning: level 2"));
    EXPECT_EQ(sknkit({"check", "--strict", "twice"}).status, 1);
}

} // namespace
} // namespace skn::test
