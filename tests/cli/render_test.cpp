#include "formats/skin_files.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

using Rendering = WithProgram;

TEST_F(Rendering, DrawsTheFirstLevelInTheDefaultSkin) {
    const Outcome outcome = ok({"render", "starter", "-o", "新しい folder/level.png"});
    EXPECT_THAT(outcome.err, HasText("30 levels"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(image("新しい folder/level.png"),
              drawn({levelsAt("starter").levels[0].board}, skinAt("warehouse")));
}

TEST_F(Rendering, WritesEveryType) {
    const QImage expected = drawn({levelsAt("starter").levels[0].board}, skinAt("print"));
    for (const auto& [name, gap] : {std::pair("a.webp", 0), {"a.BMP", 0}, {"a.jpg", 40}}) {
        ok({"render", "starter", "--skin", "print", "-o", name});
        EXPECT_LE(largestGap(image(name), expected), gap) << name;
    }
}

TEST_F(Rendering, WorksInAPipe) {
    const Outcome outcome =
        sknkit({"render", "-", "--skin", "pixel", "--margin", "2", "--background", "none", "-o", "-"},
               "5#|#@$.#|5#");
    const QImage picture = QImage::fromData(outcome.out, "png");
    EXPECT_EQ(picture.size(), QSize(9 * 16, 7 * 16));
    EXPECT_EQ(qAlpha(picture.pixel(31, 40)), 0);
    EXPECT_EQ(qAlpha(picture.pixel(56, 56)), 255);
}

TEST_F(Rendering, MovesLeaveTheManInHisLastPose) {
    write("flat.skn", sknFileOf(flatSkin({allSlots.begin(), allSlots.end()})).bytes());
    ok({"render", dataPath("faults/player-on-goal.xsb"), "--skin", "flat.skn", "--moves", "d2rul", "-o",
        "a.png"});
    EXPECT_EQ(image("a.png").pixel(20, 12), colourOf(slotNamed("Push_Left")));
    EXPECT_EQ(image("a.png").pixel(12, 12), colourOf(Slot::PackGoal));
}

TEST_F(Rendering, IsTheSameForAnyJobsAndCompression) {
    const QStringList common{"render", "starter", "--level", "1,4,9-10", "--tile", "20"};
    ok(common + QStringList{"--jobs", "1", "-o", "one/{n:3}.png"});
    ok(common + QStringList{"--jobs", "3", "-o", "three/{n:3}.png"});
    ok(common + QStringList{"--compression", "small", "-o", "small/{n:3}.png"});
    ASSERT_EQ(names("one"), (QStringList{"001.png", "004.png", "009.png", "010.png"}));
    for (const QString& name : names("one")) {
        EXPECT_EQ(read("three/" + name), read("one/" + name));
        EXPECT_EQ(image("small/" + name), image("one/" + name));
        EXPECT_LT(read("small/" + name).size(), read("one/" + name).size());
    }
}

TEST_F(Rendering, TilesTallerThanABandKeepTheirPixels) {
    const QByteArray wall = QByteArray(100, '#') + '\n';
    write("big.xsb", wall + ("#" + QByteArray(98, ' ') + "#\n").repeated(8) + "#@$.#" + wall.sliced(5));
    ok({"render", "big.xsb", "--skin", "pixel", "--tile", "160", "-o", "big.png"});

    EXPECT_EQ(image("big.png"), drawn({levelsAt(path("big.xsb")).levels[0].board}, skinAt("pixel"), 160));
}

TEST_F(Rendering, TitlesNeverCollideOrLeaveTheFolder) {
    QByteArray levels;
    for (const char* title : {"Room", "room", "Room-2", "../../up", "{n}"})
        levels += QByteArray("#####\n#@$.#\n#####\nTitle: ") + title + "\n\n";
    write("a.sok", levels);
    ok({"render", "a.sok", "--tile", "4", "-o", "out/{title}.png"});
    EXPECT_THAT(names("out"), testing::UnorderedElementsAre("Room.png", "room-2.png", "Room-2-3.png",
                                                            "_.._up.png", "{n}.png"));
}

TEST_F(Rendering, OneBadLevelDoesNotStopTheRest) {
    write("a.sok", "#####\n#@$.#\n#####\n\n1000#|#@$.#|5#\n\n#####\n#.$@#\n#####");
    const Outcome outcome = sknkit({"render", "a.sok", "--tile", "40", "-o", "out/{n}.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(HasText("a.sok:5: error:"), HasText("--tile 32 fits")));
    EXPECT_EQ(names("out"), (QStringList{"1.png", "3.png"}));
}

TEST_F(Rendering, BadInputLeavesAnEarlierOutput) {
    write("a.png", "earlier");
    const QString skin = dataPath("conformance/skn/index-past-strip.skn");
    const Outcome outcome = sknkit({"render", "starter", "--level", "1", "--skin", skin, "-o", "a.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(outcome.err.startsWith(skin + ":7: error: Goal"));
    EXPECT_EQ(sknkit({"render", "starter", "--level", "31", "-o", "a.png"}).status, 1);
    EXPECT_EQ(read("a.png"), "earlier");
}

TEST_F(Rendering, AFieldNeverOverwritesAnInput) {
    const QByteArray sheet = must(readFile(dataPath("faults/skin-flat.png")));
    write("1.png", sheet);
    EXPECT_EQ(sknkit({"render", "starter", "--level", "1-2", "--skin", "1.png", "-o", "{n}.png"}).status, 1);
    EXPECT_EQ(read("1.png"), sheet);
}

TEST_F(Rendering, EqualsTheReferenceOnTheClassicLevels) {
    SKIP_WITHOUT_SHARED_FILES();
    const QString skin = sharedPath("skins/skn/Classic.skn");
    const QString levels = sharedPath("levels/xsokoban-90.xsb");
    ASSERT_EQ(run(python, {sharedPath("reference/render.py"), skin, levels, "theirs"}).status, 0);
    ok({"render", levels, "--skin", skin, "-o", "ours/{n}.png"});
    ASSERT_EQ(names("ours").size(), 90);
    for (const QString& name : names("theirs"))
        EXPECT_EQ(image("ours/" + name), image("theirs/" + name)) << name.toStdString();
}

} // namespace
} // namespace skn::test
