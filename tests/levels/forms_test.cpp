#include "levels/level_checks.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "support/files.hpp"

/// Ways of writing a level other than plain XSB, and text that only looks like one.
namespace skn::test {
namespace {

const QByteArray plainRoom = "######\n#@ $.#\n######\n";

struct Reading {
    Result<Collection> collection;
    std::vector<Diagnostic> messages;

    const Level& level(std::size_t index = 0) const { return collection.value().levels.at(index); }
};

Reading readingOf(const QByteArray& text, const QString& legend = {}) {
    Diagnostics diagnostics;
    Result<Collection> collection = parseLevels(text, {.legend = legend}, "in", diagnostics);
    return {std::move(collection), diagnostics.all()};
}

void expectPlainRoom(const QByteArray& text, const QString& legend = {}) {
    SCOPED_TRACE(text.toStdString());
    const Reading read = readingOf(text, legend);
    ASSERT_TRUE(read.collection) << read.collection.error().message.toStdString();
    EXPECT_EQ(read.collection->levels.size(), 1U);
    EXPECT_EQ(read.level().board, boardOf("######|#@ $.#|######"));
    EXPECT_THAT(codesOf(read.messages), testing::IsEmpty());
}

Result<QByteArray> savedWithSolution(const QByteArray& text, const QString& legend, const QString& path) {
    Diagnostics diagnostics;
    LevelDocument document = must(LevelDocument::open(text, {.legend = legend}, "in", diagnostics));
    Level& level = document.collection.levels.front();
    level.saves.push_back(must(readMoves("rR", level.board, {})));
    return document.bytes(document.format(), path, diagnostics);
}

TEST(LevelForms, StarsBeforeTheRowsArePointedOut) {
    EXPECT_THAT(codesOf(readingOf("/*\n * #####\n * #@$.#\n * #####\n */\n").messages),
                testing::Contains("guessed"));
}

TEST(LevelForms, RowsMayBeStringsInAnyLanguage) {
    for (const char* text :
         {R"({"rows":["######","#@ $.#","######"]})", R"(["######\n#@ $.#\n######"])",
          R"({"a":"6#|#@ $.#|6#"})", "rows = [  # it's easy\n  '######',\n  '#@ $.#',\n  '######',\n]",
          "String s = \"######\\n\"\n  + \"#@ $.#\\n\"\n  + \"######\";",
          "m[0] = \"######\";\nm[1] = \"#@ $.#\";\nm[2] = \"######\";",
          "add(\"######\");\nadd(\"#@ $.#\");\nadd(\"######\");",
          "{{'#','#','#','#','#','#'},\n {'#','@',' ','$','.','#'},\n {'#','#','#','#','#','#'}}",
          "s = \"\"\"######\n#@ $.#\n######\"\"\"", "let s = `######\n#@ $.#\n######`;",
          "####\n#  #\n####\nx = ['######', '#@ $.#', '######']"})
        expectPlainRoom(text);
}

TEST(LevelForms, StringsInCommentsAreNoRows) {
    for (const char* comment : {"\n// '#  $ #',", "\n# '#  $ #',", "\n#'#  $ #',", "\n-- '#  $ #',",
                                "\n/* '#  $ #', */", " // the \"middle\" row"})
        expectPlainRoom("['######',\n'#@ $.#'," + QByteArray(comment) + "\n/* last */ '######']");
}

TEST(LevelForms, ALabelOrANewArrayPartsQuotedBoards) {
    const QByteArray rows = "\"######\"\n\"#@ $.#\"\n\"######\"";
    for (const char* between : {"\ntwo:\n", "\n200 REM two\n", ",\n// two\n", "; char two[] = "}) {
        const Reading read = readingOf(rows + between + rows);
        ASSERT_EQ(read.collection.value().levels.size(), 2U) << between;
        EXPECT_EQ(read.level(1).board, boardOf("######|#@ $.#|######")) << between;
    }
    expectPlainRoom("'######',\n// the corridor\n'#@ $.#',\n'######'");
}

TEST(LevelForms, ASolutionOrNotesMayBeAListOfStrings) {
    const Reading read = readingOf(R"({"solution": ["right", "right"], "map": ["######", "#@ $.#", "######"],
        "notes": [
            "One",
            "Two"]})");
    ASSERT_EQ(read.level().saves.size(), 1U);
    EXPECT_EQ(read.level().saves[0].lurd, "rR");
    EXPECT_EQ(read.level().notes, "One\nTwo");
}

TEST(LevelForms, LineNumbersAndFontTagsAreNoPartOfABoard) {
    expectPlainRoom("1 ######\n2 #@ $.#\n3 ######\n");
    expectPlainRoom(" 9 ######\n10 #@ $.#\n11 ######\n");
    expectPlainRoom("[font=Courier New][size=3]######\n#@ $.#\n######[/size][/font]\n");
    EXPECT_EQ(readingOf("2 4#\n3 #.#\n4 2#\n").level().board, boardOf("####| #.#|  ##"));
}

TEST(LevelForms, ConvertingKeepsWhatHasNoFieldOfItsOwn) {
    const auto asSok = [](const QByteArray& text) {
        Diagnostics diagnostics;
        LevelDocument document = must(LevelDocument::open(text, {}, "in", diagnostics));
        return must(document.bytes(LevelFormat::Sok, "out.sok", diagnostics)).toStdString();
    };
    using testing::HasSubstr;
    EXPECT_THAT(
        asSok("<SokobanLevels><License>A &amp; B</License><LevelCollection><Level Date='1999'>"
              "<L>######</L><L>#@ $.#</L><L>######</L><Solution>rR</Solution></Level>"
              "</LevelCollection></SokobanLevels>"),
        testing::AllOf(HasSubstr(":: License: A & B\n"), HasSubstr(":: Date: 1999\n:: Solution: rR\n")));
    EXPECT_THAT(
        asSok(R"([{"credits": "Ann", "meta": {"author": "Bob"}, "map": ["######", "#@ $.#", "######"]}])"),
        testing::AllOf(HasSubstr(":: credits: Ann\n"), HasSubstr(":: Bob\n")));
    EXPECT_THAT(
        asSok("/* Copyright Ann.\n   Share freely. */\n\n// unrelated\nm = ['######', '#@ $.#', '######']"),
        testing::AllOf(HasSubstr("Copyright Ann.\n:: Share freely."), testing::Not(HasSubstr("unrelated"))));
}

TEST(LevelForms, KeysBesideQuotedRowsDescribeTheirLevel) {
    const Reading read = readingOf(R"({"levels": [{"map": ["######", "#@ $.#", "######"], "name": "Caf\u00e9",
        "solution": "rR"}, {"author": "Ann", "map": ["#####", "#@$.#", "#####"]}], "title": "Set"})");
    EXPECT_EQ(read.collection.value().title, "Set");
    EXPECT_EQ(read.level(0).title, "Café");
    EXPECT_NE(read.level(0).firstSolution(), nullptr);
    EXPECT_EQ(read.level(1).title, "2");
    EXPECT_EQ(read.level(1).author, "Ann");
}

TEST(LevelForms, ALegendMayNameAnySymbol) {
    expectPlainRoom("======\n=k,K.=\n======\n", "==#,,=-,k=@,K=$");
    expectPlainRoom("1\n111111\n140231\n111111\n", "1=#,0= ,4=@,2=$,3=.");
    expectPlainRoom("######\n#@.$ #\n######\n", " =.,.=_");
    expectPlainRoom("🧱🧱🧱🧱🧱🧱\n🧱😀⬜️📦.🧱\n🧱🧱🧱🧱🧱🧱\n",
                    "🧱=#, 😀 = @, ⬜=-, 📦=$");
    expectPlainRoom(R"(["XXXXXX", "X@ *.X", "XXXXXX"])", "X=#,*=$");
    expectPlainRoom("<SokobanLevels><Level><L>XXXXXX</L><L>X@ *.X</L><L>XXXXXX</L></Level></SokobanLevels>",
                    "X=#,*=$");
    for (const char* legend : {"X", "X=", "X=Y", "XX=#", "X=##", "X=#,X=$", "X=#;o=$", "X=#,,"})
        EXPECT_EQ(errorCode(readingOf(plainRoom, legend).collection), "usage") << legend;
}

TEST(LevelForms, ALegendLeavesAloneABoardThatItWouldSpoil) {
    EXPECT_EQ(readingOf("######\n#@$.*#\n######\n", "X=#,*=$").level().board,
              boardOf("######|#@$.*#|######"));
}

TEST(LevelForms, ForeignSymbolsAreRefusedAndNeverReadInPart) {
    for (const char* text : {"XXXXXX\nX@ *.X\nXXXXXX\n", "111111\n140231\n111111\n",
                             "1,1,1,1,1\n1,4,2,3,1\n1,1,1,1,1\n", "######\n#    #\n#@$. #\n# ox #\n######\n",
                             "######\n# &  #\n#    #\n# $. #\n######\n", R"(["WWWWW", "WpogW", "WWWWW"])"}) {
        const Reading read = readingOf(text);
        EXPECT_EQ(errorCode(read.collection), "unknown-symbols") << text;
        EXPECT_THAT(read.messages, testing::IsEmpty()) << text;
    }
    EXPECT_THAT(codesOf(readingOf(plainRoom + "\nXXXXXX\nX@ *.X\nXXXXXX\n").messages),
                testing::ElementsAre("unknown-symbols"));
    const Reading annotated =
        readingOf("######\n#    #\n#@   #\n# $. #  push this one first\n######\n\n" + plainRoom);
    EXPECT_EQ(annotated.collection.value().levels.size(), 1U);
    EXPECT_THAT(codesOf(annotated.messages), testing::Contains("damaged-board"));
}

TEST(LevelForms, OtherTextIsNoLevel) {
    for (const char* text : {"##########\n# Config #\n##########\n", "+---+---+\n| a | b |\n+---+---+\n",
                             "/*****\n * Some words\n *****/\n", R"({"a": ["one", "two", "three"]})"})
        EXPECT_EQ(errorCode(readingOf(text).collection), "no-levels") << text;
    EXPECT_THAT(codesOf(readingOf("*****\n*   *\n*****\n\n" + plainRoom).messages),
                testing::ElementsAre("guessed"));
    EXPECT_THAT(codesOf(readingOf(" # # # #\n# @ $ . #\n # # # #\n").messages),
                testing::ElementsAre("guessed"));
    EXPECT_EQ(readingOf("<!-- note -->\n" + plainRoom).level().title, "1");
    expectPlainRoom("> [soko=0,0]\n> HHHHHH\n> Ha_$.H\n> HHHHHH\n> [/soko]\n");
    expectPlainRoom("<!DOCTYPE html>\n<pre>\n" + plainRoom + "</pre>\n");
    for (const char* word : {"Dull", "URL", "Left, right", "^^^^"})
        EXPECT_EQ(readingOf(plainRoom + word).level().notes, word);
}

TEST(LevelForms, MovesMayBeWordsOrArrows) {
    for (const char* moves :
         {"Right, Left, Right, Right", "right left, 2 right", "right, left, right x2", "→←→→",
          "➡️ ⬅️ ➡️ ➡️", "><>>", "R, L, R2", "['right', 'left', 'right', 'right']",
          "[R, L, R, R]", "Right → Left → Right → Right (4 moves)", "\n1. right\n2. left\n3. right twice"}) {
        const Reading read =
            readingOf(plainRoom + "Solution: " + QByteArray(moves).replace("twice", "2 times"));
        ASSERT_EQ(read.level().saves.size(), 1U) << moves;
        EXPECT_EQ(read.level().saves[0].lurd, "rlrR") << moves;
        EXPECT_THAT(read.messages, testing::IsEmpty()) << moves;
    }
    EXPECT_TRUE(must(playMoves("right, right", boardOf("######|#@ $.#|######"), {})).solves);
}

TEST(LevelForms, ASolutionThatCannotBeReadIsSaid) {
    for (const char* text : {"Solution: east, east", "Solution 2\nrechts rechts", "Solution: 1,1-2,1"})
        EXPECT_THAT(codesOf(readingOf(plainRoom + text).messages), testing::ElementsAre("bad-moves")) << text;
    for (const char* text : {"Solution: 45 moves", "Solution name: Mine", "Solution by: Ann", "Solution:"})
        EXPECT_THAT(readingOf(plainRoom + text).messages, testing::IsEmpty()) << text;
}

TEST(LevelForms, AKeyedLineNamesNoMoves) {
    EXPECT_EQ(readingOf(plainRoom + "Par: 2\nrR\n").level().notes, "Par: 2");
}

TEST(LevelForms, AHabitThatBreaksLateCountsForTheWholeFile) {
    const Reading read =
        readingOf(("Name\n" + plainRoom + "; 7\n\n").repeated(1500) + plainRoom + "\n#@x.#\n");
    EXPECT_EQ(read.level(0).title, "Name");
    EXPECT_EQ(read.messages.size(), 1U);
}

TEST(LevelForms, EveryFormIsSavedSoThatItReadsWithoutALegend) {
    for (const auto& [text, legend] : {std::pair("Free.\n\nOne\nXXXXXX\nX@ *.X\nXXXXXX\n", "X=#,*=$"),
                                       {"[soko=6,3]\nHHHHHH\nHa_$.H\nHHHHHH\n[/soko]\n", ""},
                                       {R"(["######", "#@ $.#", "######"])", ""},
                                       {"```xsb\n######\n#@ $.#\n######\n```\n", ""}}) {
        const QByteArray saved = must(savedWithSolution(text, legend, "out.sok"));
        expectPlainRoom(saved);
        EXPECT_NE(readingOf(saved).level().firstSolution(), nullptr) << text;
    }
    Diagnostics diagnostics;
    expectPlainRoom(
        must(must(LevelDocument::open("XXXXXX\nX@ *.X\nXXXXXX\n", {.legend = "X=#,*=$"}, "in", diagnostics))
                 .bytes(LevelFormat::Sok, "out.sok", diagnostics)));
}

TEST(LevelForms, AChangedForumBoardLosesItsTags) {
    Diagnostics diagnostics;
    LevelDocument document =
        must(LevelDocument::open("Hi.\n[soko=5,3]\nHHHHH\nHa$.H\nHHHHH\n[/soko]\n", {}, "in", diagnostics));
    document.collection.levels[0].board = boardOf("######|#@ $.#|######");
    EXPECT_EQ(must(document.bytes(LevelFormat::Sok, "out", diagnostics)), "Hi.\n" + plainRoom);
}

TEST(LevelForms, JsonAndMarkdownAreNeverBroken) {
    EXPECT_EQ(errorCode(savedWithSolution(R"(["######", "#@ $.#", "######"])", "", "in.json")),
              "cannot-write");
    const QByteArray fenced = "## Door\n\n```xsb\n" + plainRoom + "```\n";
    EXPECT_EQ(must(savedWithSolution(fenced, "", "in.md")), fenced + "\nSolution 2/1\nrR\n");
    const QByteArray untitled = "```\n" + plainRoom + "```\n";
    EXPECT_EQ(must(savedWithSolution(untitled + '\n' + untitled, "", "in.md")),
              untitled + "\nSolution 2/1\nrR\n\n" + untitled);
    Diagnostics diagnostics;
    LevelDocument document = must(LevelDocument::open(fenced + '\n' + fenced, {}, "in.md", diagnostics));
    EXPECT_EQ(document.collection.levels[0].title, "Door");
    document.collection.levels.pop_back();
    EXPECT_EQ(errorCode(document.bytes(LevelFormat::Sok, "in.md", diagnostics)), "cannot-write");
}

TEST(LevelForms, ALevelThatStartsSolvedIsSaid) {
    Diagnostics diagnostics;
    checkLevels(readingOf("#####\n#@*-#\n#####\n\n" + plainRoom).collection.value(), diagnostics);
    EXPECT_THAT(codesOf(diagnostics.all()), testing::ElementsAre("starts-solved"));
}

TEST(LevelForms, UnreadableLevelsPastTheLimitAreCountedAndGoodOnesKept) {
    const Reading read = readingOf("<SokobanLevels>" + QByteArray("<Level/>").repeated(100'005) +
                                   "<Level><L>#@$.#</L></Level></SokobanLevels>");
    ASSERT_EQ(read.collection.value().levels.size(), 100'001U);
    EXPECT_EQ(read.level(100'000).board, boardOf("#@$.#"));
    EXPECT_THAT(read.messages.at(0).message, HasText("100005 levels cannot be read"));
}

} // namespace
} // namespace skn::test
