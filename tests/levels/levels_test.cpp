#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"
#include "sokoban/deadlocks.hpp"
#include "support/files.hpp"

#include <set>

namespace skn::test {
namespace {

std::vector<std::pair<QString, QSize>> titlesAndSizes(const QString& fault) {
    std::vector<std::pair<QString, QSize>> found;
    for (const Level& level : levelsAt(dataPath("faults/" + fault)).levels)
        found.emplace_back(level.title, QSize(level.board.width(), level.board.height()));
    return found;
}

/// Returns how many positions it saw.
int expectNoDeadlockAlongSolutions(const Collection& collection) {
    int positions = 0;
    for (const Level& level : collection.levels) {
        for (const SavedMoves& save : level.saves) {
            const StuckBoxFinder finder(level.board);
            Board board = level.board;
            for (const Move move : save.solves ? replay(board, save.lurd).moves : Moves()) {
                board.step(move.direction);
                positions += move.push ? 1 : 0;
                EXPECT_TRUE(!move.push || finder.stuckBoxes(board).empty())
                    << collection.file.toStdString() << ' ' << level.number;
            }
        }
    }
    return positions;
}

TEST(LevelFaults, LineEndsAndEncodingsDoNotMatter) {
    using Found = std::vector<std::pair<QString, QSize>>;
    EXPECT_EQ(titlesAndSizes("crlf-two-levels.xsb"), (Found{{"One", {6, 3}}, {"Two", {5, 5}}}));
    EXPECT_EQ(titlesAndSizes("made-cr-only.xsb"), titlesAndSizes("crlf-two-levels.xsb"));
    EXPECT_EQ(titlesAndSizes("made-bom.xsb"), (Found{{"Café", {6, 3}}}));
    EXPECT_EQ(titlesAndSizes("made-utf16.sok"), titlesAndSizes("made-bom.xsb"));
    EXPECT_EQ(titlesAndSizes("three-level-pack.xsb"),
              (Found{{"Alpha", {6, 3}}, {"Beta", {5, 5}}, {"Gamma", {7, 3}}}));
}

TEST(LevelFaults, AFileWithoutLevelsBlamesTheEncodingOnlyWithCause) {
    const auto message = [](const QByteArray& bytes) {
        Diagnostics diagnostics;
        return parseLevels(bytes, {}, "a", diagnostics).error().message;
    };
    EXPECT_FALSE(message("A letter.\n").contains("encoding"));
    EXPECT_TRUE(message(QByteArray("#\0#\0#\0\n\0", 8)).contains("UTF-16LE"));
    EXPECT_TRUE(message(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)).endsWith("a picture"));
}

TEST(LevelFaults, AManOnAGoalAndLettersAreRead) {
    EXPECT_TRUE(replay(levelsAt(dataPath("faults/player-on-goal.xsb")).levels[0].board, "drruL").solves);
    for (const Level& level : levelsAt(dataPath("faults/made-letters.sok")).levels)
        EXPECT_NE(level.firstSolution(), nullptr);
}

TEST(LevelFaults, MoreBoxesThanGoalsIsNoWin) {
    const Board board = levelsAt(dataPath("faults/more-boxes-than-goals.xsb")).levels[0].board;
    EXPECT_EQ(whyUnplayable({.board = board}), "it has 2 boxes and 1 goal");
    EXPECT_FALSE(replay(board, "RR").solves);
}

TEST(MoveText, ExpandsRunLengthsAndNamesAnIllegalMove) {
    const Board board = boardOf("#######|#@ $ .#|#     #|#######");
    EXPECT_EQ(toLurd(must(playMoves("2(du) 3r", board, {})).moves), "dudurRR");
    EXPECT_THAT(playMoves("4r", board, {}).error().message, HasText("move 4"));
    for (const char* bad : {"r2", "(r", "r)", "0r", "rx", "[]r"})
        EXPECT_EQ(errorCode(playMoves(bad, board, {})), "bad-moves") << bad;
}

TEST(SokWriter, WritesWhatReadsBackWhateverTheTitle) {
    Collection collection = levelsAt(dataPath("faults/resume.sok"));
    collection.levels.push_back(
        {.title = "#####\nRR", .author = "Ünal", .board = boardOf("*||#####|#@$.#|#####")});
    Diagnostics diagnostics;
    const Collection back = must(parseLevels(writeSok(collection), {}, {}, diagnostics));
    ASSERT_EQ(back.levels.size(), 2U);
    EXPECT_EQ(back.levels[0].saves.at(0).lurd, "RRRR");
    EXPECT_EQ(back.levels[0].saves.at(0).played, 2);
    EXPECT_EQ(back.levels[1].title, "##### RR");
    EXPECT_EQ(back.levels[1].author, "Ünal");
    EXPECT_EQ(back.levels[1].board, collection.levels[1].board);
}

TEST(SokWriter, LaysOutLevelsAsOtherProgramsNeed) {
    Level level{.title = "Door", .author = "Me", .board = boardOf("#####|#@$.#|#####"), .notes = "Easy"};
    level.saves = {must(readMoves("R", level.board, {})), must(readMoves("[]L", level.board, {}))};
    EXPECT_EQ(writeSok({.title = "Set", .levels = {level}}),
              "Collection: Set\n\nDoor\n\n#####\n#@$.#\n#####\nAuthor: Me\nComment:\nEasy\nComment-End:\n"
              "\nSolution 1/1\nR\n\nSnapshot 1/1\n[]L\n");
}

TEST(SokWriter, NoTitleOrNoteIsTakenForAnythingElse) {
    for (const QString text :
         {"12", "R", "Dull", "; a", ":: a", "> ##", "Author: X", "Solution", "Solution: R", "R (1 move)", "~",
          "[code]", "5#|#@$.#|5#", "## 1 ##", "'a'", "Chapter: One", "[]"}) {
        SCOPED_TRACE(text.toStdString());
        Level level{.title = text, .board = boardOf("#####|#@$.#|#####"), .notes = text};
        level.saves = {must(readMoves("R", level.board, {}))};
        Diagnostics diagnostics;
        const Collection back =
            must(parseLevels(writeSok({.levels = {level, level}, .notes = text}), {}, {}, diagnostics));
        ASSERT_EQ(back.levels.size(), 2U);
        EXPECT_EQ(back.notes, text);
        for (const Level& each : back.levels) {
            EXPECT_EQ(each.title, text);
            EXPECT_EQ(each.notes, text);
            EXPECT_EQ(each.saves.size(), 1U);
        }
    }
}

TEST(Starter, HasThirtyTitledLevelsWhoseSolutionsReplay) {
    const Collection starter = levelsAt("starter");
    std::set<QString> titles;
    for (const Level& level : starter.levels) {
        titles.insert(level.title);
        EXPECT_NE(level.title, QString::number(level.number));
        EXPECT_EQ(whyUnplayable(level), "");
        EXPECT_TRUE(replay(level.board, level.saves.at(0).lurd).solves) << level.number;
    }
    EXPECT_EQ(titles.size(), 30U);
    EXPECT_GT(expectNoDeadlockAlongSolutions(starter), 500);
}

TEST(RealLevels, GiveWhatTheirManifestSays) {
    SKIP_WITHOUT_SHARED_FILES();
    const QStringList lines =
        QString(must(readFile(sharedPath("levels/manifest.tsv")))).split('\n', Qt::SkipEmptyParts).sliced(1);
    ASSERT_GE(lines.size(), 28);
    for (const QString& line : lines) {
        const QStringList fields = line.split('\t');
        SCOPED_TRACE(fields[0].toStdString());
        Diagnostics diagnostics;
        const Collection collection = must(loadLevels(
            sharedPath("levels/" + fields[0]), {fields[5].contains("CP932") ? "CP932" : ""}, diagnostics));
        qsizetype solutions = 0;
        for (const Level& level : collection.levels)
            solutions += std::ranges::count(level.saves, true, &SavedMoves::solves);
        EXPECT_EQ(std::ssize(collection.levels), fields[1].toInt());
        EXPECT_EQ(solutions, fields[4].toInt());
        if (!fields[2].isEmpty()) {
            EXPECT_EQ(collection.levels.front().title, fields[2]);
            EXPECT_EQ(collection.levels.back().title, fields[3]);
        }
    }
}

TEST(RealLevels, BareSolutionsReplay) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const auto& [name, score] : {std::pair("xsokoban1", Score{230, 97}), {"finish", Score{205, 54}}}) {
        const QString stem = sharedPath(qformat("levels/cavepacker-{}", name));
        Collection collection = levelsAt(stem + ".sok");
        Level& level = collection.levels[0];
        level.saves = {must(readMoves(must(readFile(stem + ".sol")).toStdString(), level.board, {}))};
        EXPECT_EQ(level.saves[0].score, score);
        EXPECT_EQ(expectNoDeadlockAlongSolutions(collection), score.pushes);
    }
}

TEST(RealLevels, NoSolutionPassesThroughADeadlock) {
    SKIP_WITHOUT_SHARED_FILES();
    int positions = 0;
    for (const QString& path : pathsIn(sharedPath("levels"), {"*.sok"}))
        positions += expectNoDeadlockAlongSolutions(levelsAt(path));
    EXPECT_GT(positions, 40'000);
}

} // namespace
} // namespace skn::test
