#include "export/png_encoder.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QBuffer>
#include <QCryptographicHash>

namespace skn::test {
namespace {

class Overwriting : public WithProgram {
protected:
    /// The command must leave the file alone and say why, and then replace it with --force.
    void expectRefusal(const QString& name, const QStringList& arguments) const {
        SCOPED_TRACE(arguments.join(' ').toStdString());
        const QByteArray before = read(name);
        const Outcome outcome = sknkit(arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::AllOf(HasText(QString(name + ": error: ")), HasText("--force")));
        EXPECT_EQ(read(name), before);
        ok(arguments + QStringList("--force"));
        EXPECT_NE(read(name), before);
    }

    void copyFirstReleaseGallery() const {
        ASSERT_EQ(run("cp", {"-r", dataPath("releases/1.0/gallery"), "site"}).status, 0);
    }
    void forgetLedger() const { ASSERT_TRUE(QFile::remove(userDataFolder() + "/written")); }

    const QByteArray photo = encodePng(flatImage(0xFF336699));
};

TEST_F(Overwriting, APictureNeverReplacesItsSkin) {
    const QByteArray sheet = must(readFile(dataPath("faults/skin-flat.png")));
    for (const char* command : {"render", "animate"}) {
        write("k.png", sheet);
        expectRefusal("k.png", {command, "starter", "--skin", "k.png", "-o", "k.png"});
    }
    write("k.png", sheet);
    expectRefusal("k.png", {"preview", "k.png", "-o", "./k.png"});
}

TEST_F(Overwriting, APatternNeverLandsOnASkinsImage) {
    for (const char* command : {"render", "animate"}) {
        ok({"unpack", "pixel", "-o", "1.skn", "--force"});
        expectRefusal("1.png", {command, "starter", "--level", "1", "--skin", "1.skn", "-o", "{n}.png"});
    }
}

TEST_F(Overwriting, AStrangerIsKeptWhateverWouldReplaceIt) {
    write("a.png", photo);
    expectRefusal("a.png", {"render", "starter", "--skin", "pixel", "-o", "a.png"});
    ok({"pack", "print", "-o", "b.skn"});
    write("b.png", photo);
    expectRefusal("b.png", {"unpack", "pixel", "-o", "b.skn"});
    write("c.skn", "[SKIN]\n; begun by hand\n");
    expectRefusal("c.skn", {"pack", "pixel", "-o", "c.skn"});
    write("d.tmx", "<map/>");
    expectRefusal("d.tmx", {"convert", "pixel", "-o", "d.tsx", "--levels", "starter"});
    write("site/index.html", "<h1>Mine</h1>");
    expectRefusal("site/index.html", {"gallery", dataPath("faults/resume.sok"), "-o", "site"});
    write("mine.sok", "5#|#@$.#|5#");
    expectRefusal("mine.sok", {"solutions", "export", "-o", "mine.sok"});
}

TEST_F(Overwriting, OurOutputOfAnotherKindIsKept) {
    ok({"convert", "pixel", "-o", "sheet.png"});
    expectRefusal("sheet.png", {"render", "starter", "--tile", "8", "-o", "sheet.png"});
}

TEST_F(Overwriting, TheProgressIsKept) {
    ok({"solutions", "import", dataPath("releases/1.0/two-levels.sok")});
    expectRefusal(".data/sknkit/progress.sqlite",
                  {"solutions", "export", "-o", ".data/sknkit/progress.sqlite"});
}

TEST_F(Overwriting, APaintedTileIsKeptAndNothingElseIsWritten) {
    ok({"unpack", "pixel", "--tiles", "-o", "tiles"});
    write("tiles/Pack.png", photo);
    const QByteArray floor = read("tiles/Floor.png");
    EXPECT_EQ(sknkit({"unpack", "print", "--tiles", "-o", "tiles"}).status, 1);
    EXPECT_EQ(read("tiles/Floor.png"), floor);
    expectRefusal("tiles/Pack.png", {"unpack", "pixel", "--tiles", "-o", "tiles"});
}

TEST_F(Overwriting, OurOwnOutputNeedsNoFlag) {
    const auto twice = [this](const char* name, const QStringList& before, const QStringList& after) {
        QByteArray last;
        for (const char* skin : {"pixel", "print"}) {
            ok(before + QStringList{skin, "-o", name} + after);
            EXPECT_NE(std::exchange(last, read(name)), read(name)) << name;
        }
    };
    for (const char* name : {"a.png", "a.jpg", "a.webp", "a.bmp", "a.svg"})
        twice(name, {"render", "starter", "--skin"}, {"--tile", "8"});
    twice("small.png", {"render", "starter", "--skin"}, {"--tile", "8", "--compression", "small"});
    twice("a.gif", {"animate", "starter", "--skin"}, {"--tile", "8"});
    twice("preview.png", {"preview"}, {});
    twice("unpacked.skn", {"unpack"}, {});
    for (const char* name : {"b.skn", "b.png", "b.ini", "b.tsx"})
        twice(name, {"convert"}, {});
}

TEST_F(Overwriting, TheSameBytesAndEmptyFilesNeedNoLedger) {
    write("a.jpg", "");
    ok({"render", "starter", "--tile", "8", "-o", "a.jpg"});
    forgetLedger();
    ok({"render", "starter", "--tile", "8", "-o", "a.jpg"});
}

TEST_F(Overwriting, ASkinCanBePackedInPlaceAndStaysTheUsers) {
    write("external.png", must(readFile(sourcePath("examples/skins/external.png"))));
    write("a.skn", must(readFile(sourcePath("examples/skins/external.skn"))));
    ok({"pack", "a.skn", "-o", "a.skn"});
    expectRefusal("a.skn", {"pack", "pixel", "-o", "a.skn"});
}

TEST_F(Overwriting, APictureThatWasOnlyAnnotatedIsKept) {
    ok({"render", "starter", "--tile", "8", "-o", "a.png"});
    const QByteArray ours = read("a.png");
    constexpr int endChunkBytes = 12;
    QBuffer comment;
    comment.open(QIODevice::WriteOnly);
    writePngChunk(comment, "tEXt", QByteArray("Comment\0mine", 12));
    write("a.png", QByteArray(ours).insert(ours.size() - endChunkBytes, comment.data()));
    expectRefusal("a.png", {"render", "starter", "--tile", "8", "-o", "a.png"});
}

TEST_F(Overwriting, AGalleryOfTheFirstReleaseNeedsForceOnce) {
    copyFirstReleaseGallery();
    write("one.xsb", "5#|#@$.#|5#");
    expectRefusal("site/index.html", {"gallery", "one.xsb", "-o", "site"});
    forgetLedger();
    ok({"gallery", "one.xsb", "--skin", "pixel", "-o", "site"});
    EXPECT_THAT(read("site/index.html"), HasText("Skin: Pixel"));
}

TEST_F(Overwriting, AGalleryLosesOnlyItsOwnStaleFiles) {
    ok({"gallery", dataPath("releases/1.0/two-levels.sok"), "-o", "site"});
    write("site/solutions/2.gif", "the author's");
    write("one.xsb", "5#|#@$.#|5#");
    forgetLedger();
    ok({"gallery", "one.xsb", "-o", "site"});
    EXPECT_EQ(names("site/levels"), QStringList("1.png"));
    EXPECT_EQ(names("site/solutions"), QStringList("2.gif"));
}

TEST_F(Overwriting, AnEditedGalleryPageIsKept) {
    const QStringList gallery{"gallery", dataPath("releases/1.0/two-levels.sok"), "-o", "site"};
    ok(gallery);
    write("site/index.html", read("site/index.html").replace("<main>", "<p>Welcome!</p><main>"));
    expectRefusal("site/index.html", gallery);
}

TEST_F(Overwriting, ASitesListCannotPointOutOfItsFolder) {
    write("mine.txt", "mine");
    write("site/.sknkit-written",
          QCryptographicHash::hash("mine", QCryptographicHash::Md5).toHex() + " ../mine.txt\n");
    ok({"gallery", dataPath("releases/1.0/two-levels.sok"), "-o", "site"});
    EXPECT_EQ(read("mine.txt"), "mine");
}

TEST_F(Overwriting, ABackupIsNotReplacedByLess) {
    ok({"solutions", "import", dataPath("work/private.sok")});
    ok({"solutions", "export", "--all", "-o", "backup.sok"});
    ok({"solutions", "export", "--all", "-o", "backup.sok"});
    expectRefusal("backup.sok", {"solutions", "export", "-o", "backup.sok"});
    ok({"solutions", "export", "--all", "-o", "backup.sok"});
    ASSERT_TRUE(QFile::remove(userDataFolder() + "/progress.sqlite"));
    expectRefusal("backup.sok", {"solutions", "export", "--all", "-o", "backup.sok"});
}

TEST_F(Overwriting, LevelsAndSolutionsAreNotDeletedInPassing) {
    const QByteArray two = must(readFile(dataPath("releases/1.0/two-levels.sok")));
    write("a.sok", two);
    ok({"levels", "a.sok", "--level", "1-2", "-o", "a.sok"});
    expectRefusal("a.sok", {"levels", "a.sok", "--level", "2", "-o", "a.sok"});
    write("text.slc", two);
    expectRefusal("text.slc", {"levels", "text.slc", "-o", "text.slc"});
    // The parts may be gone by now, and so this output be the only copy of their solutions.
    write("b.sok", "7#|#@$--.#|7#");
    ok({"levels", "a.sok", "b.sok", "-o", "all.sok"});
    expectRefusal("all.sok", {"levels", "b.sok", "-o", "all.sok"});
}

TEST_F(Overwriting, NoFileIsWrittenUnderTheNameOfAnotherKind) {
    for (const QString line :
         {"pack pixel -o x.zip", "pack pixel -o x.json", "pack pixel -o x.sok", "unpack pixel -o x.webp",
          "convert pixel --to common -o x.svg", "solve starter -o x.xml", "solve starter -o x.png",
          "solutions export -o x.slc", "solutions export -o x.zip"})
        EXPECT_EQ(sknkit(line.split(' ')).status, 2) << line.toStdString();
    EXPECT_THAT(names({}), testing::IsEmpty());
    for (const char* name : {"x.tmp", "x.SKN", "x.skn.bak", "x"})
        ok({"pack", "pixel", "-o", name});
}

} // namespace
} // namespace skn::test
