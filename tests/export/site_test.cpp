#include "export/site/site.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QDirIterator>
#include <QJsonDocument>

namespace skn::test {
namespace {

class Sites : public WithProgram {
protected:
    Sites() { write("a.sok", "#####\n#@$.#\n#####\nSolution\nR\n\n####\n#@$#\n####\n"); }

    static QStringList play(const QStringList& more = {"--skin", "pixel"}) {
        return QStringList{"gallery", "a.sok", "-o", "site", "--play"} + more;
    }
    QStringList siteFiles() const {
        QStringList files;
        for (QDirIterator file(path("site"), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            files << QDir(path("site")).relativeFilePath(file.next());
        files.sort();
        return files;
    }
    /// The value that a script of one assignment assigns.
    QJsonValue valueOf(const QString& name) const {
        const QByteArray script = read(name);
        return QJsonDocument::fromJson(script.sliced(script.indexOf(" = {") + 3).chopped(2)).object();
    }
    void forgetTheLedger() const { ASSERT_TRUE(QFile::remove(userDataFolder() + "/written")); }

    const QStringList oneSkin =
        QStringList{"icon.png",     "index.html",       "manifest.json",      "offline.js",
                    "site-data.js", "skins/1/atlas.js", "skins/1/atlas.json", "skins/1/atlas.png",
                    "sknkit.css",   "sknkit.js"} +
        (sitesCanHaveHints() ? QStringList{"solver.js"} : QStringList());
};

TEST_F(Sites, HoldTheLevelsAsDataAndEachSkinOnce) {
    ok({"gallery", "--skin", "pixel", "a.sok", "--skin", "pixel", "--play", "--tile", "8", "-o", "site"});
    EXPECT_EQ(siteFiles(), oneSkin);
    const QJsonValue site = valueOf("site/site-data.js");
    EXPECT_EQ(site["version"], 1);
    EXPECT_TRUE(site["skins"][0]["path"].toString().startsWith("skins/1/atlas.json?v="));
    // Links hold it, so it must never change.
    EXPECT_EQ(site["levels"][0]["id"], "f91a0d92");
    EXPECT_EQ(site["levels"][0]["board"], "#####\n#@$.#\n#####");
    EXPECT_EQ(site["levels"][0]["solutions"], QJsonArray{"R"});
    EXPECT_EQ(site["levels"][0]["problems"], QJsonArray());
    EXPECT_NE(site["levels"][1]["problems"], QJsonArray());
    const QJsonValue atlas = valueOf("site/skins/1/atlas.js");
    EXPECT_EQ(atlas, QJsonDocument::fromJson(read("site/skins/1/atlas.json")).object());
    EXPECT_EQ(atlas["meta"]["sknkit"]["tile_width"], 8);
    EXPECT_THAT(read("site/index.html"), HasText("<pre>#####\n#@$.#\n#####\n</pre>"));
}

TEST_F(Sites, GiveAFileANewAddressOnlyWhenItChanges) {
    const auto addresses = [&](const QStringList& skin) {
        ok(play(skin));
        return capturesOf(read("site/offline.js"), R"re("([\w./-]+\?v=\w+)")re");
    };
    QStringList before = addresses({"--skin", "pixel"});
    const auto changed = [&](const QStringList& skin) {
        QStringList names;
        const QStringList after = addresses(skin);
        for (const QString& address : after)
            if (!before.contains(address))
                names << address.section('?', 0, 0);
        before = after;
        return names;
    };
    EXPECT_EQ(changed({"--skin", "pixel"}), QStringList());
    write("a.sok", "#####\n#.$@#\n#####\n");
    EXPECT_EQ(changed({"--skin", "pixel"}), QStringList{"site-data.js"});
    EXPECT_THAT(changed({"--skin", "print"}),
                testing::UnorderedElementsAre("skins/1/atlas.png", "skins/1/atlas.json", "site-data.js"));
    EXPECT_THAT(before, testing::IsSupersetOf(capturesOf(read("site/index.html"),
                                                         R"re((?:src|stylesheet" href)="([^"]+)")re")));
}

TEST_F(Sites, ForAContestHoldNeitherSolutionsNorTheSolver) {
    ok(play());
    ok(play({"--no-solutions", "--no-hints"}));
    EXPECT_EQ(valueOf("site/site-data.js")["levels"][0]["solutions"], QJsonArray());
    EXPECT_FALSE(pathExists(path("site/solver.js")));
    ok({"gallery", "a.sok", "-o", "site", "--no-solutions"});
    EXPECT_THAT(siteFiles(), testing::Not(testing::Contains(HasText("solutions/"))));
}

TEST_F(Sites, KeepTextAsText) {
    const QString text = QString::fromUtf8("\"</script><!--{{boards}}\\ é \u2028 \U0001F600");
    Collection collection = levelsAt(path("a.sok"));
    collection.title = collection.author = collection.notes = collection.levels[0].title = text;
    Skin skin = skinAt("pixel");
    skin.description = {.title = text, .copyright = text, .url = "javascript:alert(1)"};
    Diagnostics warnings;
    ASSERT_TRUE(writeSite(collection, {&skin, 1}, {path("site")}, warnings).empty());
    const QByteArray page = read("site/index.html");
    EXPECT_THAT(page, HasText("<title>&quot;&lt;/script&gt;&lt;!--{{boards}}"));
    EXPECT_FALSE(page.contains("<!--{{") || page.contains("javascript:"));
    EXPECT_EQ(page.count("#@$.#"), 1);
    const QJsonValue site = valueOf("site/site-data.js");
    EXPECT_EQ(site["levels"][0]["title"], text);
    EXPECT_EQ(site["skins"][0]["url"], "");
    for (const char* script : {"site/site-data.js", "site/skins/1/atlas.js"})
        EXPECT_TRUE(std::ranges::none_of(read(script), [](uchar byte) { return byte == '<' || byte > 127; }));
}

TEST_F(Sites, WrittenAgainOnAnotherMachineLeaveNothingStale) {
    ok({"gallery", "a.sok", "-o", "site"});
    const QStringList gallery = siteFiles();
    ok(play({"--skin", "warehouse", "--skin", "print"}));
    forgetTheLedger();
    for (const char* name : {"site/index.html", "site/site-data.js", "site/skins/2/atlas.json"})
        write(name, read(name).replace("\n", "\r\n"));
    ok(play());
    EXPECT_EQ(siteFiles(), oneSkin);
    EXPECT_EQ(names("site/skins"), QStringList{"1"});
    forgetTheLedger();
    ok({"gallery", "a.sok", "-o", "site"});
    EXPECT_EQ(siteFiles(), gallery);
    EXPECT_FALSE(isFolder(path("site/skins")));
}

TEST_F(Sites, TouchNoFileOfTheAuthors) {
    ok(play({"--skin", "pixel", "--skin", "print"}));
    write("site/skins/2/atlas.png", "repainted");
    write("site/skins/7/atlas.json", read("site/skins/1/atlas.json"));
    ok({"render", "a.sok", "-o", "site/levels/1.png"});
    ok(play());
    EXPECT_THAT(siteFiles(),
                testing::UnorderedElementsAreArray(
                    oneSkin + QStringList{"skins/2/atlas.png", "skins/7/atlas.json", "levels/1.png"}));

    write("site/sknkit.css", "mine");
    const QByteArray page = read("site/index.html");
    EXPECT_THAT(sknkit(play({"--skin", "print"})).err, HasText("sknkit.css"));
    EXPECT_EQ(read("site/sknkit.css") + read("site/index.html"), "mine" + page);
    ok(play({"--force"}));
    EXPECT_NE(read("site/sknkit.css"), "mine");
}

TEST_F(Sites, AreNotWrittenOnceStopped) {
    const std::vector skins{skinAt("pixel"), skinAt("print")};
    std::stop_source stop;
    Diagnostics warnings;
    const auto errors = writeSite(levelsAt("starter"), skins, {path("site")}, warnings, stop.get_token(),
                                  [&](qsizetype, qsizetype) { stop.request_stop(); });
    EXPECT_THAT(codesOf(errors), testing::ElementsAre("cancelled"));
    EXPECT_FALSE(pathExists(path("site")));
}

TEST_F(Sites, OnlyAPlayableOneTakesSeveralSkins) {
    const Outcome outcome = sknkit({"gallery", "a.sok", "-o", "site", "--skin", "pixel", "--skin", "print"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasText("--play"));
}

} // namespace
} // namespace skn::test
