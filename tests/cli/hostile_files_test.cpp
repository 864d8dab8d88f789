#include "support/program.hpp"
#include "support/skins.hpp"

#include <QProcess>
#include <QThread>
#include <QtEndian>

namespace skn::test {
namespace {

class HostileFiles : public WithProgram {
protected:
    void expectRefusal(const QString& name, const QByteArray& bytes, const char* limit) const {
        write(name, bytes);
        const Outcome outcome = sknkit({"info", name});
        EXPECT_EQ(outcome.status, 1) << limit;
        EXPECT_THAT(outcome.err, testing::AllOf(HasText(name + ':'), HasText(limit)));
    }

    static QByteArray skinWithStrip(const QByteArray& strip) {
        return "[SKIN]\nFloor=0\nGoal=0\nPack=0\nMan=0\nWall=0\n[IMAGE]\n" + strip.toBase64();
    }

    static QByteArray pngClaiming(quint32 width, quint32 height) {
        QByteArray png = encodePng(flatImage(0));
        qToBigEndian(width, png.data() + 16);
        qToBigEndian(height, png.data() + 20);
        return png;
    }
};

TEST_F(HostileFiles, EachLimitOfASkinIsNamed) {
    expectRefusal("a.skn", skinWithStrip(pngClaiming(2'000'000'000, 2'000'000'000)), "64 megapixels");
    expectRefusal("a.skn", skinWithStrip(pngClaiming(2049, 2049)), "2048 px");
    expectRefusal("a.skn", skinWithStrip(pngClaiming(4097, 1)), "limit of 4096");
    expectRefusal("a.png", pngClaiming(40'000, 40'000), "64 megapixels");
}

TEST_F(HostileFiles, EachLimitOfLevelsIsNamed) {
    const QByteArray board = "#####\n#@$.#\n#####\n";
    expectRefusal("a.sok", "1001#|#@$.#|5#", "1000x1000");
    expectRefusal("a.sok", QByteArray("###\n").repeated(1001), "1000x1000");
    expectRefusal("a.sok", "99999(99999(99999(99999#)))", "1000x1000");
    expectRefusal("a.sok", board + "\nSolution\n99999999999999999999(9999(lr))", "10 million");
    expectRefusal("a.sok", board + QByteArray(33, '(') + 'r' + QByteArray(33, ')'), "limit of 32");
    expectRefusal("a.sok", (board + "Solution\n9999999l\n\n").repeated(7), "64 MiB");
    expectRefusal("a.sok", QByteArray("1000#|999(#998-#|)\n\n").repeated(70), "64 MiB");
    expectRefusal("a.slc", "<!DOCTYPE x [<!ENTITY a 'b'>]><SokobanLevels>&a;</SokobanLevels>", "entities");
    expectRefusal("a.slc", "<SokobanLevels" + QByteArray(" a='>'").repeated(201) + "/>", "200 attributes");
    expectRefusal("a.slc", "<SokobanLevels><Level><L>" + QByteArray(200'000, '#'), "1000x1000");
    expectRefusal("a.slc", "<SokobanLevels>" + QByteArray("<a>").repeated(5000), "limit of 32");
}

TEST_F(HostileFiles, AFileThatExpandsMuchButWithinTheLimitIsReadWhole) {
    const QByteArray level = "#####\n#@$.#\n#####\nSolution\n" + QByteArray("3000000l\n\nR\n\n");
    const Collection collection = levelsAt(write("a.sok", level.repeated(3)));
    ASSERT_EQ(collection.levels.size(), 3U);
    ASSERT_EQ(collection.levels[2].saves.size(), 2U);
    EXPECT_EQ(collection.levels[2].saves[0].score.moves, 3'000'000);
    EXPECT_TRUE(collection.levels[2].saves[1].solves);
}

TEST_F(HostileFiles, HugeFilesDevicesAndPipesAreNotRead) {
    ASSERT_EQ(shell("truncate -s 65M huge.skn && mkfifo pipe.png").status, 0);
    EXPECT_THAT(sknkit({"check", "huge.skn"}).err, HasText("64 MiB"));
    EXPECT_THAT(shell("cat huge.skn | \"$0\" info -").err, HasText("64 MiB"));
    for (const char* path : {"pipe.png", "/dev/zero"}) {
        EXPECT_THAT(sknkit({"info", path}).err, HasText("expected a regular file"));
        expectRefusal("a.skn", QByteArray("[SKIN]\nImage_File = ") + path, "expected a regular file");
    }
    EXPECT_THAT(sknkit({"render", "starter", "-o", "pipe.png"}).err, HasText("-o -"));
    EXPECT_FALSE(QFileInfo(path("pipe.png")).isFile());
}

TEST_F(HostileFiles, APictureTooLargeNamesATileThatFits) {
    write("a.sok", "1000#|#@$.#|5#");
    EXPECT_THAT(sknkit({"render", "a.sok", "-o", "a.webp"}).err,
                testing::AllOf(HasText("16383"), HasText("--tile 16 fits")));
    EXPECT_THAT(sknkit({"render", "starter", "--tile", "99999", "-o", "a.png"}).err,
                HasText("--tile 2048 fits"));
}

TEST_F(HostileFiles, ControlCharactersNeverReachTheTerminal) {
    write("a.sok", "#####\n#@$.#\n#####\nTitle: a\x1B[2J\xC2\x9B\x07z");
    for (const Outcome& outcome :
         {ok({"info", "a.sok"}), ok({"info", "a.sok", "--json"}), sknkit({"info", "no\x1B.sok"})})
        for (const char16_t control : {u'\x1B', u'\x9B', u'\x07'})
            EXPECT_FALSE((QString(outcome.out) + outcome.err).contains(QChar(control)));
    EXPECT_EQ(ok({"info", "a.sok", "--json"}).json()["levels"].toArray().at(0)["title"],
              "a\x1B[2J\u009B\x07z");
}

// A file size limit fails a write just as a full disk does.
TEST_F(HostileFiles, AFailedWriteLeavesTheEarlierFileWhole) {
    for (const QString command :
         {"render starter -o a.png", "render starter -o a.jpg", "render starter -o a.svg",
          "animate starter -o a.gif", "pack pixel -o a.skn"}) {
        const QString name = command.section(' ', -1);
        write(name, "earlier");
        const Outcome outcome = shell("ulimit -f 2; exec \"$0\" " + command + " --force");
        EXPECT_EQ(outcome.status, 1) << command.toStdString();
        EXPECT_THAT(outcome.err, HasText(name + ": error: cannot write the file: File too large"));
        EXPECT_EQ(read(name), "earlier");
    }
    EXPECT_EQ(names({}).size(), 5);
    EXPECT_THAT(sknkit({"render", "starter", "-o", "a.png/b.png"}).err, HasText("cannot make the folder"));
    EXPECT_EQ(shell("exec \"$0\" info starter > /dev/full").status, 1);
    EXPECT_EQ(shell("exec \"$0\" render starter -o - > /dev/full").status, 1);
}

TEST_F(HostileFiles, AKillInMidWriteLeavesTheEarlierFileWhole) {
    write("big.sok", "199#|197(#197-#|)#@$.194-#|199#");
    for (const char* signal : {"-INT", "-KILL"}) {
        write("a.png", "earlier");
        QProcess process;
        process.start(programPath(), {"render", path("big.sok"), "-o", path("a.png")});
        const auto hasWritten = [&] {
            return std::ranges::any_of(pathsIn(qformat("/proc/{}/fd", process.processId())),
                                       [this](const QString& link) {
                                           return QFileInfo(link).symLinkTarget().startsWith(path({})) &&
                                                  QFileInfo(link).size() > 100'000;
                                       });
        };
        while (!process.waitForFinished(5) && !hasWritten()) {
        }
        ASSERT_EQ(shell(qformat("kill {} {}", signal, process.processId())).status, 0);
        process.waitForFinished(-1);
        EXPECT_EQ(read("a.png"), "earlier") << signal;
    }
}

} // namespace
} // namespace skn::test
