#include "io/text.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "support/files.hpp"

#include <functional>

namespace skn::test {
namespace {

using CollectionEdit = std::function<void(Collection&)>;

Result<QByteArray> trySaving(const QByteArray& bytes, const CollectionEdit& edit) {
    Diagnostics diagnostics;
    LevelDocument document = must(LevelDocument::open(bytes, {}, "in", diagnostics));
    edit(document.collection);
    return document.bytes(document.format(), "out", diagnostics);
}

QByteArray savedAfter(const QByteArray& bytes, const CollectionEdit& edit) {
    return must(trySaving(bytes, edit));
}

/// The text with a board for each of <A>, <B> and <C>.
QByteArray withBoards(QByteArray text) {
    return text.replace("<A>", "#####\n#@$.#\n#####")
        .replace("<B>", "######\n#@ $.#\n######")
        .replace("<C>", "######\n#@$ .#\n######");
}

void expectSaved(const char* before, const CollectionEdit& edit, const char* after) {
    for (const char* lineEnd : {"\n", "\r\n", "\r", "\r\r\n"})
        EXPECT_EQ(savedAfter(withBoards(before).replace('\n', lineEnd), edit),
                  withBoards(after).replace('\n', lineEnd));
}

void addLevelBetween(Collection& collection) {
    collection.levels.insert(collection.levels.begin() + 1,
                             {.title = "New", .author = "Me", .board = boardOf("######|#@$ .#|######")});
}

void swapFirstLevels(Collection& collection) {
    std::swap(collection.levels[0], collection.levels[1]);
}

TEST(LevelDocument, ANewLevelFollowsTheHabitsOfItsFile) {
    expectSaved("; One\n<A>\n\n; Two\n<B>", addLevelBetween,
                "; One\n<A>\n\nNew\n\n<C>\nAuthor: Me\n\n; Two\n<B>");
    expectSaved("<A>\n; 1\n\n<B>\n; 2\n", addLevelBetween,
                "<A>\n; 1\n\n<C>\n; 2\nTitle: New\nAuthor: Me\n\n<B>\n; 2\n");
    expectSaved("Title: One\nAuthor: X\n<A>\n\nTitle: Two\nAuthor: Y\n<B>\n", addLevelBetween,
                "Title: One\nAuthor: X\n<A>\n\nTitle: New\nAuthor: Me\n<C>\n\nTitle: Two\nAuthor: Y\n<B>\n");
}

TEST(LevelDocument, ALevelTakesItsTextWhereItGoes) {
    expectSaved("Free.\n\n1\n<A>\nTitle: One\n:: mine\n\nSolution\n1r\n\n2\n<B>\nTitle: Two", swapFirstLevels,
                "Free.\n\n2\n<B>\nTitle: Two\n\n1\n<A>\nTitle: One\n:: mine\n\nSolution\n1r");
}

TEST(LevelDocument, DefaultsAreNotChanges) {
    expectSaved("Author: X\n\n<A>\n\n<B>\n", swapFirstLevels, "Author: X\n\n<B>\n\n<A>\n");
    expectSaved(
        "Author: X\n\n<A>\n\n<B>\n", [](Collection& all) { all.author = "Y"; }, "Author: Y\n\n<A>\n\n<B>\n");
}

TEST(LevelDocument, OnlyChangedRowsAndNoteLinesAreWritten) {
    const auto moveGoal = [](Collection& all) {
        all.levels[0].board = boardOf("######|#@$ .#|#    #|######");
    };
    expectSaved(">  ######\n>  #@$.-#\n>  #----#\n>  ######\n", moveGoal,
                ">  ######\n>  #@$ .#\n>  #----#\n>  ######\n");
    expectSaved(
        "<A>\n; one\n;two\n; three\n", [](Collection& all) { all.levels[0].notes.replace("one", "uno"); },
        "<A>\n; uno\n;two\n; three\n");
}

TEST(LevelDocument, ABoardWithSeveralRowsOnALineIsRespelledWhole) {
    const auto redraw = [](Collection& all) { all.levels[0].board = boardOf("#####|#@$.#|#####"); };
    expectSaved("6#|#@ $.#|6#\nHard.\n", redraw, "<A>\nHard.\n");
    expectSaved("| #    #\n#@$ .#\n#    #\n", redraw, "<A>\n");
}

TEST(LevelDocument, BlocksOfMovesComeAndGoWithTheirNotes) {
    const char* before = "<B>\n\nSolution\nr1r\nSolver: Me\n\nSnapshot\nr\n";
    expectSaved(
        before, [](Collection& all) { all.levels[0].saves.erase(all.levels[0].saves.begin()); },
        "<B>\n\nSnapshot\nr\n");
    const auto add = [](Collection& all) {
        all.levels[0].saves.push_back(must(readMoves("rlrr", all.levels[0].board, {})));
        all.levels[0].saves.back().name = "Detour";
    };
    expectSaved(before, add,
                "<B>\n\nSolution\nr1r\nSolver: Me\n\nSnapshot\nr\n\nSolution 4/1 (Detour)\nrlrR\n");
}

TEST(LevelDocument, ABrokenSolutionStaysWithItsLevelThoughItSolvesTheNext) {
    const auto breakFirstCopy = [](Collection& all) {
        all.levels.push_back(all.levels[0]);
        all.levels[0].board = boardOf("######|#@$ .#|######");
    };
    expectSaved("One\n<A>\n\nSolution\nR\n", breakFirstCopy,
                "One\n<C>\n\nSolution (does not solve)\nR\n\nOne\n<A>\n\nSolution\nR\n");
}

TEST(LevelDocument, TheEncodingStaysIfItCanHoldTheNewText) {
    const auto titled = [](const char* title) {
        return [title](Collection& all) { all.levels[0].title = title; };
    };
    EXPECT_EQ(savedAfter(withBoards("\xE9\n<A>\n"), titled("à")), withBoards("\xE0\n<A>\n"));
    EXPECT_EQ(savedAfter(withBoards("a\n<A>\n"), titled("à")), withBoards("à\n<A>\n"));
    EXPECT_EQ(savedAfter(withBoards("a\n<A>\n\xE9\n"), titled("日")), withBoards("\xEF\xBB\xBF日\n<A>\né\n"));
    const TextEncoding wide{"UTF-16BE", true};
    EXPECT_EQ(savedAfter(encodeText(withBoards("a\n<A>\n"), wide), titled("日")),
              encodeText(withBoards("日\n<A>\n"), wide));
}

TEST(LevelDocument, ABoardThatTextCannotHoldIsRefusedByNameAndFitsInSlc) {
    for (const char* rows : {"@$.", "#####|#@$.#", "#@$. |#   #|#   #|#####"}) {
        LevelDocument document;
        document.collection.levels = {{.title = "Odd", .board = boardOf(rows)}};
        Diagnostics diagnostics;
        EXPECT_THAT(document.bytes(LevelFormat::Sok, "out", diagnostics).error().message,
                    HasText("level 1 (" + quoted("Odd") + ")"));
        const QByteArray xml = must(document.bytes(LevelFormat::Slc, "out", diagnostics));
        EXPECT_EQ(must(parseLevels(xml, {}, {}, diagnostics)).levels.at(0).board, boardOf(rows));
    }
    EXPECT_EQ(errorCode(trySaving(withBoards("<A>"), [](Collection& all) { all.levels.clear(); })),
              "no-levels");
}

TEST(LevelDocument, AnUnplayableLevelIsSavedWithAWarning) {
    LevelDocument document;
    document.collection.levels = {{.board = boardOf("####|#@$#|####")}};
    Diagnostics diagnostics;
    EXPECT_EQ(must(document.bytes(LevelFormat::Sok, "out", diagnostics)), "\n1\n\n####\n#@$#\n####\n");
    EXPECT_THAT(codesOf(diagnostics.all()), testing::ElementsAre("unplayable"));
}

TEST(LevelDocument, SlcKeepsItsCommentsAttributesAndEncoding) {
    const QByteArray head =
        "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<SokobanLevels><Title>\xE9</Title><LevelCollection>";
    const QByteArray one = "\r\n <Level Id='a' Mine='>'><L>#####</L><L>#@$.# </L><L>#####</L></Level>";
    const QByteArray two = "\r\n <!-- <Level> -->\r\n <Level Id='b'><L>#x#</L></Level>";
    const QByteArray tail = "\r\n</LevelCollection></SokobanLevels>";
    EXPECT_EQ(savedAfter(head + one + two + tail, swapFirstLevels), head + two + one + tail);
    EXPECT_EQ(savedAfter(head + one + two + tail, [](Collection& all) { all.levels[0].title = "日'"; }),
              head + QByteArray(one).replace("'a'", "'&#26085;&apos;'") + two + tail);
}

} // namespace
} // namespace skn::test
