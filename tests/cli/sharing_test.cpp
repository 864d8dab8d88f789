#include "authoring/sample_board.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

using Sharing = WithProgram;

TEST_F(Sharing, ABmpSheetHas24BitsAndLooksAsThePngDoes) {
    EXPECT_THAT(ok({"convert", "pixel", "--tile", "32", "-o", "sheet.bmp"}).err,
                HasText("cannot hold see-through pixels"));
    EXPECT_TRUE(read("sheet.bmp").startsWith("BM"));
    EXPECT_EQ(read("sheet.bmp")[28], 24);
    ok({"convert", "pixel", "--tile", "32", "-o", "sheet.png"});
    const Skin flat = skinAt(path("sheet.bmp"));
    EXPECT_EQ(flat.description.title, "Pixel");
    // Only the outer side of the outer walls may differ.
    const auto inside = [](const Skin& skin) {
        return drawn({sampleBoard()}, skin).copy(32, 32, 11 * 32, 6 * 32);
    };
    EXPECT_LE(largestGap(inside(flat), inside(skinAt(path("sheet.png")))), 1);
    EXPECT_THAT(ok({"convert", "sheet.bmp", "-o", "again.bmp"}).err, testing::Not(HasText("see-through")));
}

TEST_F(Sharing, AZipHoldsTheSkinAPreviewAndItsCreditAndRepeats) {
    ok({"convert", "pixel", "-o", "gift.zip"});
    const QByteArray bytes = read("gift.zip");
    const SharedTree zip = must(openZip("gift.zip", bytes));
    EXPECT_EQ(zip->namesIn("gift.zip"), (QStringList{"gift-credits.txt", "gift-preview.png", "gift.skn"}));
    EXPECT_EQ(must(zip->read("gift.zip/gift-credits.txt")), "Pixel\r\nThe SknKit authors, MIT licence\r\n");
    EXPECT_EQ(must(decodeImage(must(zip->read("gift.zip/gift-preview.png")), {})).size(), QSize(832, 576));
    EXPECT_TRUE(sameArt(skinAt(path("gift.zip")), skinAt("pixel")));
    ok({"convert", "pixel", "-o", "later/gift.zip"});
    EXPECT_EQ(read("later/gift.zip"), bytes);
    EXPECT_EQ(bytes.mid(10, 4), QByteArray::fromHex("00002100")) << "a fixed time and date";
}

TEST_F(Sharing, AZipOpensAgainInEachFormatThatItCanHold) {
    for (const char* format : {"common", "jsoko"}) {
        ok({"convert", "print", "--to", format, "-o", "é.zip", "--force"});
        EXPECT_EQ(ok({"info", "é.zip", "--json"}).json()["format"], format);
    }
    EXPECT_EQ(sknkit({"convert", "print", "--to", "atlas", "-o", "atlas.zip"}).status, 2);
    EXPECT_EQ(sknkit({"pack", "print", "-o", "packed.zip"}).status, 2);
    EXPECT_FALSE(pathExists(path("atlas.zip")) || pathExists(path("packed.zip")));
}

TEST_F(Sharing, AZipThatIsReadIsNeverReplaced) {
    ok({"convert", "pixel", "-o", "gift.zip"});
    const QByteArray bytes = read("gift.zip");
    for (const char* source : {"gift.zip", "gift.zip/gift.skn"})
        EXPECT_THAT(sknkit({"convert", source, "--tile", "8", "-o", "gift.zip", "--force"}).err,
                    HasText("never overwritten"));
    EXPECT_EQ(read("gift.zip"), bytes);
}

} // namespace
} // namespace skn::test
