#include "io/file_tree.hpp"
#include "support/program.hpp"

#include <QJsonDocument>

namespace skn::test {
namespace {

/// What the command line of commit 7bd2ef4 stored.
class SecondRelease : public WithProgram {
protected:
    static QByteArray stored(const QString& name) {
        return must(readFile(dataPath("releases/7bd2ef4/" + name)));
    }

    void unpackSite() const {
        const SharedTree zip = must(openZip(path("site"), stored("published-site.zip")));
        for (QStringList left{path("site")}; !left.isEmpty();) {
            const QString next = left.takeLast();
            for (const QString& name : zip->namesIn(next))
                left << next + '/' + name;
            if (!zip->isFolder(next))
                write(next, must(zip->read(next)));
        }
    }
};

TEST_F(SecondRelease, ASkinKeepsItsFrames) {
    write("frames.skn", stored("frames.skn"));
    const QJsonObject then = QJsonDocument::fromJson(stored("frames-info.json")).object();
    const QJsonObject now = ok({"info", "frames.skn", "--json"}).json();
    ASSERT_FALSE(then["frames"].toObject().isEmpty());
    for (const QString& field : then.keys())
        EXPECT_EQ(now[field], then[field]) << field.toStdString();
}

TEST_F(SecondRelease, AnInstalledSheetKeepsItsGrid) {
    write(".data/sknkit/skins/sheet.png", stored("sheet.png"));
    EXPECT_EQ(ok({"info", "sheet", "--json"}).json()["tile_height"], 8);
    write(".data/sknkit/skins/sheet.png.options", stored("sheet.png.options"));
    EXPECT_EQ(ok({"info", "sheet", "--json"}).json()["tile_height"], 12);
}

TEST_F(SecondRelease, ItsDigestsStillTellItsOutput) {
    const QStringList render{"render", "starter", "--skin", "pixel", "-o", "level.svg"};
    write("level.svg", stored("level.svg"));
    EXPECT_EQ(sknkit(render).status, 1);
    write(".data/sknkit/written", stored("written"));
    ok(render);
}

TEST_F(SecondRelease, ItsSiteIsWrittenOverOnAnyMachine) {
    unpackSite();
    ASSERT_EQ(names("site/skins"), (QStringList{"1", "2"}));
    ok({"gallery", "starter", "--play", "--skin", "pixel", "-o", "site"});
    EXPECT_EQ(names("site/skins"), QStringList{"1"});
}

TEST_F(SecondRelease, ItsSiteIsKeptWhereItWasEdited) {
    for (const QString name : {"site/index.html", "site/sknkit.css"}) {
        unpackSite();
        write(name, ' ' + read(name));
        const Outcome outcome = sknkit({"gallery", "starter", "--play", "-o", "site"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasText(name));
    }
}

} // namespace
} // namespace skn::test
