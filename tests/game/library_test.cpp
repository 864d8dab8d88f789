#include "game/level_figures.hpp"
#include "game/library/library_index.hpp"
#include "game/library/own_collections.hpp"
#include "io/zip_writer.hpp"
#include "levels/level_files.hpp"
#include "support/program.hpp"

#include <QDir>

namespace skn::test {
namespace {

using testing::ElementsAre;

class Library : public WithProgram {
protected:
    const QByteArray nook = "#####\n#@$.#\n#####\n";
    const QByteArray hall = "######\n#@$ .#\n######\n";

    QStringList progressOf(const QStringList& paths = {}) const {
        QStringList texts;
        for (const auto& value :
             ok(QStringList{"progress", "--json"} + paths).json().value("collections").toArray()) {
            const QJsonObject each = value.toObject();
            texts << qformat("{} {}/{}{}", each["title"].toString(), each["solved"].toInt(-1),
                             each["levels"].toInt(), each.contains("fault") ? " faulty" : "");
        }
        return texts.mid(paths.isEmpty() ? bundledCollections().size() : 0);
    }
};

TEST_F(Library, AFolderHoldsItsFilesAndOneCollectionOfItsOneLevelFiles) {
    write("sets/README.TXT", "Levels by me.\n\n#####\n#   #\n#####\n");
    write("sets/Two.SOK", nook + '\n' + hall);
    write("sets/small ones/screen.10", hall);
    write("sets/small ones/screen.9", nook);
    write("sets/small ones/screen.9.sol", "r\r\n");
    write("sets/small ones/._screen.9", "junk");
    ok({"solutions", "import", "sets/small ones"});
    EXPECT_THAT(progressOf({"sets", "starter"}), ElementsAre("small ones 1/2", "Two 1/2", "Starter 0/30"));
    EXPECT_EQ(ok({"progress", "sets", "--json"}).json()["levels"], 2);
    const Collection small = levelsAt(path("sets/small ones"));
    EXPECT_TRUE(small.levels.at(0).title == "screen.9" && small.levels[0].firstSolution() != nullptr);
    EXPECT_THAT(sknkit({"render", "sets", "-o", "{n}.png"}).err,
                HasText("several collections; name one, such as sets/Two.SOK, sets/small ones/*"));
    // For its space this is passed in quotes, without which Windows would expand the star.
    ok({"solve", "sets/small ones/*", "--strict"});
    ok({"solve", QDir::toNativeSeparators("sets/small ones/screen.*"), "--strict"});
}

TEST_F(Library, OneLevelFilesNeedNoExtensionAndTheirSolutionsNoLetterCase) {
    write("dos/LEVEL1.XSB", nook);
    write("dos/Level1.SOL", "R\r\n");
    write("dos/level2", hall);
    write("dos/LEVEL2.sol", "RR");
    write("dos/GPL-3", "A licence.\n");
    const Collection dos = levelsAt(path("dos"));
    ASSERT_EQ(dos.levels.size(), 2U);
    EXPECT_EQ(dos.levels[0].saves.at(0).lurd, "R");
    EXPECT_EQ(dos.levels[1].saves.at(0).lurd, "RR");
}

TEST_F(Library, AZipOfLevelsIsNoBadSkin) {
    write("set.zip", must(zippedFiles({{"a.sok", nook + '\n' + hall},
                                       {"preview.png", encodePng(QImage(50, 30, QImage::Format_Mono))}},
                                      "set.zip"))
                         .bytes);
    EXPECT_EQ(ok({"info", "set.zip", "--json"}).json()["levels"].toArray().size(), 2);
    ok({"check", "set.zip/a.sok"});
    EXPECT_THAT(progressOf({"set.zip"}), ElementsAre("a 0/2"));
}

TEST_F(Library, AFileThatIsNamedAndBrokenIsAnErrorButOneOfTheLibraryIsShownAsSuch) {
    EXPECT_EQ(sknkit({"progress", "gone.sok"}).status, 1);
    must(addToLibrary(
        {{write("a.sok", "Collection: Mine\n\n" + nook)}, {path("sets")}, {write("sets/b.sok", "nothing")}}));
    EXPECT_EQ(must(addedSources()).size(), 2U);
    EXPECT_THAT(progressOf(), ElementsAre("Mine 0/1", "b 0/0 faulty"));
    QFile::remove(path("a.sok"));
    write("sets/b.sok", nook + '\n' + hall);
    EXPECT_THAT(progressOf(), ElementsAre("Mine 0/1 faulty", "b 0/2"));
}

TEST_F(Library, OnlyAChangeIsReadAndADamagedCacheIsNone) {
    const std::vector<LibrarySource> sources{{path("sets")}, {path("gone")}};
    write("sets/a.sok", nook);
    Diagnostics ignored;
    LibraryIndex index;
    EXPECT_TRUE(index.update(sources, ignored));
    index.store();
    EXPECT_FALSE(LibraryIndex::stored().update(sources, ignored));
    const QString cache = userDataFolder() + "/library.cache";
    write(cache, read(cache).chopped(9));
    EXPECT_TRUE(LibraryIndex::stored().shelvesOf(sources).empty());
}

TEST_F(Library, ADamagedListIsLeftAlone) {
    write(libraryListPath(), "{\"version\": 2}");
    EXPECT_EQ(errorCode(addToLibrary({{path("a.sok")}})), "library-unusable");
    EXPECT_EQ(read(libraryListPath()), "{\"version\": 2}");
}

TEST_F(Library, CavePackersMapsAreOfferedBySeriesWithTheirSolutions) {
    if (!isFolder("/usr/share/games/cavepacker/maps"))
        GTEST_SKIP() << "cavepacker-data is not installed";
    qputenv("XDG_DATA_DIRS", "/usr/share");
    EXPECT_THAT(progressOf(), testing::IsSupersetOf(
                                  {"Gri 0/140", "Microban 1 0/155", "Sasquatch 9 0/50", "Xsokoban 0/90"}));
    const Collection classic = levelsAt("/usr/share/games/cavepacker/maps/xsokoban*");
    EXPECT_EQ(std::ranges::count(classic.levels, nullptr, &Level::firstSolution), 0);
}

TEST_F(Library, AnOwnCollectionKeepsCreditsAndEditsAndHasEachBoardOnce) {
    const Collection first =
        levelsAt(write("a.sok", "Collection: Set\nAuthor: Ann\nLicense: CC0\n\n" + nook));
    EXPECT_EQ(must(pastedLevels.add(first)), 1);
    write(pastedLevels.path(), read(pastedLevels.path()) + "\n; my own remark\n");
    EXPECT_EQ(must(pastedLevels.add(levelsAt(write("b.sok", hall + '\n' + nook)))), 2);
    const Collection kept = levelsAt(pastedLevels.path());
    ASSERT_EQ(kept.levels.size(), 2U);
    EXPECT_EQ(kept.levels[0].title + '|' + kept.levels[0].author + '|' + kept.levels[1].author, "Set 1|Ann|");
    EXPECT_THAT(read(pastedLevels.path()), testing::AllOf(HasText("CC0"), HasText("my own remark")));
}

TEST(OwnLevels, TheDaysLevelDependsOnlyOnTheDate) {
    const Level monday = levelOfTheDay({2027, 1, 4}, {}).value();
    EXPECT_EQ(monday.board, levelOfTheDay({2027, 1, 4}, {}).value().board);
    EXPECT_NE(monday.board, levelOfTheDay({2027, 1, 11}, {}).value().board);
    EXPECT_NEAR(notedDifficultyOf(monday).value().tenths, 26, 5);
    EXPECT_EQ(difficultyReached({12, 95, 40, 41, 20, 39, 38}), 40);
}

TEST(LevelTitles, ANumberIsListedOnce) {
    EXPECT_THAT((QStringList{numberedTitle(1, "1"), numberedTitle(7, "Microban 007"),
                             numberedTitle(1, "Hall"), numberedTitle(1, "Hall 21")}),
                ElementsAre("Level 1", "Microban 007", "1. Hall", "1. Hall 21"));
}

} // namespace
} // namespace skn::test
