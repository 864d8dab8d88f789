#include "skin/pixels.hpp"
#include "sokoban/orientation.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"
#include "vision/capture.hpp"

#include <QBuffer>

namespace skn::test {
namespace {

constexpr const char* capturedRows = "  ######|###    #|# $ #$ #|# .*  .#|##@ ####| ####";

/// The board in 16 px tiles, at an odd place in a window with a title bar.
QImage screenshotOf(const Board& board, const char* skin = "pixel") {
    const QImage picture = drawn({board}, skinAt(skin), 16);
    QImage window = flatImage(0xffc8c8cd, picture.size() + QSize(23, 30));
    const QImage bar = flatImage(0xff1e3c8c, {window.width(), 9});
    paste(window, {}, bar, bar.rect());
    paste(window, {13, 19}, picture, picture.rect());
    return window;
}

Result<Skin> capturedFrom(const QImage& screenshot, const Board& board) {
    Diagnostics diagnostics;
    return captureSkin(screenshot, board, {"shot.png"}, diagnostics);
}

TEST(CaptureTest, GivesTheBoardsPixelsBack) {
    const Board board = boardOf(capturedRows);
    const Skin skin = must(capturedFrom(screenshotOf(board), board));
    EXPECT_EQ(largestGap(drawn({board}, skin), drawn({board}, skinAt("pixel"), 16)), 0);
}

TEST(CaptureTest, UndoesAWholeEnlargement) {
    const Board board = boardOf(capturedRows);
    const QImage shot = screenshotOf(board);
    const Skin skin = must(capturedFrom(shot.scaled(shot.size() * 3), board));
    EXPECT_EQ(largestGap(drawn({board}, skin), drawn({board}, skinAt("pixel"), 16)), 0);
}

TEST(CaptureTest, FindsTheBoardInASmoothlyEnlargedJpeg) {
    const Board board = boardOf(capturedRows);
    const QImage shot = screenshotOf(board, "warehouse");
    QBuffer jpeg;
    ASSERT_TRUE(shot.scaled(shot.size() * 1.7, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .save(&jpeg, "jpg", 80));
    EXPECT_EQ(must(capturedFrom(must(decodeImage(jpeg.data(), {})), board)).tileSize, QSize(27, 27));
}

TEST(CaptureTest, ComposesAndNamesWhatIsNotShown) {
    const std::vector<std::pair<const char*, QStringList>> cases{
        {"#######|#     #|# $$@ #|# ..  #|#######", {"Pack_Goal", "Man_Goal"}},
        {"#######|#     #|# **@ #|#  *  #|#######", {"Goal", "Pack", "Man_Goal"}},
        {"#######|#     #|# $$+ #|# .*  #|#######", {"Man"}}};
    for (const auto& [rows, lacking] : cases) {
        const Board board = boardOf(rows);
        Diagnostics diagnostics;
        const Skin skin = must(captureSkin(screenshotOf(board), board, {}, diagnostics));
        QStringList composed;
        for (const Diagnostic& each : diagnostics.all())
            if (each.code == Code::ComposedTile && !each.place.key.startsWith("Wall"))
                composed << each.place.key;
        EXPECT_EQ(composed, lacking) << rows;
        EXPECT_GT(largestGap(skin.imageOf(Slot::Pack), skin.imageOf(Slot::PackGoal)), 30) << rows;
    }
}

TEST(CaptureTest, RefusesAPictureOfSomethingElse) {
    const Board board = boardOf(capturedRows);
    const Board boxMoved = boardOf("  ######|###  $ #|# $ #  #|# .*  .#|##@ ####| ####");
    for (const QImage& picture : {screenshotOf(boxMoved), screenshotOf(Orientation{2, false}.apply(board)),
                                  screenshotOf(Orientation{0, true}.apply(board)),
                                  flatImage(0xff336699, {150, 120}), flatImage(0xff336699)})
        EXPECT_EQ(errorCode(capturedFrom(picture, board)), "level-not-shown");
}

TEST(CaptureTest, ATinyLevelIsNotSeenInAnyThreeBlots) {
    const Board board = boardOf("#####|#@$.#|#####");
    QImage blots = flatImage(0xffffffff, {120, 80});
    for (const auto& [x, colour] : {std::pair{39, 0xffc02020}, {55, 0xff20a020}, {71, 0xff2020c0}})
        paste(blots, {x, 35}, flatImage(colour, {10, 10}), {0, 0, 10, 10});
    EXPECT_EQ(errorCode(capturedFrom(blots, board)), "level-not-shown");
    for (const char* skin : {"pixel", "warehouse"})
        EXPECT_EQ(must(capturedFrom(screenshotOf(board, skin), board)).tileSize, QSize(16, 16)) << skin;
}

class CaptureCommandTest : public WithProgram {};

TEST_F(CaptureCommandTest, WritesASkinOnlyForTheLevelShown) {
    write("shot.png", encodePng(screenshotOf(boardOf(capturedRows))));
    write("two.xsb", "######\n#@$ .#\n#$ . #\n######\n\n" + QByteArray(capturedRows).replace('|', '\n'));
    EXPECT_EQ(sknkit({"capture", "shot.png", "--levels", "two.xsb", "-o", "a.skn"}).status, 1);
    EXPECT_FALSE(pathExists(path("a.skn")));
    ok({"capture", "shot.png", "--levels", "two.xsb", "--level", "2", "--tile", "24", "--title", "Shot", "-o",
        "a.skn"});
    const Skin skin = skinAt(path("a.skn"));
    EXPECT_EQ(skin.tileSize, QSize(24, 24));
    EXPECT_EQ(skin.description.title, "Shot");
}

} // namespace
} // namespace skn::test
