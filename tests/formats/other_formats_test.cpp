#include "authoring/sample_board.hpp"
#include "formats/common/settings_tile.hpp"
#include "formats/common/sheet_layout.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "support/skins.hpp"

#include <QPainter>
#include <QRegularExpression>

namespace skn::test {
namespace {

using testing::ElementsAre;

class OtherFormats : public InFolder {
protected:
    Skin through(const char* format, const Skin& skin) {
        const QString name = path(qformat("made.{}", formatNamed(format)->extension()));
        losses = {};
        must(writeFiles(must(skinFiles(skin, *formatNamed(format), name, losses)), {.force = true}));
        return skinAt(name);
    }

    /// A sheet in which every tile has its own colour, and a mark in its top left pixel.
    static QImage numberedSheet(QSize grid) {
        std::vector<QImage> tiles;
        for (int index = 0; index < grid.width() * grid.height(); ++index) {
            tiles.push_back(flatImage(colourAt(index % grid.width(), index / grid.width()), {32, 32}));
            tiles.back().setPixel(0, 0, 0xFFFFFFFF);
        }
        return sheetOf(tiles, grid.width());
    }

    static QRgb colourAt(int column, int row) { return qRgb(column * 20, row * 20, 1); }
    static void put(QImage& sheet, QPoint at, const QImage& tile) {
        paste(sheet, at * 32, tile, tile.rect());
    }
    Skin readSheet(const QImage& sheet) const {
        Diagnostics ignored;
        return must(loadDrawableSkin(write("sheet.png", encodePng(sheet)), {.isSheet = true}, ignored)).skin;
    }

    Diagnostics losses;
};

TEST(SheetGrid, IsTheFewestRowsOfSquareTiles) {
    EXPECT_EQ(must(sheet::guessGrid({200, 300}, {})), QSize(4, 6));
    EXPECT_EQ(must(sheet::guessGrid({350, 500}, {})), QSize(7, 10));
    EXPECT_EQ(must(sheet::guessGrid({256, 256}, {})), QSize(4, 4));
    EXPECT_EQ(must(sheet::guessGrid({312, 232}, {})), QSize(4, 4));
    EXPECT_EQ(must(sheet::guessGrid({164, 414}, {})), QSize(4, 6));
}

TEST(SheetGrid, ASheetOnePixelShortIsRefusedWithItsSize) {
    Diagnostics diagnostics;
    EXPECT_THAT(loadDrawableSkin(dataPath("faults/skin-63x64.png"), {}, diagnostics).error().message,
                testing::AllOf(HasText("63x64"), HasText("4x4")));
}

TEST_F(OtherFormats, SheetWallsAreMadeOfQuarters) {
    const Skin skin = readSheet(numberedSheet({4, 4}));
    const QImage corner = skin.imageOf(slotNamed("Wall_6"));
    EXPECT_THAT(
        (std::array{corner.pixel(8, 8), corner.pixel(24, 8), corner.pixel(8, 24), corner.pixel(24, 24)}),
        ElementsAre(colourAt(1, 3), colourAt(1, 2), colourAt(0, 3), colourAt(0, 2)));
    EXPECT_EQ(skin.imageOf(Slot::WallTop).pixel(16, 16), 0xFFFFFFFF)
        << "the cap's corner comes to the middle";
    EXPECT_EQ(skin.imageOf(Slot::Outside).pixel(8, 8), colourAt(3, 2));
}

TEST_F(OtherFormats, SheetRowsAreDirectionsOrFrames) {
    QImage sheet = numberedSheet({5, 8});
    const Skin animated = readSheet(sheet);
    EXPECT_EQ(animated.frames.at(Slot::Man).size(), 5U);
    EXPECT_FALSE(animated.indices[slotNamed("Man_Left")]);

    put(sheet, sheet::settings,
        makeSettingsTile({.description = {"Named"}, .directional = true, .trim = {1, 2, 3, 4}}, {32, 32})
            .value());
    const Skin directional = readSheet(sheet);
    EXPECT_EQ(directional.imageOf(slotNamed("Man_Left_Goal")).pixel(8, 8), colourAt(1, 5));
    EXPECT_EQ(directional.tiles[directional.frames.at(Slot::PackGoal)[2]].image.pixel(8, 8), colourAt(2, 7));
    EXPECT_FALSE(directional.frames.contains(Slot::Man));
    EXPECT_EQ(directional.trim, QMargins(1, 2, 3, 4));
    EXPECT_EQ(directional.description.title, "Named");
}

TEST_F(OtherFormats, ALoneUpwardManIsRotatedAndReplacesABlankOne) {
    QImage sheet = numberedSheet({4, 6});
    for (const int column : {1, 2, 3})
        put(sheet, {column, 4}, blankImage({32, 32}));
    put(sheet, {1, 0}, flatImage(0xFFFFFFFF, {32, 32}));
    const Skin skin = readSheet(sheet);
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Right")).pixel(31, 0), 0xFFFFFFFF);
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Left")).pixel(0, 31), 0xFFFFFFFF);
    EXPECT_EQ(skin.imageOf(Slot::Man).pixel(8, 8), colourAt(0, 4));
}

TEST_F(OtherFormats, TheOldWallLayoutIsRefusedByName) {
    QImage sheet = numberedSheet({4, 4});
    const QByteArray padded = "Old\r\nWall type=4x4\r\n" + QByteArray(5, '\0');
    for (int at = 0; at + 2 < padded.size(); at += 3)
        sheet.setPixel(97 + at / 3, 97, qRgb(padded[at + 2], padded[at + 1], padded[at]));
    Diagnostics diagnostics;
    EXPECT_EQ(errorCode(loadDrawableSkin(write("old.png", encodePng(sheet)), {}, diagnostics)),
              "old-wall-layout");
}

TEST(JSokoWalls, AreBuiltFromEdgeStrips) {
    const BasicWalls basic{flatImage(0xFF000001), flatImage(0xFF000002), flatImage(0xFF000003),
                           flatImage(0xFF000004)};
    const auto corners = [&](int bits) {
        const QImage wall = basic.fromEdgeStrips({bits}, 2);
        return std::array{qBlue(wall.pixel(1, 1)), qBlue(wall.pixel(7, 1)), qBlue(wall.pixel(1, 7)),
                          qBlue(wall.pixel(6, 6))};
    };
    EXPECT_THAT(corners(0x1), ElementsAre(2, 2, 1, 1));
    EXPECT_THAT(corners(0x6), ElementsAre(1, 3, 2, 4));
    EXPECT_THAT(corners(0xD), ElementsAre(4, 2, 4, 2));
}

TEST_F(OtherFormats, EachLossIsNamed) {
    Skin skin = skinAt("warehouse");
    skin.assign(Slot::Man, skin.imageOf(poseSlot(Action::Walk, Side::Left, false)));
    through("jsoko", skin);
    QStringList messages;
    for (const Diagnostic& loss : losses.all())
        messages << loss.message;
    EXPECT_THAT(messages, ElementsAre(HasText("frames of walking"), HasText("background"),
                                      HasText("pushing poses"), HasText("standing"), HasText("markers")));
    through("common", skinAt(sourcePath("examples/skins/embedded.skn")));
    EXPECT_THAT(codesOf(losses.all()), testing::IsEmpty());
}

TEST_F(OtherFormats, JSokosIniGetsAWholeGoalAndThePiecesAsTheyAre) {
    Skin skin = templateSkin(Template::Connected, 32, "Ink");
    QImage dot = blankImage(skin.tileSize);
    dot.setPixel(9, 9, 0xFF000000);
    for (const Slot slot : {Slot::Goal, Slot::Pack})
        skin.assign(slot, dot);
    skin.assign(Slot::PackGoal, flatImage(0xFF102030, skin.tileSize));
    const Skin back = through("jsoko", skin);
    EXPECT_EQ(back.imageOf(Slot::Goal), blended(skin.imageOf(Slot::Floor), dot));
    for (const Slot slot : {Slot::Pack, Slot::PackGoal})
        EXPECT_EQ(back.imageOf(slot), skin.imageOf(slot)) << keyOf(slot);
}

TEST_F(OtherFormats, JSokoGetsAnImageNameItFindsAndNoStripsToCut) {
    const Skin wide = readSheet(numberedSheet({4, 4}).scaled(156, 116));
    for (const char* name : {"a#1.ini", "倉.ini", "庫.ini"}) {
        must(writeFiles(must(skinFiles(wide, *formatNamed("jsoko"), path(name), losses)), {.force = true}));
        const QString text = must(readFile(path(name)));
        EXPECT_THAT(text, HasText("borderSize = 0"));
        EXPECT_TRUE(text.contains(QRegularExpression(R"(combined_file = [\w-]+\.png\n)"))) << name;
        EXPECT_EQ(skinAt(path(name)).tileSize, QSize(39, 29));
    }
    EXPECT_EQ(pathsIn(path(""), {"*-sheet.png"}).size(), 3);
}

TEST_F(OtherFormats, PaintedCreditsStayOnASheetAndAreMissedElsewhere) {
    QImage sheet = numberedSheet({4, 7});
    EXPECT_EQ(readSheet(sheet).paintedCredits.title.size(), 1U) << "a faint settings tile is no picture";
    QPainter(&sheet).fillRect(70, 112, 50, 4, Qt::white);
    const Skin skin = readSheet(sheet);
    const PaintedCredits kept = through("common", skin).paintedCredits;
    ASSERT_EQ(kept.title.size(), 2U);
    ASSERT_EQ(kept.row.size(), 4U);
    EXPECT_EQ(kept.title[1].pixel(8, 8), colourAt(3, 3));
    EXPECT_EQ(kept.row[2].pixel(8, 8), colourAt(2, 6));
    through("skn", skin);
    EXPECT_THAT(losses.all(), testing::Contains(testing::Field(&Diagnostic::message, HasText("painted"))));
}

TEST(SettingsTile, NamesTheWallType) {
    const QImage tile = makeSettingsTile({.description = {"T"}}, {64, 64}).value();
    QByteArray text;
    for (const QRgb pixel : constRow(tile, 1))
        for (const int byte : {qBlue(pixel), qGreen(pixel), qRed(pixel)})
            text += static_cast<char>(byte);
    EXPECT_TRUE(text.contains("\r\nWall type=3x2\r\n"));
}

TEST_F(OtherFormats, ALicenceHeadingIsNoTitle) {
    QImage sheet = numberedSheet({4, 4});
    const QByteArray padded = "CC0 by Us\r\n\"Ours\" Sokoban Skin\r\n" + QByteArray(5, '\0');
    for (int at = 0; at + 2 < padded.size(); at += 3)
        sheet.setPixel(97 + at / 3, 97, qRgb(padded[at + 2], padded[at + 1], padded[at]));
    EXPECT_EQ(readSheet(sheet).description.title, "Ours");
    EXPECT_THAT(readSheet(sheet).description.copyright, HasText("CC0 by Us"));
    SKIP_WITHOUT_SHARED_FILES();
    EXPECT_EQ(skinAt(sharedPath("skins/common-credits/kenbri.png")).description.title, "KenBri");
}

TEST_F(OtherFormats, TheCreditTravels) {
    for (const int side : {8, 32}) {
        Skin skin = templateSkin(Template::Connected, side, "Größe 倉");
        skin.description.copyright = "© Us = them \\ CC BY";
        for (const char* format : {"skn", "common", "jsoko"}) {
            const Description back = through(format, skin).description;
            EXPECT_EQ(back.title, skin.description.title) << format;
            EXPECT_EQ(back.credit(), skin.description.copyright) << format;
        }
    }
}

TEST_F(OtherFormats, MagentaStaysWhereNoKeyIsSet) {
    for (const char* sheet : {"faults/skin-real-magenta.png", "faults/skin-magenta-key.png"}) {
        const Skin skin = skinAt(dataPath(sheet));
        const QPoint at = QString(sheet).contains("real") ? QPoint(8, 8) : QPoint(0, 0);
        for (const Skin& each : {skin, through("skn", skin)})
            EXPECT_EQ(drawn({boardOf("@$.")}, each).pixel(at + QPoint(16, 0)), 0xFFFF00FF) << sheet;
    }
}

TEST_F(OtherFormats, RealSkinsDrawTheSameAfterConversion) {
    SKIP_WITHOUT_SHARED_FILES();
    ASSERT_EQ(otherPeoplesSkins().size(), 21);
    const Board board = levelsAt(dataPath("faults/wall-joins.xsb")).levels[0].board;
    for (const QString& source : otherPeoplesSkins()) {
        SCOPED_TRACE(source.toStdString());
        const Skin skin = skinAt(source);
        const QImage original = drawn({board}, skin);
        const Skin asJSoko = through("jsoko", skin);
        EXPECT_EQ(asJSoko.frames.size(), skin.frames.size());
        EXPECT_EQ(asJSoko.trim, skin.trim);
        if (source.contains("/common/")) {
            EXPECT_LE(largestGap(drawn({board}, through("common", skin)), original), 0);
        }
        const int side = skin.tileSize.width();
        const QRect inside = original.rect().adjusted(side, side, -side, -side);
        if (side == skin.tileSize.height()) {
            EXPECT_EQ(drawn({board}, through("skn", skin)).copy(inside), original.copy(inside));
        }
    }
}

} // namespace
} // namespace skn::test
