#include "formats/skin_files.hpp"
#include "skin/pixels.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

using SkinFiles = WithProgram;

TEST_F(SkinFiles, AJpegIsReadUpright) {
    const Skin upright = skinAt(dataPath("faults/skin-flat.png"));
    const Skin turned = skinAt(dataPath("faults/skin-exif-180.jpg"));
    for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man})
        EXPECT_LE(colourGap(turned.imageOf(slot).pixel(8, 8), upright.imageOf(slot).pixel(8, 8)), 12)
            << keyOf(slot);
}

TEST_F(SkinFiles, AJpegOnItsSideSwapsWidthAndHeight) {
    run(python, {"-c", "from PIL import Image\ne = Image.Exif(); e[274] = 6\nImage.new('RGB', (8, "
                       "24)).save('a.jpg', exif=e)"});
    EXPECT_EQ(must(readImage(path("a.jpg"))).size(), QSize(24, 8));
}

TEST(SknTitle, KeepsQuotesThatAreNoPair) {
    for (const auto& [written, meant] : {std::pair(R"("A" and "B")", R"("A" and "B")"),
                                         {R"("A")", "A"},
                                         {R"("The "Best" Skin")", R"(The "Best" Skin)"},
                                         {R"(""A" and "B"")", R"("A" and "B")"}}) {
        SknText text("[DESCRIPTION]\nTitle = " + QByteArray(written));
        EXPECT_EQ(text.value(keys::title), meant);
        text.set(keys::copyright, meant);
        EXPECT_EQ(text.value(keys::copyright), meant);
    }
}

TEST_F(SkinFiles, CommentsAndUnknownKeysSurviveATileFolder) {
    write("a.skn", "; on top\r\n" + sknFileOf(skinAt("pixel"))
                                        .bytes()
                                        .replace("Floor = 0", "; ground\r\nShine = 3\r\nFloor = 0 ; stone"));
    ok({"unpack", "a.skn", "--tiles", "-o", "tiles"});
    ok({"build", "tiles", "-o", "b.skn"});
    for (const char* name : {"tiles/skin.ini", "b.skn"})
        EXPECT_THAT(read(name), testing::AllOf(HasText("; on top"), HasText("; ground"), HasText("; stone"),
                                               HasText("Shine = 3")));
    EXPECT_TRUE(sameArt(skinAt(path("b.skn")), skinAt("pixel")));
}

TEST_F(SkinFiles, InstallingWithAGridLosesNothing) {
    std::vector<QImage> tiles;
    tiles.reserve(24);
    for (int index = 0; index < 24; ++index) {
        tiles.push_back(flatImage(qRgb(10 * index, 0, 0), {12, 8}));
        tiles.back().setPixel(0, 0, 0xFFFFFFFF);
    }
    write("wide.png", encodePng(sheetOf(tiles, 4)));
    ok({"skins", "install", "wide.png", "--grid", "4x6"});
    const Skin installed = skinAt("wide");
    EXPECT_EQ(installed.imageOf(Slot::Man), tiles[1]);
    EXPECT_EQ(installed.imageOf(slotNamed("Man_Down")), tiles[18]);
}

TEST_F(SkinFiles, APictureIsListedUnlessASkinUsesIt) {
    write("art.skn", sknFileOf(skinAt("pixel")).bytes());
    write("art-sheet.png", must(readFile(dataPath("faults/skin-flat.png"))));
    ok({"skins", "install", "art.skn"});
    ok({"skins", "install", "art-sheet.png"});
    ok({"unpack", "print", "-o", ".data/sknkit/skins/loose.skn"});
    const QString list = ok({"skins"}).out;
    EXPECT_THAT(list, HasText("art-sheet "));
    EXPECT_EQ(list.count("loose"), 1);
}

TEST_F(SkinFiles, ANameThatIsNotUtf8Opens) {
    ok({"unpack", "pixel", "-o", "dir/a.skn"});
    write("dir/a.xsb", "5#|#@$.#|5#");
    const Outcome outcome =
        shell(R"(e=$(printf 'caf\351'); mv dir $e; mv $e/a.skn $e/$e.skn; mv $e/a.xsb $e/$e.xsb
        "$0" render $e/$e.xsb --skin $e/$e.skn -o a.png && "$0" check $e/$e.skn; status=$?; rm -r $e; exit $status)");
    EXPECT_EQ(outcome.status, 0) << outcome.err.toStdString();
    EXPECT_THAT(outcome.out, HasText(R"(caf\xE9.skn: ok)"));
    EXPECT_EQ(image("a.png"), drawn({boardOf("#####|#@$.#|#####")}, skinAt("pixel")));
}

TEST_F(SkinFiles, AnArchiveIsNotTakenForTheSkinInIt) {
    write("a.skn", sknFileOf(skinAt("pixel")).bytes());
    run("tar", {"cf", "b.skn", "a.skn"});
    EXPECT_THAT(sknkit({"check", "b.skn"}).err, HasText("[not-a-skin]"));
}

TEST_F(SkinFiles, WebpHasALimitOfItsOwn) {
    write("big.sok", "100#|98(#98-#|)#@$.95-#|100#");
    EXPECT_THAT(sknkit({"render", "big.sok", "-o", "a.webp"}).err,
                testing::AllOf(HasText("64 megapixels"), HasText("--tile 79 fits")));
}

TEST(LibraryMessages, NameNoOption) {
    const Diagnostic refusal = chooseTileSize(skinAt("pixel"), 5000).error();
    EXPECT_THAT(refusal.message, testing::Not(HasText("--")));
    EXPECT_EQ(refusal.fittingTileWidth, 2048);
}

} // namespace
} // namespace skn::test
