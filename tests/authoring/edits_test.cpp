#include "authoring/derived_tiles.hpp"
#include "authoring/edits.hpp"
#include "skin/basic_walls.hpp"
#include "support/skins.hpp"

#include <rapidcheck/gtest.h>

namespace skn::test {
namespace {

RC_GTEST_PROP(Edits, KeysFollowTheirTiles, ()) {
    SknFile file =
        sknFileOf(flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall, Slot::WallTop}));
    must(setColourKey(file, 2, true));
    const Skin before = meaningOf(file);
    const auto anyIndex = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
    const int added = anyIndex(7);
    must(insertTiles(file, added, flatImage(0xFF010203, {16, 8})));
    must(removeTile(file, added + anyIndex(2)));
    must(moveTile(file, anyIndex(7), anyIndex(7)));
    RC_ASSERT(meaningOf(file).tiles.size() == 7U);
    RC_ASSERT(static_cast<bool>(sameArt(meaningOf(file), before)));
}

TEST(Edits, AFailedEditChangesNothing) {
    SknFile file = sknFileOf(templateSkin(Template::Simple, 8, "T"));
    const QByteArray before = file.bytes();
    EXPECT_FALSE(assignTile(file, Slot::Floor, 7));
    EXPECT_FALSE(makeSixteenWalls(file));
    EXPECT_FALSE(resizeTiles(file, 5000));
    EXPECT_FALSE(setBackgroundImage(file, "not an image"));
    EXPECT_EQ(file.bytes(), before);
}

TEST(Edits, ASharedTileIsNotPaintedOver) {
    SknFile file = sknFileOf(flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall}));
    must(assignImage(file, Slot::PackGoal, flatImage(0xFF000001, {4, 4})));
    const Skin skin = meaningOf(file);
    EXPECT_EQ(skin.imageOf(Slot::PackGoal), flatImage(0xFF000001));
    EXPECT_EQ(skin.imageOf(Slot::Pack), flatImage(colourOf(Slot::Pack)));
}

TEST(Helpers, MakeTheTemplatesWallsFromItsFourBasicOnes) {
    const Skin whole = templateSkin(Template::Connected, 16, "T");
    SknFile file = sknFileOf(whole);
    for (const WallMask mask : allWallMasks)
        if (std::ranges::count(BasicWalls::slotsInOrder, wallSlot(mask)) == 0)
            must(assignTile(file, wallSlot(mask), std::nullopt));
    ASSERT_FALSE(sameArt(meaningOf(file), whole));
    must(makeSixteenWalls(file));
    EXPECT_TRUE(sameArt(meaningOf(file), whole));
}

TEST(Helpers, RotateOrMirrorTheMan) {
    Skin skin = flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall});
    skin.tiles[*skin.indices[Slot::Man]].image.setPixel(7, 1, 0xFFFFFFFF);
    const auto noseOf = [&](DirectionMethod method, const char* key, QPoint at) {
        SknFile file = sknFileOf(skin);
        must(makeFourDirections(file, method, Side::Right));
        return meaningOf(file).imageOf(slotNamed(key)).pixel(at) == 0xFFFFFFFF;
    };
    EXPECT_TRUE(noseOf(DirectionMethod::Rotate, "Man_Down", {6, 7}));
    EXPECT_TRUE(noseOf(DirectionMethod::Rotate, "Man_Up_Goal", {1, 0}));
    EXPECT_TRUE(noseOf(DirectionMethod::Mirror, "Man_Left", {0, 1}));
    EXPECT_TRUE(noseOf(DirectionMethod::Mirror, "Man_Up", {7, 1}));
}

TEST(Helpers, AKeyTurnedIntoAlphaLooksTheSame) {
    SknFile file = sknFileOf(skinAt(dataPath("faults/skin-magenta-key.png")));
    must(setColourKey(file, *meaningOf(file).indices[Slot::Pack], true));
    const Skin keyed = meaningOf(file);
    must(turnKeysIntoAlpha(file));
    EXPECT_TRUE(sameArt(meaningOf(file), keyed));
    EXPECT_EQ(qAlpha(meaningOf(file).imageOf(Slot::Pack).pixel(0, 0)), 0);
    EXPECT_FALSE(file.text().find(keys::transparent));
}

TEST(Helpers, ResizingScalesTheBackgroundAndTheOffset) {
    Skin skin = templateSkin(Template::Connected, 16, "T");
    skin.wallTopOffset = {-4, 6};
    skin.background = flatImage(0xFF101010, {20, 10});
    SknFile file = sknFileOf(skin);
    must(resizeTiles(file, 24));
    EXPECT_EQ(meaningOf(file).tileSize, QSize(24, 24));
    EXPECT_EQ(meaningOf(file).wallTopOffset, QPoint(-6, 9));
    EXPECT_EQ(meaningOf(file).background.size(), QSize(30, 15));
}

} // namespace
} // namespace skn::test
