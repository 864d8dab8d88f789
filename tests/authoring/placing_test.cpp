#include "authoring/derived_tiles.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/wall_template.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

SknFile plainFile() {
    return sknFileOf(flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall}));
}

QRect areaIn(const SknFile& file, const char* key) {
    return meaningOf(file).tileOf(slotNamed(key)).figure().area();
}

TEST(Placing, ATallSpriteStandsAndItsFootMovesWithItsFrames) {
    SknFile file = plainFile();
    const std::vector sprites{flatImage(0xFF102030, {6, 12}), flatImage(0xFF405060, {6, 7})};
    must(placeSprites(file, Slot::Man, sprites));
    must(moveFeet(file, {Slot::Man}, {1, -2}));
    const Skin skin = meaningOf(file);
    EXPECT_EQ(areaIn(file, "Man"), QRect(2, -6, 6, 12));
    EXPECT_EQ(skin.tiles[skin.framesOf(Slot::Man)[1]].large.area(), QRect(2, -1, 6, 7));
    EXPECT_EQ(errorCode(moveFeet(file, {Slot::Man}, {0, -100})), "tile-too-large");
    must(placeSprites(file, Slot::Man, sprites, Sizing::Fit));
    EXPECT_FALSE(meaningOf(file).hasLargeSprites());
}

TEST(Placing, TheWallTemplateKeepsCellsThatAreNotSquare) {
    for (const QSize cell : {QSize(6, 10), QSize(10, 6)}) {
        const Skin skin = must(resizedSkin(templateSkin(Template::Connected, 16, "T"), cell));
        SknFile file = sknFileOf(skin);
        must(takeWallTemplate(file, wallTemplateOf(skin)));
        for (const WallMask mask : allWallMasks)
            EXPECT_EQ(largestGap(meaningOf(file).imageOf(wallSlot(mask)), skin.imageOf(wallSlot(mask))), 0);
    }
}

TEST(Placing, TurningKeepsALargeSprite) {
    SknFile file = sknFileOf(largeSkin());
    const Figure before = meaningOf(file).tileOf(Slot::Man).large;
    must(turnElement(file, Slot::Man, Turn::Clockwise));
    EXPECT_EQ(areaIn(file, "Man").size(), before.image.size().transposed());
    must(turnElement(file, Slot::Man, Turn::Anticlockwise));
    EXPECT_EQ(areaIn(file, "Man"), before.area());
    must(turnElement(file, Slot::Goal, Turn::Clockwise));

    const QRect right = areaIn(file, "Man_Right");
    must(makeFourDirections(file, DirectionMethod::Mirror, Side::Right));
    EXPECT_EQ(areaIn(file, "Man_Left"), QRect(QPoint(9 - right.right(), right.top()), right.size()));
}

TEST(Placing, TallWallsStayTallWhenTheyAreJoined) {
    for (const std::size_t count : {1, 4}) {
        SknFile file = plainFile();
        must(joinWallsFrom(file, std::vector(count, flatImage(0xFF804020, {8, 13}))));
        EXPECT_EQ(areaIn(file, "Wall_7"), QRect(0, -5, 8, 13));
    }
}

TEST(Placing, TakenElementsKeepTheirShapes) {
    SknFile file = plainFile();
    must(takeElements(file, largeSkin()));
    EXPECT_EQ(meaningOf(file).tileSize, QSize(10, 8));
    for (const Slot slot : neededSlots)
        EXPECT_EQ(areaIn(file, keyOf(slot)), largeSkin().tileOf(slot).figure().area());
}

TEST(Placing, TheSixteenAreKnownWithTheLoneWallInAnyCorner) {
    const QImage picture = must(decodeImage(must(readFile(dataPath("art/walls-sixteen.png"))), {}));
    for (const auto& [shift, layout] : {std::pair(QPoint(0, 0), WallLayout::LoneBottomRight),
                                        {{16, 0}, WallLayout::LoneBottomLeft},
                                        {{0, 16}, WallLayout::LoneTopRight},
                                        {{16, 16}, WallLayout::LoneTopLeft}}) {
        const SpriteBlock block{rolled(picture, shift), {4, 4}};
        const LayoutGuess guess = must(guessWallLayout(block));
        EXPECT_TRUE(guess.isClear);
        EXPECT_EQ(guess.layouts.front(), layout);
        SknFile file = sknFileOf(flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall}, 16));
        must(placeWalls(file, block, layout));
        EXPECT_EQ(meaningOf(file).imageOf(wallSlot({0xF})), picture.copy(16, 16, 16, 16));
    }
}

TEST(Placing, WallsThatAreNumberedDownTheColumnsAreKnownByTheirArt) {
    const SpriteBlock block{must(decodeImage(must(readFile(dataPath("art/walls-by-number.png"))), {})),
                            {4, 4}};
    const LayoutGuess guess = must(guessWallLayout(block.transposed()));
    EXPECT_TRUE(guess.isClear);
    Skin skin{.tileSize = {16, 16}};
    must(setWallsFromBlock(skin, block.transposed(), guess.layouts.front()));
    for (const WallMask mask : allWallMasks)
        EXPECT_EQ(skin.imageOf(wallSlot(mask)), block.cell({mask.bits % 4, mask.bits / 4}));
}

TEST(Placing, AWalkReplacesEveryOldPose) {
    SknFile file = sknFileOf(templateSkin(Template::Full, 8, "T"));
    must(placeWalk(file, {flatImage(0xFF102030, {24, 48}), {3, 4}}));
    for (const char* key : {"Man", "Man_Goal", "Push_Left_Goal"})
        EXPECT_EQ(areaIn(file, key), QRect(0, -4, 8, 12)) << key;
    EXPECT_EQ(meaningOf(file).framesOf(slotNamed("Push_Up")).size(), 4U);
}

} // namespace
} // namespace skn::test
