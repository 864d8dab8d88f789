#include "levels/arranging.hpp"
#include "levels/duplicates.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"
#include "support/files.hpp"

#include <QRegularExpression>

#include <random>

/// Notes, credits and moves are a user's work: no merge, conversion or save may lose or change them.
namespace skn::test {
namespace {

const QByteArray longRoom = "#######\n#@ $ .#\n#######\n";

Collection collectionIn(const QByteArray& text) {
    Diagnostics diagnostics;
    return must(parseLevels(text, {}, "in", diagnostics));
}

QByteArray writtenAs(LevelFormat format, Collection collection) {
    Diagnostics diagnostics;
    LevelDocument document;
    document.collection = std::move(collection);
    return must(document.bytes(format, "out", diagnostics));
}

TEST(KeptWork, ADuplicateLeavesAllThatItSays) {
    Collection all = merged(
        {collectionIn("Collection: Alpha\n:: (c) Ann\n\nFirst\n\n" + longRoom + "\nSolution\nrRR\nnote A\n"),
         collectionIn(
             "Collection: Beta\nLicense: by Bob's leave\n\nMirror\n\n#######\n#. $ @#\n#######\n"
             "Author: Carol\n:: (c) Carol\nhistory\n\nBob's way\nlLL\nnote B\n\nPull\n[]R\nnote C\n")});
    ASSERT_EQ(removeDuplicates(all.levels, all.parts).size(), 1U);
    const Collection back = collectionIn(writtenAs(LevelFormat::Sok, all));
    const Level& level = back.levels.at(0);
    for (const char* text :
         {"\"Mirror\", by Carol", "history", "From Beta", "by Bob's leave", "(Pull): []R", "note C"})
        EXPECT_THAT(level.notes, HasText(text));
    ASSERT_EQ(level.saves.size(), 1U);
    EXPECT_EQ(level.saves[0].notes, "note A\nAlso known as \"Bob's way\"\nnote B");
    EXPECT_EQ(level.remarks, " (c) Carol");
    EXPECT_EQ(back.remarks, " From Alpha\n (c) Ann");
}

TEST(KeptWork, ADuplicateInOneFileLeavesItsCreditInEitherFormat) {
    const QByteArray rows = "<L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    for (const QByteArray& text :
         {QByteArray("A\n" + longRoom + "\nB\n" + longRoom + "Author: Carol\n:: 1999\n"),
          QByteArray("<SokobanLevels><LevelCollection><Level Id='A'>" + rows +
                     "<!-- 1999 --><Level Id='B' Copyright='Carol'>" + rows +
                     "</LevelCollection></SokobanLevels>")}) {
        Diagnostics diagnostics;
        LevelDocument document = must(LevelDocument::open(text, {}, "in", diagnostics));
        removeDuplicates(document.collection.levels);
        const QString saved = must(document.bytes(document.format(), "out", diagnostics));
        EXPECT_THAT(saved, testing::AllOf(HasText("\"B\", by Carol"), HasText("1999")));
    }
}

TEST(KeptWork, AnExactCopyAddsNothingAndOtherRulesAreAnotherLevel) {
    const QByteArray level = "A\n" + longRoom + "Easy.\n\nSolution\nrRR\nMine.\n\n";
    Collection all = collectionIn(level + level + "B\n" + longRoom + "boxorder 1\n");
    EXPECT_EQ(removeDuplicates(all.levels).size(), 1U);
    EXPECT_EQ(all.levels[0].notes, "Easy.");
    EXPECT_EQ(all.levels[0].saves.at(0).notes, "Mine.");
}

TEST(KeptWork, RemarksOutliveConversionAndTheFormatIsExplainedOnce) {
    const QByteArray explanation = ":: File Format 0.17 ::\n:: Boards are rows ::\n";
    const Collection all =
        merged({collectionIn(explanation + ":: (c) Ann -- 2020\n\n" + longRoom),
                collectionIn(explanation + ":: (c) Bob <b@example.org>\n\n" + longRoom + ":: Mine\n")});
    const QString text = writtenAs(LevelFormat::Sok, collectionIn(writtenAs(LevelFormat::Slc, all)));
    EXPECT_EQ(text.count("Boards are rows"), 1);
    for (const char* line : {":: (c) Ann - - 2020\n", ":: (c) Bob <b@example.org>\n", "#######\n:: Mine\n"})
        EXPECT_THAT(text, HasText(line));
}

TEST(KeptWork, OnlyASavedPositionIsResumedAndSavingKeepsItSo) {
    for (const auto& [block, resumes] : {std::pair("SaveGame\nrR", true),
                                         {"savegame\nrR", true},
                                         {"Saved game 2\nrR", true},
                                         {"Snapshot before the solution\nrR", true},
                                         {"Quicksave\nr", true},
                                         {"r*RR", true},
                                         {"Mine\nr*R", true},
                                         {"SaveGame\nr*RR", true},
                                         {"SaveGame\nrRR", false},
                                         {"SaveGame\nrU", false},
                                         {"Solution 2/1\nrR", false},
                                         {"my solution\nr*R", false},
                                         {"Best Solution\nr*RR", false},
                                         {"Lösung\nrR", false},
                                         {"Moves: rR", false},
                                         {"rR", false},
                                         {"Snapshot\n[]L", false}}) {
        const Collection read = collectionIn(longRoom + '\n' + block);
        ASSERT_EQ(read.levels[0].saves.size(), 1U) << block;
        EXPECT_EQ(read.levels[0].savedGame() != nullptr, resumes) << block;
        const Collection back = collectionIn(writeSok(read));
        EXPECT_EQ(back.levels[0].savedGame() != nullptr, resumes) << block;
        EXPECT_EQ(writeSok(back), writeSok(read)) << block;
    }
    for (const char* name : {"faults/resume.sok", "faults/win-by-redo.sok"})
        EXPECT_NE(levelsAt(dataPath(name)).levels[0].savedGame(), nullptr);
    EXPECT_EQ(collectionIn(longRoom + "\nSnapshot\nr\n\nSaveGame\nrR\n").levels[0].savedGame()->lurd, "rR");
}

TEST(KeptWork, ANoteKeepsItsMarksOfDirectionItsTabsAndItsKeys) {
    for (const QString notes :
         {"\u200Fabc", "\u200Babc", "a\n\u202Eb", "\u00ADa", "a\tb", "Comment: a\n- Comment-End:"})
        EXPECT_EQ(collectionIn(
                      writtenAs(LevelFormat::Sok, {.levels = collectionIn(longRoom).levels, .notes = notes}))
                      .notes,
                  notes);
}

const QStringList awkwardPieces = QStringList{"\u200B",
                                              "\u200F",
                                              "\u202E",
                                              "\u00AD",
                                              "\u00A0",
                                              "\u2028",
                                              "\u3000",
                                              "\u0301",
                                              "\x1A",
                                              "\t",
                                              "\r",
                                              " ",
                                              "  ",
                                              "a",
                                              "Word",
                                              "12",
                                              "R",
                                              "up",
                                              "→",
                                              ",",
                                              ":",
                                              "：",
                                              "::",
                                              ";",
                                              ">",
                                              "|",
                                              "#",
                                              "##",
                                              "# ",
                                              "#####",
                                              "＃",
                                              "$",
                                              "*",
                                              "~",
                                              "- ",
                                              "Comment:",
                                              "Comment-End:",
                                              "Title:",
                                              "Author:",
                                              "Solution",
                                              "SaveGame",
                                              "Moves",
                                              "boxorder ",
                                              "(",
                                              ")",
                                              "[]",
                                              "[code]",
                                              "[/code]",
                                              "[soko=1,1]",
                                              "```",
                                              "~~~",
                                              "`",
                                              "\"",
                                              "'",
                                              "\"\"\"",
                                              "<!--",
                                              "-->",
                                              "<?xml",
                                              "&",
                                              "]]>",
                                              "é",
                                              "😀"}
                                  << QChar(0xFEFF) << QChar(0xD800) << QChar(0xFFFF) << QChar(0x85)
                                  << QChar(0);

QString awkwardText(std::mt19937& random, bool manyLines) {
    QString text;
    for (auto count = random() % (manyLines ? 8 : 5); count > 0; --count)
        text += manyLines && random() % 4 == 0
                    ? "\n"
                    : awkwardPieces[static_cast<qsizetype>(random() % awkwardPieces.size())];
    return text;
}

QString visiblePartOf(const QString& text) {
    static const QRegularExpression unseen(R"([\p{C}\p{Z}?\x{FFFD}])");
    return QString::fromUtf8(text.toUtf8()).remove(unseen);
}

void expectAwkwardTextsReadBack(const QByteArray& original, LevelFormat format, unsigned seed) {
    std::mt19937 random(seed);
    Diagnostics diagnostics;
    LevelDocument document = must(LevelDocument::open(original, {}, "in", diagnostics));
    Collection& edited = document.collection;
    Level& level = edited.levels[seed % 2];
    level.saves = {must(readMoves("rRR", level.board, {}))};
    for (QString* text : {&edited.title, &edited.author, &level.title, &level.author, &level.saves[0].name})
        *text = awkwardText(random, false);
    for (QString* text : {&edited.notes, &level.notes, &level.saves[0].notes})
        *text = awkwardText(random, true);
    SCOPED_TRACE(qformat("seed {}:\n{}", seed, QString(writeSok(edited))).toStdString());
    const Result<QByteArray> bytes = document.bytes(format, "out", diagnostics);
    ASSERT_TRUE(bytes) << bytes.error().message.toStdString();
    const Collection back = collectionIn(*bytes);
    ASSERT_EQ(back.levels.size(), 2U);
    const Level& read = back.levels[seed % 2];
    std::vector<std::pair<QString, QString>> pairs{
        {back.title, edited.title}, {back.author, edited.author}, {back.notes, edited.notes}};
    // An empty title or author gives way to its default.
    if (!visiblePartOf(level.title).isEmpty())
        pairs.emplace_back(read.title, level.title);
    if (!visiblePartOf(level.author).isEmpty())
        pairs.emplace_back(read.author, level.author);
    if (format == LevelFormat::Sok)
        pairs.insert(pairs.end(),
                     {{read.notes, level.notes}, {read.saves.at(0).notes, level.saves[0].notes}});
    for (const auto& [found, wanted] : pairs)
        EXPECT_EQ(visiblePartOf(found), visiblePartOf(wanted));
}

TEST(KeptWork, NoTextBlocksSavingOrChangesOnReadingBack) {
    const QByteArray text = "Free.\n\nOne\n" + longRoom + "Easy.\n\nTwo\n" + longRoom;
    const QByteArray xml = writtenAs(LevelFormat::Slc, collectionIn(text));
    const auto seeds = std::max<unsigned>(400, qEnvironmentVariableIntValue("SKNKIT_SEEDS"));
    for (unsigned seed = 0; seed < seeds; ++seed)
        expectAwkwardTextsReadBack(seed / 2 % 2 == 0 ? text : xml,
                                   seed / 4 % 4 == 0 ? LevelFormat::Slc : LevelFormat::Sok, seed);
}

} // namespace
} // namespace skn::test
