#include "skin/basic_walls.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

class Authoring : public WithProgram {
protected:
    void expectRoundTrips(const QString& source) {
        ok({"unpack", source, "-o", "open/a b.skn"});
        EXPECT_FALSE(read("open/a b.skn").contains("[IMAGE]"));
        ok({"pack", "open/a b.skn", "-o", "packed.skn"});
        EXPECT_EQ(read("packed.skn"), must(readFile(source)));
        ok({"unpack", source, "--tiles", "-o", "tiles"});
        EXPECT_EQ(ok({"build", "tiles", "-o", "built.skn"}).err, "");
        EXPECT_TRUE(sameArt(skinAt(path("built.skn")), skinAt(source)));
        EXPECT_EQ(skinAt(path("built.skn")).description, skinAt(source).description);
        ok({"check", "--strict", "built.skn"});
    }
};

TEST_F(Authoring, NewMakesAStrictSkinWithAGuideAndNeverOverwritesWork) {
    ok({"new", "my.skn", "--template", "full", "--tile", "24", "--title", "Mine", "--copyright", "Us"});
    ASSERT_EQ(names({}), (QStringList{"my-guide.png", "my.png", "my.skn"}));
    ok({"check", "--strict", "my.skn"});
    EXPECT_EQ(image("my.png").size(), QSize(42 * 24, 24));
    EXPECT_EQ(ok({"info", "my.skn", "--json"}).json()["title"], "Mine");
    write("my.png", "painted");
    EXPECT_EQ(sknkit({"new", "my.skn"}).status, 1);
    EXPECT_EQ(read("my.png"), "painted");
}

TEST_F(Authoring, ATemplatesPlaceholderCreditsNobody) {
    ok({"new", "my.skn"});
    EXPECT_THAT(read("my.skn"), HasText("Copyright = Your name"));
    EXPECT_EQ(sknkit({"check", "--strict", "my.skn"}).status, 1);
    EXPECT_THAT(ok({"check", "--json", "my.skn"}).out, HasText("no-copyright"));
    EXPECT_EQ(ok({"info", "my.skn", "--json"}).json()["copyright"], "");
    ok({"convert", "my.skn", "-o", "my.ini"});
    EXPECT_THAT(read("my.ini"), testing::Not(HasText("Your name")));
}

TEST_F(Authoring, OurSkinSurvivesBothRoundTrips) {
    expectRoundTrips(sourcePath("data/skins/warehouse.skn"));
}

TEST_F(Authoring, TheClassicSkinSurvivesBothRoundTrips) {
    SKIP_WITHOUT_SHARED_FILES();
    expectRoundTrips(sharedPath("skins/skn/Classic.skn"));
}

TEST_F(Authoring, BothFormsOfTheExampleAreOneSkin) {
    EXPECT_TRUE(sameArt(skinAt(sourcePath("examples/skins/external.skn")),
                        skinAt(sourcePath("examples/skins/embedded.skn"))));
}

TEST_F(Authoring, BuildMakesTwelveWallsAndNamesWhatItCannotPlace) {
    const Skin whole = templateSkin(Template::Connected, 16, "T");
    for (const char* key : {"Floor", "Goal", "Pack", "Man", "wall_0", "WALL_5", "Wall_A", "Wall_F"})
        write(qformat("tiles/{}.PNG", key), encodePng(whole.imageOf(slotNamed(key))));
    write("tiles/Flor.png", "");
    EXPECT_THAT(ok({"build", "tiles", "-o", "a.skn", "--title", "A\nB", "--copyright", "Us"}).err,
                HasText("tiles/Flor.png: warning"));
    const Skin built = skinAt(path("a.skn"));
    for (const WallMask mask : allWallMasks)
        EXPECT_EQ(built.imageOf(wallSlot(mask)), whole.imageOf(wallSlot(mask))) << mask.bits;
    EXPECT_EQ(built.tiles.size(), 20U);
    EXPECT_EQ(built.description.title, "A B");

    // What a tile folder gave before stays, whatever lies beside its keys.
    write("tiles/box_on_goal.png", encodePng(flatImage(0xFF000000)));
    write("tiles/old/Floor.png", encodePng(flatImage(0xFF000000)));
    EXPECT_THAT(ok({"build", "tiles", "-o", "b.skn"}).err,
                HasText("box_on_goal.png, Flor.png, old/Floor.png"));
    EXPECT_TRUE(sameArt(skinAt(path("b.skn")), built));
}

TEST_F(Authoring, NoImageIsOverwrittenByAccident) {
    const QByteArray sheet = must(readFile(dataPath("faults/skin-flat.png")));
    write("a.png", sheet);
    EXPECT_EQ(sknkit({"unpack", "a.png", "-o", "a.skn"}).status, 1);
    EXPECT_THAT(sknkit({"unpack", "pixel", "-o", "a.skn"}).err, HasText("a.png: error: this file exists"));
    EXPECT_EQ(sknkit({"pack", "pixel", "-o", "a.png"}).status, 2);
    EXPECT_EQ(read("a.png"), sheet);
}

TEST_F(Authoring, NoOutputReplacesTheStripThatItIsMadeFrom) {
    ok({"new", "my.skn"});
    const QByteArray strip = read("my.png");
    for (const char* command : {"convert", "preview", "render starter --skin", "animate starter --skin"}) {
        EXPECT_THAT(sknkit(QString(command).split(' ') << "my.skn"
                                                       << "-o"
                                                       << "my.png")
                        .err,
                    HasText("this is an input"));
        EXPECT_EQ(read("my.png"), strip) << command;
    }
}

TEST_F(Authoring, ConvertChoosesByExtensionScalesAndWarns) {
    EXPECT_THAT(ok({"convert", "warehouse", "--tile", "40", "-o", "a.png"}).err,
                HasText("cannot hold the background"));
    ok({"convert", "a.png", "-o", "folder/b.ini"});
    ok({"convert", "folder", "--to", "skn", "-o", "c.txt"});
    for (const auto& [name, format] : {std::pair("a.png", "common"), {"folder", "jsoko"}, {"c.txt", "skn"}}) {
        const QJsonObject info = ok({"info", "--json", name}).json();
        EXPECT_EQ(info["format"], format);
        EXPECT_EQ(info["tile_height"], 40);
        EXPECT_EQ(info["copyright"], "The SknKit authors, MIT licence");
    }
}

TEST_F(Authoring, PreviewDrawsLabelsWithoutADisplay) {
    const auto preview = [&](const QString& title) {
        write("a.skn", sknFileOf(templateSkin(Template::Simple, 16, title)).bytes());
        ok({"preview", "a.skn", "-o", "a.png"});
        return image("a.png");
    };
    EXPECT_NE(preview("One"), preview("Two"));
}

TEST_F(Authoring, CheckReportsAsJsonAndFailsOnlyAsAsked) {
    const QString warned = dataPath("conformance/skn/duplicate-key.skn");
    const QString broken = dataPath("conformance/skn/index-past-strip.skn");
    EXPECT_EQ(sknkit({"check", warned}).status, 0);
    EXPECT_EQ(sknkit({"check", "--strict", warned}).status, 1);
    const Outcome outcome = sknkit({"check", "--json", broken, "pixel", "missing.skn"});
    EXPECT_EQ(outcome.status, 1);
    const QJsonValue files = outcome.json()["files"];
    EXPECT_EQ(files[0]["path"], broken);
    EXPECT_EQ(files[0]["diagnostics"][0]["severity"], "error");
    EXPECT_EQ(files[0]["diagnostics"][0]["code"], "index-past-strip");
    EXPECT_EQ(files[0]["diagnostics"][0]["line"], 7);
    EXPECT_EQ(files[1]["diagnostics"], QJsonArray());
    EXPECT_EQ(files[2]["diagnostics"][0]["code"], "file-not-found");
}

TEST_F(Authoring, AnInstalledSkinWorksByNameAfterItsSourceIsGone) {
    ok({"new", "one/mine.skn", "--title", "First"});
    ok({"new", "two/mine.skn", "--title", "Second"});
    ok({"skins", "install", "one/mine.skn"});
    ok({"skins", "install", "two/mine.skn"});
    QDir(path("one")).removeRecursively();
    EXPECT_EQ(ok({"info", "mine", "--json"}).json()["title"], "First");
    QStringList listed;
    for (const auto& entry : ok({"skins", "--json"}).json()["skins"].toArray())
        listed << entry.toObject()["name"].toString();
    EXPECT_THAT(listed, testing::UnorderedElementsAre("warehouse", "pixel", "print", "slate", "garden",
                                                      "mine", "mine-2"));
}

} // namespace
} // namespace skn::test
