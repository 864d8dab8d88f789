#include "authoring/edits.hpp"
#include "export/animation/frames.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <rapidcheck/gtest.h>

namespace skn::test {
namespace {

constexpr const char* tallRoom = "#######|#  #  #|# @$ .#|# $ ###|#.  ###|#######";

/// Flat tiles of 8 px, of which these slots are taller.
Skin withTall(const std::vector<std::pair<Slot, int>>& heights) {
    Skin skin = flatSkin({Slot::Floor, Slot::Goal, Slot::Outside, Slot::Pack, Slot::Man, Slot::Wall});
    for (const auto& [slot, height] : heights)
        skin.assign(slot, tileShowing(standingOn(skin.tileSize, flatImage(colourOf(slot), {8, height})),
                                      skin.tileSize, slot));
    return skin;
}

TEST(LargeSprites, WhatIsNearerCoversWhatIsFarther) {
    const Skin skin = withTall({{Slot::Man, 12}, {Slot::Pack, 11}, {Slot::Wall, 10}});
    const QImage picture = drawn({boardOf("###|#$#|#@#|#$#|###")}, skin);
    ASSERT_EQ(picture.size(), QSize(24, 42));
    QList<std::pair<int, QRgb>> runs;
    for (int y = 0; y < picture.height(); ++y)
        if (runs.isEmpty() || runs.back().second != picture.pixel(12, y))
            runs.append({y - 2, picture.pixel(12, y)});
    EXPECT_EQ(runs, (QList<std::pair<int, QRgb>>{{-2, colourOf(Slot::Wall)},
                                                 {5, colourOf(Slot::Pack)},
                                                 {12, colourOf(Slot::Man)},
                                                 {21, colourOf(Slot::Pack)},
                                                 {30, colourOf(Slot::Wall)}}));
}

TEST(LargeSprites, AlsoWhileTheyGlide) {
    const Skin skin = withTall({{Slot::Man, 12}, {Slot::Pack, 11}});
    for (const double progress : {0.25, 0.75}) {
        const int behind = qRound(8 * (1 - progress));
        const QImage up =
            drawn({boardOf("###|#$#|#@#|# #|###"), {}, Glide{{Direction::Up, true}, progress}}, skin);
        EXPECT_EQ(up.pixel(12, 16 + behind - 2), colourOf(Slot::Man));
        const QImage down =
            drawn({boardOf("###|# #|#@#|#$#|###"), {}, Glide{{Direction::Down, true}, progress}}, skin);
        EXPECT_EQ(down.pixel(12, 24 - behind - 2), colourOf(Slot::Pack));
    }
}

TEST(LargeSprites, ThePictureGrowsOnlyWhereSomethingCanStandOut) {
    const Board board = boardOf("#####|#@$.#|#####");
    EXPECT_EQ(drawn({board}, withTall({{Slot::Man, 16}})).size(), QSize(40, 24));
    EXPECT_EQ(drawn({board}, withTall({{Slot::Man, 19}})).size(), QSize(40, 27));
    EXPECT_EQ(drawn({board}, withTall({{Slot::Man, 19}}), 16).size(), QSize(80, 54));
    EXPECT_LE(drawThumbnail(board, withTall({{Slot::Man, 40}}), {100, 48}).width(), 40);
}

TEST(LargeSprites, WhatIsSeenOnlyWithinTheCellIsAnOrdinaryTile) {
    QImage sprite = blankImage({8, 16});
    sprite.setPixel(1, 8, 0xFF102030);
    const Tile tile = tileShowing(standingOn({8, 8}, sprite), {8, 8}, Slot::Man);
    EXPECT_FALSE(tile.isLarge());
    EXPECT_EQ(tile.image.pixel(1, 0), 0xFF102030);
}

// This is what PNG's bands and the windows' repaints rely on.
RC_GTEST_PROP(LargeSprites, AnyPartIsAsInTheWhole, ()) {
    Skin skin = largeSkin();
    skin.indices[Slot::WallTop] = skin.indices[Slot::Pack];
    skin.wallTopOffset = {*rc::gen::inRange(-20, 20), *rc::gen::inRange(-16, 16)};
    const TileSet tiles(skin, tileSizeForWidth(skin, *rc::gen::inRange(3, 25)));
    Board board = boardOf(tallRoom);
    const Move move = *board.step(allDirections[*rc::gen::inRange(0, 4)]);
    const Picture picture{{board, Pose::after(move), Glide{move, *rc::gen::inRange(0, 8) / 8.0}}, tiles};
    const QRect whole = picture.area();
    const QRect part = whole & QRect(*rc::gen::inRange(whole.left(), whole.right()),
                                     *rc::gen::inRange(whole.top(), whole.bottom()), *rc::gen::inRange(1, 30),
                                     *rc::gen::inRange(1, 30));
    RC_ASSERT(picture.draw(part) == picture.draw().copy(part.translated(-whole.topLeft())));
}

TEST(LargeSprites, LeaveNoTrailInAnAnimation) {
    const Board start = boardOf(tallRoom);
    const TileSet tiles(largeSkin(), {15, 12});
    const Replay played = replay(start, "ulddrRulD");
    QImage canvas;
    forEachFrame({start, played.moves, tiles, Pace()},
                 [&](const Frame& frame) {
                     if (canvas.isNull())
                         canvas = frame.image;
                     paste(canvas, frame.at, frame.image, frame.image.rect());
                 },
                 {});
    ASSERT_GE(played.moves.size(), 3U);
    EXPECT_EQ(canvas, (Picture{{played.end, Pose::after(played.moves.back())}, tiles}.draw()));
}

TEST(LargeSprites, ASknKeepsThemWithCellsThatAreNotSquareAndTheTrim) {
    Skin skin = largeSkin();
    skin.trim = {1, 2, 3, 4};
    skin.assign(Slot::WallTop, flatImage(0xFF010203, skin.tileSize));
    skin.wallTopOffset = {3, 7};
    SknFile file = sknFileOf(skin);
    for (int round = 0; round < 2; ++round) {
        const Skin back = meaningOf(file);
        EXPECT_EQ(back.tileSize, skin.tileSize);
        EXPECT_EQ(back.trim, skin.trim);
        EXPECT_EQ(back.wallTopOffset, skin.wallTopOffset);
        EXPECT_EQ(back.tiles.size(), skin.tiles.size());
        for (const Slot slot : allSlots)
            EXPECT_EQ(back.tileOf(slot).large, skin.tileOf(slot).large) << keyOf(slot);
        EXPECT_EQ(drawn({boardOf(tallRoom)}, back), drawn({boardOf(tallRoom)}, skin));
        must(moveTile(file, 0, 4));
    }
}

TEST(LargeSprites, AFaultyEntryIsLeftOutWithAWarning) {
    for (const char* value : {"0:0,0,10", "99:0,0,10,10,0", "0:0,-900,10,908,0", "0:0,0,10,20,999",
                              "0:0,0,-1,5,0", "0:0,-2,10,10,1 | 2:0,-2,10,10,1"}) {
        SknFile file = sknFileOf(largeSkin());
        file.text().set(keys::large, value);
        EXPECT_THAT(codesOf(checkSknBytes(file.bytes())), testing::Contains("bad-number")) << value;
    }
}

class LargeSpriteFiles : public WithProgram {
protected:
    LargeSpriteFiles() {
        write("large.skn", sknFileOf(largeSkin()).bytes());
        write("a.xsb", QByteArray(tallRoom).replace('|', '\n'));
    }

    const QImage expected = drawn({boardOf(tallRoom)}, largeSkin());
};

TEST_F(LargeSpriteFiles, APngAndAnSvgShowThem) {
    ok({"render", "a.xsb", "--skin", "large.skn", "-o", "a.png"});
    EXPECT_EQ(image("a.png"), expected);
    ok({"render", "a.xsb", "--skin", "large.skn", "-o", "a.svg"});
    ASSERT_EQ(run("rsvg-convert", {"a.svg", "-o", "svg.png"}).status, 0);
    EXPECT_EQ(largestGap(image("svg.png"), expected), 0);
}

TEST_F(LargeSpriteFiles, TiledDrawsThemAsWeDo) {
    EXPECT_THAT(ok({"convert", "large.skn", "--levels", "a.xsb", "-o", "a.tmx"}).err,
                testing::Not(HasText("larger")));
    ASSERT_EQ(shell("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing a.tmx tiled.png").status, 0);
    // Its picture ends at the map's edge.
    const QSize map(70, 48);
    EXPECT_EQ(largestGap(image("tiled.png"), expected.copy({{0, expected.height() - map.height()}, map})), 0);
}

TEST_F(LargeSpriteFiles, AFormatWithoutThemSaysSo) {
    for (const char* name : {"a.png", "a.ini"})
        EXPECT_THAT(ok({"convert", "large.skn", "-o", name}).err, HasText("larger than a cell"));
}

TEST_F(LargeSpriteFiles, AReaderOfThePlainFormatDrawsAWholeSkin) {
    SKIP_WITHOUT_SHARED_FILES();
    ASSERT_EQ(run(python, {sharedPath("reference/render.py"), "large.skn", "a.xsb", "plain"}).status, 0);
    write("plain.skn", read("large.skn").replace("Large =", ";").replace("Cell =", ";"));
    ok({"render", "a.xsb", "--skin", "plain.skn", "-o", "ours.png"});
    EXPECT_EQ(image("plain/1.png").size(), QSize(70, 60));
    EXPECT_LE(largestGap(image("plain/1.png"), image("ours.png")), 1);
}

TEST_F(LargeSpriteFiles, ThePicturesOfSokobanppOverlapUpAndToTheLeft) {
    SKIP_WITHOUT_SHARED_FILES();
    const Skin skin = skinAt(sharedPath("skins/sokobanpp/Blue Granite 3D"));
    EXPECT_EQ(skin.tileOf(Slot::Wall).large.area(), QRect(-16, -8, 48, 32));
    EXPECT_FALSE(skin.tileOf(Slot::Goal).isLarge()) << "the goal lies flat in its cell";
    EXPECT_EQ(drawn({boardOf(tallRoom)}, skin).size(), QSize(7 * 32 + 16, 6 * 24 + 8));
}

} // namespace
} // namespace skn::test
