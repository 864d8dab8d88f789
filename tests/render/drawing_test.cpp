#include "authoring/sample_board.hpp"
#include "skin/pixels.hpp"
#include "support/skins.hpp"

#include <QPainter>
#include <rapidcheck/gtest.h>

#include <set>

namespace skn::test {
namespace {

Skin plainSkin() {
    return flatSkin({Slot::Floor, Slot::Goal, Slot::Outside, Slot::Pack, Slot::Man, Slot::Wall});
}

QString fallbackKeys(const char* key) {
    QStringList keys;
    for (const Slot slot : fallbacksOf(slotNamed(key)))
        keys << keyOf(slot);
    return keys.join(' ');
}

TEST(Fallbacks, FollowTheDocumentedOrder) {
    EXPECT_EQ(fallbackKeys("Push_Left"), "Push_Left Man_Left Man Man_Down");
    EXPECT_EQ(fallbackKeys("Push_Up_Goal"),
              "Push_Up_Goal Man_Up_Goal Man_Up Man_Goal Man Man_Down_Goal Man_Down");
    EXPECT_EQ(fallbackKeys("Wall_C"), "Wall_C Wall Wall_0");
    EXPECT_EQ(fallbackKeys("Pack_Goal"), "Pack_Goal Pack");
    EXPECT_EQ(fallbackKeys("Outside"), "Outside Floor");
}

TEST(Drawing, WallsJoinOnlyAtTheirSides) {
    const Board board = levelsAt(dataPath("faults/wall-joins.xsb")).levels[0].board;
    const QImage picture = drawn({board}, flatSkin({allSlots.begin(), allSlots.end()}));
    const auto at = [&](int x, int y) { return picture.pixel(x * 8 + 1, y * 8 + 1); };
    EXPECT_EQ(at(7, 4), colourOf(slotNamed("Wall_F")));
    EXPECT_EQ(at(6, 7), colourOf(slotNamed("Wall_6")));
    EXPECT_EQ(at(2, 6), colourOf(slotNamed("Wall_0")));
    EXPECT_EQ(at(3, 7), colourOf(slotNamed("Wall_0")));
    QRect tops;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            tops |= picture.pixel(x, y) == colourOf(Slot::WallTop) ? QRect(x, y, 1, 1) : QRect();
    EXPECT_EQ(tops, QRect(20, 28, 8, 8));
}

TEST(Drawing, TheSampleBoardHasEveryWall) {
    const Board board = sampleBoard();
    std::set<int> masks;
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            if (board.isWall({x, y}))
                masks.insert(wallMaskAt(board, {x, y}).bits);
    EXPECT_EQ(masks.size(), 16U);
    EXPECT_TRUE(startsWallBlock(board, {2, 2}));
    EXPECT_TRUE(board.problems().empty());
}

TEST(Drawing, FloorShowsUnderTheInnerQuartersOfAWall) {
    Skin skin = plainSkin();
    skin.assign(Slot::Wall, blankImage({8, 8}));
    const QImage picture = drawn({boardOf("###|#@#|###")}, skin);
    EXPECT_EQ(picture.pixel(3, 4), colourOf(Slot::Outside));
    EXPECT_EQ(picture.pixel(4, 4), colourOf(Slot::Floor));
    EXPECT_EQ(picture.pixel(12, 19), colourOf(Slot::Floor));
    EXPECT_EQ(picture.pixel(12, 20), colourOf(Slot::Outside));
}

TEST(Drawing, TrimmingCutsOnlyWhatFacesTheOutside) {
    Skin skin = plainSkin();
    skin.trim = {1, 2, 3, 1};
    const QImage picture = drawn({boardOf(" ###|##@#|####")}, skin);
    const auto isWall = [&](int x, int y) { return picture.pixel(x, y) == colourOf(Slot::Wall); };
    EXPECT_TRUE(isWall(20, 2) && isWall(28, 12) && isWall(9, 9) && isWall(8, 10));
    EXPECT_FALSE(isWall(20, 1) || isWall(29, 12) || isWall(8, 9));
}

TEST(Drawing, NoNeighbourBleedsInAtAnySize) {
    const Skin skin = skinAt(dataPath("faults/skin-flat.png"));
    const Board board = levelsAt(dataPath("faults/open-room.xsb")).levels[0].board;
    for (const Filter filter : {Filter::Auto, Filter::Smooth, Filter::Nearest}) {
        for (int side = 5; side <= 50; ++side) {
            const TileSet tiles(skin, {side, side}, filter);
            const QImage floor = Picture{{board}, tiles}.draw({side, side, 7 * side, 2 * side});
            EXPECT_EQ(largestGap(floor, flatImage(qRgb(128, 128, 128), floor.size())), 0) << side;
        }
    }
}

TEST(Drawing, AColourKeyLeavesNoFringeWhenScaled) {
    Skin skin = skinAt(dataPath("faults/skin-magenta-key.png"));
    skin.tiles[*skin.indices[Slot::Pack]].keyed = true;
    const QRgb disc = skin.imageOf(Slot::Pack).pixel(8, 8);
    for (const int side : {7, 16, 41}) {
        const TileSet tiles(skin, {side, side}, Filter::Smooth);
        const QImage box = Picture{{boardOf("@$")}, tiles}.draw({side, 0, side, side});
        EXPECT_EQ(box.pixel(0, 0), qRgb(128, 128, 128));
        for (int y = 0; y < side; ++y)
            for (const QRgb pixel : constRow(box, y))
                ASSERT_LE(std::min(qRed(pixel), qBlue(pixel)) - qGreen(pixel),
                          std::max(0, std::min(qRed(disc), qBlue(disc)) - qGreen(disc)) + 2)
                    << side;
    }
}

TEST(Drawing, PixelArtStaysCrispWhenEnlarged) {
    const Skin skin = skinAt("pixel");
    const QImage small = drawn({sampleBoard()}, skin);
    EXPECT_EQ(drawn({sampleBoard()}, skin, 48), small.scaled(small.size() * 3));
}

TEST(Drawing, AnOpaqueBoxIsCutFromItsFloorWhileItGlides) {
    Skin skin = plainSkin();
    QImage box = flatImage(colourOf(Slot::Floor));
    QPainter(&box).fillRect(2, 2, 4, 4, Qt::black);
    skin.assign(Slot::Pack, box);
    const QImage picture = drawn({boardOf("# @*#"), {}, Glide{{Direction::Right, true}, 0.5}}, skin);
    EXPECT_EQ(picture.pixel(24, 4), 0xFF000000);
    EXPECT_EQ(picture.pixel(26, 0), colourOf(Slot::Goal));
    EXPECT_EQ(picture.pixel(12, 4), colourOf(Slot::Man));
}

TEST(Drawing, AMissingMarkerIsThePieceAtHalfSize) {
    const Board board = boardOf("@$ #");
    Grid<bool> reachable(4, 1);
    reachable[{2, 0}] = true;
    const QImage picture = drawn({.board = board, .marks = Marks{{1, 0}, &reachable}}, plainSkin());
    EXPECT_EQ(picture.pixel(18, 2), colourOf(Slot::Pack));
    EXPECT_EQ(picture.pixel(17, 2), colourOf(Slot::Floor));
}

TEST(Drawing, TheSelectedPiecePlaysItsFrames) {
    Skin skin = plainSkin();
    skin.frames[Slot::Pack] = {skin.intern(flatImage(0xFF000001)), skin.intern(flatImage(0xFF000002))};
    const Grid<bool> nowhere;
    const QImage picture = drawn({.board = boardOf("@$$"), .marks = Marks{{1, 0}, &nowhere, 3}}, skin);
    EXPECT_EQ(picture.pixel(12, 4), 0xFF000002);
    EXPECT_EQ(picture.pixel(20, 4), colourOf(Slot::Pack));
}

RC_GTEST_PROP(Drawing, TheBackgroundRepeatsFromTheBoardsCorner, ()) {
    Skin skin = plainSkin();
    skin.background = flatImage(0, {*rc::gen::inRange(1, 30), *rc::gen::inRange(1, 30)});
    for (int y = 0; y < skin.background.height(); ++y)
        for (int x = 0; x < skin.background.width(); ++x)
            skin.background.setPixel(x, y, qRgb(x, y, 0));
    const Board nothing;
    const TileSet tiles(skin, skin.tileSize);
    const QRect part(*rc::gen::inRange(-70, 70), *rc::gen::inRange(-70, 70), *rc::gen::inRange(1, 70), 9);
    const QImage image = Picture{{nothing}, tiles}.draw(part);
    // So many periods further on, no place is negative.
    const QPoint start = part.topLeft() + QPoint(skin.background.width(), skin.background.height()) * 70;
    for (int y = 0; y < part.height(); ++y)
        for (int x = 0; x < part.width(); ++x)
            RC_ASSERT(image.pixel(x, y) == qRgb((start.x() + x) % skin.background.width(),
                                                (start.y() + y) % skin.background.height(), 0));
}

RC_GTEST_PROP(Drawing, APartIsTheSameAsThatPartOfTheWhole, ()) {
    static const Skin warehouse = must(resizedSkin(skinAt("warehouse"), {11, 11}));
    const auto between = [](int least, int most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most));
    };
    Skin skin = warehouse;
    skin.wallTopOffset = {between(-20, 20), between(-20, 20)};
    const TileSet tiles(skin, skin.tileSize);
    const Board board = sampleBoard();
    const Picture picture{{board}, tiles, 2};
    const QRect part =
        QRect(between(-22, 100), between(-22, 80), between(1, 60), between(1, 60)) & picture.area();
    RC_ASSERT(picture.draw(part) == picture.draw().copy(part.translated(22, 22)));
}

} // namespace
} // namespace skn::test
