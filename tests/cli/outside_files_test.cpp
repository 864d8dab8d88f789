#include "support/program.hpp"
#include "support/skins.hpp"

#include <sknkit/skin.hpp>

namespace skn::test {
namespace {

/// A stranger's skin that names a photo of the user's.
class OutsideFiles : public WithProgram {
protected:
    OutsideFiles() {
        for (const QString name : {"Downloads/skin/s.skn", "Downloads/skin/s.png", "Pictures/me.jpg"})
            write(name, must(readFile(dataPath("work/outside/" + name))));
        write("one.xsb", "5#|#@$.#|5#");
    }

    void expectOnlyWhenAllowed(const QString& line) const {
        SCOPED_TRACE(line.toStdString());
        const Outcome outcome = sknkit(line.split(' '));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::AllOf(HasText("me.jpg"), HasText("--allow-outside")));
        EXPECT_FALSE(pathExists(path("out")) || pathExists(path(".data/sknkit/skins")));
        ok(line.split(' ') << "--allow-outside");
        QDir(path("out")).removeRecursively();
        QDir(path(".data")).removeRecursively();
    }

    const QString skin = "Downloads/skin/s.skn";
};

TEST_F(OutsideFiles, AreDrawn) {
    ok({"render", "one.xsb", "--skin", skin, "--margin", "1", "-o", "a.png"});
    EXPECT_EQ(image("a.png").pixel(0, 0), must(readImage(path("Pictures/me.jpg"))).pixel(0, 0));
    EXPECT_THAT(ok({"check", skin}).err, testing::AllOf(HasText("me.jpg"), testing::Not(HasText("pack"))));
}

TEST_F(OutsideFiles, AreCopiedOnlyWhenAllowed) {
    ok({"unpack", "pixel", "--tiles", "-o", "tiles"});
    for (const QString line :
         {"pack %1 -o out/a.skn", "unpack %1 -o out/a.skn", "unpack %1 --tiles -o out",
          "convert %1 -o out/a.json", "convert %1 -o out/a.skn", "skins install %1",
          "gallery one.xsb --skin %1 -o out", "gallery one.xsb --play --skin pixel --skin %1 -o out",
          "render one.xsb --skin %1 -o out/a.svg", "build tiles --base %1 -o out/a.skn"})
        expectOnlyWhenAllowed(line.arg(skin));
}

TEST_F(OutsideFiles, AnAtlasCannotFetchThemEither) {
    write("Downloads/a.xml", R"(<TextureAtlas imagePath="../Pictures/me.jpg">
        <SubTexture name="floor" x="0" y="0" width="8" height="8"/></TextureAtlas>)");
    expectOnlyWhenAllowed("build Downloads/a.xml --base pixel -o out/a.skn");
    expectOnlyWhenAllowed("cells Downloads/a.xml -o out/a.png");
}

TEST_F(OutsideFiles, NorCanALink) {
    if (onWindows)
        GTEST_SKIP() << "a link needs rights there";
    write(skin, read(skin).replace("../../Pictures/me.jpg", "sky.jpg"));
    ASSERT_TRUE(QFile::link("../../Pictures/me.jpg", path("Downloads/skin/sky.jpg")));
    expectOnlyWhenAllowed("pack " + skin + " -o out/a.skn");
    // A link that leads to the whole folder takes nothing out of it.
    ASSERT_TRUE(QFile::link(sourcePath("examples/skins"), path("linked")));
    ok({"pack", "linked/external.skn", "-o", "a.skn"});
}

TEST_F(OutsideFiles, TheLibrarySavesThemOnlyWhenAllowed) {
    sknkit::Skin loaded = sknkit::Skin::load(path(skin)).value();
    EXPECT_TRUE(loaded.setText(sknkit::Skin::Field::Title, "Mine"));
    EXPECT_EQ(loaded.save(path("out/a.skn")).error().code, "outside-file");
    EXPECT_TRUE(loaded.save(path(skin))) << "in place, nothing is copied";
    EXPECT_EQ(names("Downloads/skin"), (QStringList{"s.png", "s.skn"}));
    EXPECT_TRUE(loaded.save(path("out/a.skn"), sknkit::Skin::OutsideImages::Copy));
    EXPECT_EQ(read("out/a-background.jpg"), read("Pictures/me.jpg"));
    EXPECT_EQ(sknkit::Skin::load()->save(path("x.json")).error().code, "usage");
}

} // namespace
} // namespace skn::test
