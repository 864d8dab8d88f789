#include "export/animation/frames.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QStandardPaths>
#include <QXmlStreamReader>

namespace skn::test {
namespace {

class Exporting : public WithProgram {
protected:
    /// Decodes with Pillow into frames/, and returns each frame's duration.
    std::vector<int> decodeAnimation(const QString& name) const {
        const Outcome decoded = run(python, {sourcePath("tests/export/decode_animation.py"), name, "frames"});
        EXPECT_EQ(decoded.json()["loop"], 0) << decoded.err.toStdString();
        std::vector<int> durations;
        for (const auto& duration : decoded.json()["durations"].toArray())
            durations.push_back(duration.toInt());
        return durations;
    }

    QImage still(const QString& skin, const QString& moves) const {
        ok({"render", "starter", "--skin", skin, "--tile", "16", "--moves", moves, "-o", "still.png"});
        return image("still.png");
    }
};

TEST_F(Exporting, AnAnimationCanLeaveTheOutsideSeeThrough) {
    // With a see-through floor, the man must not leave a trail either.
    Skin skin = flatSkin({Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall});
    skin.assign(Slot::Floor, flatImage(0));
    skin.assign(Slot::Outside, flatImage(0xFF101010));
    write("glass.skn", sknFileOf(skin).bytes());
    write("a.xsb", " ######\n##@$ .#\n#######\n");
    for (const char* name : {"a.gif", "a.apng"}) {
        ok({"animate", "a.xsb", "--skin", "glass.skn", "--moves", "RR", "--background", "none", "-o", name});
        ASSERT_EQ(decodeAnimation(name).size(), 9U);
        for (const auto& [frame, moves] :
             {std::pair("frames/0.png", ""), {"frames/4.png", "R"}, {"frames/8.png", "RR"}}) {
            ok({"render", "a.xsb", "--skin", "glass.skn", "--moves", moves, "--background", "none", "-o",
                "still.png"});
            EXPECT_EQ(largestGap(image(frame), image("still.png")), 0) << name << frame;
            EXPECT_EQ(qAlpha(image(frame).pixel(0, 0)), 0);
        }
        QDir(path("frames")).removeRecursively();
    }
}

TEST_F(Exporting, AGalleryShowsNotesAndUnreadLevelsAsText) {
    write("a.slc",
          "<SokobanLevels><Title>T</Title><Description>Free &lt;b&gt;to share</Description><LevelCollection>"
          "<Level Id='A'><L>#####</L><L>#@$.#</L><L>#####</L></Level><Level "
          "Id='B'><L>#x#</L></Level></LevelCollection></SokobanLevels>");
    ok({"gallery", "a.slc", "-o", "site"});
    EXPECT_THAT(read("site/index.html"),
                testing::AllOf(HasText("Free &lt;b&gt;to share"), HasText("Cannot be played")));
    EXPECT_EQ(names("site/levels"), QStringList("1.png"));
    EXPECT_EQ(sknkit({"render", "a.slc", "-o", "out/{n}.png"}).status, 1);
    EXPECT_EQ(names("out"), QStringList("1.png"));
}

TEST_F(Exporting, AnApngIsLosslessAndGlides) {
    ok({"animate", "starter", "--tile", "16", "--moves", "uRl", "-o", "a.apng"});
    const std::vector<int> durations = decodeAnimation("a.apng");
    ASSERT_EQ(durations.size(), 13U);
    EXPECT_EQ(image("frames/0.png"), still("warehouse", ""));
    EXPECT_EQ(image("frames/12.png"), still("warehouse", "uRl"));
    const Replay played = replay(levelsAt("starter").levels[0].board, "uRl");
    EXPECT_EQ(image("frames/10.png"),
              drawn({played.end, {}, Glide{played.moves.back(), 0.5}}, skinAt("warehouse"), 16));
    EXPECT_NEAR(durations[5], 31, 1);
    EXPECT_GT(durations.back(), 1000);
}

TEST_F(Exporting, AGifOfFewColoursIsExact) {
    ok({"animate", "starter", "--skin", "pixel", "--steps", "1", "--speed", "4", "-o", "a.gif"});
    const std::string solution = levelsAt("starter").levels[0].firstSolution()->lurd;
    const std::vector<int> durations = decodeAnimation("a.gif");
    ASSERT_EQ(durations.size(), solution.size() + 1);
    EXPECT_EQ(durations[1], 250);
    for (const std::size_t moves : {std::size_t{2}, solution.size()})
        EXPECT_EQ(image(qformat("frames/{}.png", moves)),
                  still("pixel", QString::fromStdString(solution.substr(0, moves))));
}

TEST_F(Exporting, AGifOfManyColoursIsCloseAndDoesNotFlicker) {
    EXPECT_THAT(ok({"animate", "starter", "--level", "1", "--tile", "16", "--moves", "udud", "--speed", "20",
                    "-o", "a.gif"})
                    .err,
                HasText("--steps 2"));
    EXPECT_THAT(decodeAnimation("a.gif"), testing::AllOf(testing::SizeIs(9), testing::Each(testing::Ge(20))));
    EXPECT_EQ(image("frames/4.png"), image("frames/8.png"));
    EXPECT_LE(largestGap(image("frames/8.png"), still("warehouse", "udud")), 32);
}

TEST_F(Exporting, FramesHoldOnlyWhatChanged) {
    const Board board = levelsAt("starter").levels[0].board;
    const TileSet tiles(skinAt("pixel"), {16, 16});
    const Moves moves = replay(board, "RR").moves;
    std::vector<QSize> sizes;
    forEachFrame({board, moves, tiles, Pace()},
                 [&](const Frame& frame) { sizes.push_back(frame.image.size()); }, {});
    ASSERT_EQ(sizes.size(), 9U);
    for (const QSize size : std::span(sizes).subspan(1))
        EXPECT_TRUE(size.width() <= 36 && size.height() <= 16);
}

TEST_F(Exporting, AnIllegalMoveIsAnErrorWithItsNumber) {
    const Outcome outcome = sknkit({"animate", "starter", "--moves", "uuu", "-o", "a.gif"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasText("move 2"));
    EXPECT_TRUE(names({}).isEmpty());
}

TEST_F(Exporting, AnSvgEmbedsEachTileOnceAndEscapesItsTitle) {
    write("a.sok", "#####\n#@$.#\n#####\nTitle: </title><script>&\x01");
    ok({"render", "a.sok", "--skin", sourcePath("examples/skins/embedded.skn"), "-o", "a.svg"});
    QXmlStreamReader xml(read("a.svg"));
    QStringList elements;
    QString title;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            elements << xml.name().toString();
        if (xml.isStartElement() && xml.name() == u"title")
            title = xml.readElementText();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(title, "</title><script>& ");
    EXPECT_EQ(elements.count("image"), 5);
    EXPECT_GE(elements.count("use"), 18);
}

TEST_F(Exporting, AnSvgLooksLikeThePngInAnotherRenderer) {
    if (QStandardPaths::findExecutable("rsvg-convert").isEmpty())
        GTEST_SKIP() << "rsvg-convert is not installed";
    for (const char* name : {"a.svg", "ours.png"})
        ok({"render", dataPath("faults/wall-joins.xsb"), "--tile", "21", "--margin", "1", "-o", name});
    ASSERT_EQ(run("rsvg-convert", {"a.svg", "-o", "theirs.png"}).status, 0);
    EXPECT_LE(largestGap(image("theirs.png"), image("ours.png")), 2);
}

TEST_F(Exporting, AGalleryIsSelfContainedAndKeepsTextAsText) {
    write("a.sok", "Title: <b>Set</b>\n\n#####\n#@$.#\n#####\nTitle: \"><script>alert(1)</script>\nAuthor: "
                   "<i>\n\nSolution\nR\n\nTwo\n\n#####\n#.$@#\n#####");
    write("s.skn", must(readFile(sourcePath("examples/skins/embedded.skn")))
                       .replace("[DESCRIPTION]", "[DESCRIPTION]\r\nUrl = javascript:alert(1)"));
    ok({"gallery", "a.sok", "--skin", "s.skn", "-o", "site"});
    const QString page = read("site/index.html");
    for (const char* absent : {"<b>", "<i>", "<script>alert", "javascript:", "http:", "https:"})
        EXPECT_FALSE(page.contains(absent)) << absent;
    EXPECT_THAT(page, testing::AllOf(HasText("&quot;&gt;&lt;script&gt;"), HasText("#.$@#"),
                                     HasText("The SknKit authors")));
    EXPECT_EQ(page.count("loading=\"lazy\""), 3);
    EXPECT_EQ(names("site/levels") + names("site/solutions"), (QStringList{"1.png", "2.png", "1.gif"}));
}

TEST_F(Exporting, AGalleryWhosePicturesDoNotFitOnTheDiskKeepsItsPage) {
    write("a.sok", "#####\n#@$.#\n#####");
    write("site/index.html", "earlier");
    EXPECT_EQ(shell("ulimit -f 20; \"$0\" gallery a.sok --tile 96 -o site").status, 1);
    EXPECT_EQ(read("site/index.html"), "earlier");
}

TEST_F(Exporting, TiledDrawsOurMapAsWeDo) {
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    Skin skin = flatSkin({allSlots.begin(), allSlots.end()});
    skin.wallTopOffset = {3, 5};
    const QString level = dataPath("faults/wall-joins.xsb");
    // Tiled blends without premultiplied alpha, so a soft edge may round the other way.
    for (const auto& [source, rounding] : {std::pair(write("flat.skn", sknFileOf(skin).bytes()), 0),
                                           {sourcePath("examples/skins/embedded.skn"), 1}}) {
        ok({"convert", source, "-o", "out/set.tsx", "--levels", level});
        ok({"render", level, "--skin", source, "-o", "ours.png"});
        ASSERT_EQ(
            shell("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing out/set.tmx theirs.png").status, 0);
        EXPECT_LE(largestGap(image("theirs.png").copy(image("ours.png").rect()), image("ours.png")), rounding)
            << source.toStdString();
        EXPECT_THAT(read("out/set.tsx"), HasText(R"(<wangtile tileid="6" wangid="2,0,1,0,1,0,2,0"/>)"));
    }
}

} // namespace
} // namespace skn::test
