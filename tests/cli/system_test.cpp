// What differs between Unix and Windows, and must come out the same.
#include "support/program.hpp"

#include <future>

namespace skn::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class OnAnySystem : public WithProgram {
protected:
    const QByteArray room = "#####\n#@$.#\n#####\n";
};

TEST_F(OnAnySystem, NamesAndTitlesMayBeInAnyScript) {
    write("Übung 倉庫/Ελλάς.xsb", "Title: 番 ø\n\n" + room);
    EXPECT_THAT(ok({"info", "Übung 倉庫/Ελλάς.xsb"}).out, HasText("番 ø"));
    ok({"render", "Übung 倉庫/Ελλάς.xsb", "-o", "图/😀.png"});
    EXPECT_THAT(names("图"), ElementsAre("😀.png"));
    EXPECT_THAT(sknkit({"info", "нет.xsb"}).err, HasText("нет.xsb"));
}

TEST_F(OnAnySystem, StandardStreamsPassBytesUnchanged) {
    write("a.xsb", room);
    ok({"render", "a.xsb", "-o", "a.png"});
    // In text mode, Windows would take Ctrl+Z for the end of the input.
    EXPECT_EQ(sknkit({"render", "-", "-o", "-"}, "; \x1A\r\n\r\n" + room).out, read("a.png"));
    EXPECT_FALSE(ok({"info", "a.xsb"}).out.contains('\r'));
}

TEST_F(OnAnySystem, NoTitleNamesADeviceOrADrive) {
    QByteArray levels;
    for (const char* title : {"CON", "nul .txt", "COM¹", "CONOUT$", "C:x", "The end..."})
        levels += room + "Title: " + title + "\n\n";
    write("a.sok", levels);
    ok({"render", "a.sok", "--level", "all", "--tile", "8", "-o", "out/{title}.png"});
    EXPECT_THAT(names("out"), UnorderedElementsAre("_CON.png", "_nul .txt.png", "_COM¹.png", "_CONOUT$.png",
                                                   "C_x.png", "The end.png"));
}

TEST_F(OnAnySystem, APathThatStartsWithASlashIsNoOption) {
    // A missing file, because wine and Windows disagree on where such a path starts.
    EXPECT_THAT(sknkit({"info", "/missing/a.xsb"}).err, HasText("/missing/a.xsb: error: no such file"));
}

TEST_F(OnAnySystem, APathMayBeLong) {
    const QString folder = (QString(90, 'd') + '/').repeated(4);
    ok({"render", write(folder + "a.xsb", room), "-o", folder + "a.png"});
    EXPECT_THAT(namesIn(path(folder)), ElementsAre("a.png", "a.xsb"));
}

TEST_F(OnAnySystem, DataGoesToTheUsersFolder) {
    write("a.sok", room + "\nSolution\nR\n");
    ok({"solutions", "import", "a.sok"});
    EXPECT_TRUE(isRegularFile(path(".data/sknkit/progress.sqlite")));
}

TEST_F(OnAnySystem, AFileThatIsOpenForAMomentIsReplaced) {
    QFile reader(write("a.txt", "old"));
    ASSERT_TRUE(reader.open(QIODevice::ReadOnly));
    auto replaced = std::async(std::launch::async, [this] { return replaceFile(path("a.txt"), "new"); });
    replaced.wait_for(std::chrono::milliseconds(200));
    reader.close();
    must(replaced.get());
    EXPECT_EQ(read("a.txt"), "new");
}

class OnWindows : public OnAnySystem {
protected:
    void SetUp() override {
        if (!onWindows)
            GTEST_SKIP() << "this is not Windows";
    }
};

TEST_F(OnWindows, AFileThatStaysOpenKeepsItsWholeSetFromChanging) {
    const FileSet files{{write("a.png", "old"), "new"}, {write("a.skn", "old"), "new"}};
    QFile reader(path("a.skn"));
    ASSERT_TRUE(reader.open(QIODevice::ReadOnly));
    const Status written = writeFiles(files, {.force = true});
    ASSERT_FALSE(written);
    EXPECT_THAT(written.error().toString(), HasText("a.skn: error: cannot write the file: another program"));
    EXPECT_EQ(read("a.png"), "old");
    EXPECT_THAT(names({}), ElementsAre("a.png", "a.skn"));
}

TEST_F(OnWindows, WildcardsAreExpandedAsAShellWould) {
    write("a.xsb", room);
    write("b.xsb", "#####\n#@$$.#\n#####\n");
    const Outcome outcome = sknkit({"check", "*.xsb"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out + outcome.err, HasText("b.xsb:"));
}

TEST_F(OnWindows, AnInputIsKnownHoweverItsPathIsSpelled) {
    ok({"convert", "pixel", "--to", "common", "-o", "art/k.png"});
    const QString spelled = QDir::toNativeSeparators(path("ART/K.png"));
    EXPECT_THAT(sknkit({"render", "starter", "--skin", "art\\k.png", "-o", spelled}).err,
                HasText("this is an input"));
}

TEST_F(OnWindows, AnImageIsFoundOnItsDrive) {
    ok({"unpack", "pixel", "-o", "far/a.skn"});
    const QByteArray image = QDir::toNativeSeparators(path("far/a.png")).toUtf8();
    write("near/a.skn", read("far/a.skn").replace("a.png", image));
    EXPECT_EQ(ok({"render", "starter", "--skin", "near/a.skn", "-o", "-"}).out,
              ok({"render", "starter", "--skin", "far/a.skn", "-o", "-"}).out);
}

} // namespace
} // namespace skn::test
