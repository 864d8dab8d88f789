#include "authoring/screenshot.hpp"
#include "skin/pixels.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"
#include "vision/capture.hpp"

#include <QBuffer>
#include <QPainter>

namespace skn::test {
namespace {

constexpr const char* scannedRows = "  #######|###.    #|# $ #$# ##|#  *   . #|##@ #  $.#| #########";

/// At 21, 37 in a window with a title bar.
QImage windowAround(const QImage& picture) {
    QImage window = flatImage(0xffc8c8cd, picture.size() + QSize(60, 55));
    paste(window, {}, flatImage(0xff1e3c8c, {window.width(), 14}), {0, 0, window.width(), 14});
    paste(window, {21, 37}, picture, picture.rect());
    return window;
}

QImage asJpeg(const QImage& picture, QSizeF scale) {
    QBuffer jpeg;
    picture
        .scaled(qRound(picture.width() * scale.width()), qRound(picture.height() * scale.height()),
                Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&jpeg, "jpg", 80);
    return must(decodeImage(jpeg.data(), {}));
}

QImage shotOf(const char* rows, const char* skin = "warehouse") {
    return windowAround(drawn({boardOf(rows)}, skinAt(skin), 24));
}

TEST(Scanning, ReadsASmallJpegInAnUnknownSkin) {
    for (const char* skin : {"warehouse", "pixel", "print", "garden"}) {
        const Scan scan = must(scanPicture(asJpeg(shotOf(scannedRows, skin), {0.83, 0.83}), {}));
        EXPECT_EQ(scan.board.rows(), boardOf(scannedRows).rows()) << skin;
        EXPECT_NEAR(scan.grid.cell.width(), 24 * 0.83, 0.2) << skin;
        EXPECT_NEAR(scan.grid.origin.x(), 21 * 0.83, 2.5) << skin;
    }
}

TEST(Scanning, ReadsOblongCellsAndAManOnAGoal) {
    const char* underWay = "  #######|###     #|# $ #$# ##|#  *   + #|##  #  $.#|##.  #####| #####";
    EXPECT_EQ(must(scanPicture(asJpeg(shotOf(underWay), {1.1, 1.6}), {})).board.rows(),
              boardOf(underWay).rows());
}

TEST(Scanning, ReadsAChequeredFloor) {
    const Board board = boardOf(scannedRows);
    QImage picture = drawn({board}, skinAt("warehouse"), 24);
    QPainter painter(&picture);
    for (int y = 0; y < board.height(); ++y)
        for (int x = y % 2; x < board.width(); x += 2)
            if (board.isFree({x, y}) && !board.hasMan({x, y}))
                painter.fillRect(24 * x, 24 * y, 24, 24, QColor(0, 0, 0, 45));
    painter.end();
    EXPECT_EQ(must(scanPicture(windowAround(picture), {})).board.rows(), board.rows());
}

TEST(Scanning, SaysWhatItCannotKnowUnlessAKnownSkinSettlesIt) {
    // Boxes and goals could be swapped, and this skin's goal is the bolder of the two.
    const char* rows = "########|#      #|# $ .  #|#  @   #|# . $  #|#      #|########";
    Skin odd = skinAt("warehouse");
    const QImage box = odd.imageOf(Slot::Pack);
    odd.assign(Slot::Pack, odd.imageOf(Slot::Goal));
    odd.assign(Slot::Goal, box);
    const QImage picture = windowAround(drawn({boardOf(rows)}, odd, 24));
    const Scan unsure = must(scanPicture(picture, {}));
    EXPECT_EQ(unsure.doubts.size(), 4U);
    EXPECT_THAT(levelOf(unsure, {}).notes, HasText("Doubt: a box or a goal at (row, column) (3, "));
    EXPECT_EQ(withoutDoubts("Mine\n" + levelOf(unsure, {}).notes), "Mine");
    const Scan sure = must(scanPicture(picture, {}, [&] { return std::vector{skinAt("pixel"), odd}; }));
    EXPECT_TRUE(sure.isSure());
    EXPECT_EQ(sure.board.rows(), boardOf(rows).rows());
    EXPECT_FALSE(must(scanPicture(picture, {}, [] { return std::vector{skinAt("pixel")}; })).isSure());
}

TEST(Scanning, NamesTheSideOnWhichABoardIsCutOff) {
    const QImage whole = drawn({levelsAt("starter").levels[27].board}, skinAt("warehouse"), 24);
    const std::array<std::pair<QMargins, const char*>, 4> cuts{{{{60, 0, 0, 0}, "left"},
                                                                {{0, 60, 0, 0}, "top"},
                                                                {{0, 0, 60, 0}, "right"},
                                                                {{0, 0, 0, 60}, "bottom"}}};
    for (const auto& [margins, side] : cuts) {
        const Result<Scan> scan = scanPicture(whole.copy(whole.rect() - margins), {});
        ASSERT_EQ(errorCode(scan), "board-cut-off") << side;
        EXPECT_THAT(scan.error().message, HasText(side));
    }
}

TEST(Scanning, FindsNoBoardInOtherPictures) {
    QImage noise = flatImage(0xff000000, {300, 200});
    for (quint32 state = 1, at = 0; at < 300 * 200; ++at)
        noise.setPixel(at % 300, at / 300, (state = state * 1664525 + 1013904223) >> 8 | 0xff000000);
    for (const QImage& picture :
         {noise, flatImage(0xff336699, {150, 120}), flatImage(0xff336699, {1, 1}),
          flatImage(0xff336699, {3000, 2}), must(readImage(sourcePath("examples/skins/external.png"))),
          shotOf("######|#    #|#  @ #|#    #|######")})
        EXPECT_EQ(errorCode(scanPicture(picture, {})), "no-board") << picture.width();
}

TEST(RealScreenshots, GiveTheirLevels) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString name : {"dosbox-pusher-01", "festival-android-microban119", "sokobanscript-kenbri",
                               "sokoshell-xsokoban1"}) {
        const QImage picture = must(readImage(sharedPath("screenshots/" + name + ".png")));
        const Board board = levelsAt(sharedPath("screenshots/" + name + ".xsb")).levels[0].board;
        EXPECT_EQ(must(scanPicture(picture, {})).board.rows(), board.rows()) << name.toStdString();
        Diagnostics ignored;
        EXPECT_EQ(errorCode(captureSkin(picture, board, {}, ignored)), "") << name.toStdString();
    }
}

using ScanCommandTest = WithProgram;

TEST_F(ScanCommandTest, GivesTheLevelAndItsLook) {
    const Board board = boardOf(scannedRows);
    write("shot.png", encodePng(windowAround(drawn({board}, skinAt("pixel"), 16))));
    EXPECT_EQ(ok({"scan", "shot.png"}).out, QByteArray(scannedRows).replace('|', '\n') + '\n');
    const QJsonObject json = ok({"scan", "shot.png", "--json", "-o", "a.sok", "--skin-out", "a.skn"}).json();
    EXPECT_EQ(json["sure"], true);
    EXPECT_EQ(QRectF(json["x"].toDouble(), json["y"].toDouble(), json["cell_width"].toDouble(),
                     json["cell_height"].toDouble()),
              QRectF(21, 37, 16, 16));
    EXPECT_EQ(levelsAt(path("a.sok")).levels[0].board, board);
    EXPECT_EQ(largestGap(drawn({board}, skinAt(path("a.skn"))), drawn({board}, skinAt("pixel"), 16)), 0);
    ok({"capture", "shot.png", "-o", "b.skn", "--title", "a"});
    EXPECT_EQ(read("b.skn"), read("a.skn"));
}

TEST_F(ScanCommandTest, WritesNothingIfAnythingIsRefused) {
    write("plain.png", encodePng(flatImage(0xff336699, {150, 120})));
    write("shot.png", encodePng(shotOf(scannedRows)));
    write("mine.skn", "mine");
    EXPECT_THAT(sknkit({"scan", "plain.png", "-o", "a.sok"}).err, HasText("no Sokoban board"));
    EXPECT_EQ(sknkit({"scan", "shot.png", "-o", "a.sok", "--skin-out", "mine.skn"}).status, 1);
    EXPECT_EQ(sknkit({"scan", "shot.png", "-o", "shot.png"}).status, 2);
    EXPECT_EQ(names({}), (QStringList{"mine.skn", "plain.png", "shot.png"}));
}

} // namespace
} // namespace skn::test
