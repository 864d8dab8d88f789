#include "authoring/building.hpp"
#include "authoring/edits.hpp"
#include "authoring/sample_board.hpp"
#include "formats/skn/skn_format.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

/// What JSoko 2 makes of a .skn that has no colour keys. It knows only the keys of the original format.
class JSokoView {
public:
    explicit JSokoView(const SknFile& file)
        : text_(file.text()), strip_(must(decodeImage(must(file.imageBytes(ImageRole::Strip)), {}))) {}

    QImage ground(bool isGoal) const { return tile(isGoal ? "Goal" : "Floor"); }
    QImage box(bool onGoal) const { return onGoal ? tile("Pack_Goal") : keyed(tile("Pack")); }
    QImage wall(WallMask mask) const { return tile(indexOf("Wall") >= 0 ? "Wall" : keyOf(wallSlot(mask))); }

    /// Null where JSoko would fail.
    QImage man(Side side, bool onGoal) const {
        QImage offGoal =
            keyed(tile(indexOf("Man_Up") < 0 ? "Man" : keyOf(poseSlot(Action::Walk, side, false))));
        if (!onGoal || (indexOf("Man_Up") >= 0 && indexOf("Man_Up") == indexOf("Man_Up_Goal")))
            return offGoal;
        const bool isOneForAll = indexOf("Man_Up_Goal") < 0 && indexOf("Man_Goal") >= 0;
        const QImage own = tile(isOneForAll ? "Man_Goal" : keyOf(poseSlot(Action::Walk, side, true)));
        return own.isNull() ? offGoal : own;
    }

private:
    int indexOf(const char* key) const {
        const QString value = text_.value({sections::skin, key});
        return value.isEmpty() ? -1 : value.toInt();
    }

    QImage tile(const char* key) const {
        const int side = strip_.height();
        return indexOf(key) < 0 ? QImage() : strip_.copy(indexOf(key) * side, 0, side, side);
    }

    QImage keyed(const QImage& piece) const {
        const QImage floor = ground(false);
        QImage result = piece;
        for (int y = 0; y < piece.height(); ++y)
            for (int x = 0; x < piece.width(); ++x)
                if (piece.pixel(x, y) == (piece.pixel(0, 0) | 0xFF000000) ||
                    colourGap(piece.pixel(x, y), floor.pixel(x, y)) < 5)
                    result.setPixel(x, y, 0);
        return result;
    }

    SknText text_;
    QImage strip_;
};

/// The elements that JSoko shows otherwise than we do. Of large sprites, it gets what stands in for them.
QStringList wrongInJSoko(const SknFile& file) {
    const JSokoView theirs(file);
    const Skin skin = meaningOf(file);
    const QImage background = flatImage(0xFF3080C0, theirs.ground(false).size());
    const auto ours = [&](Slot slot) { return stretchedImage(skin.imageOf(slot), background.size()); };
    QStringList wrong;
    const auto compare = [&](Slot slot, bool onGoal, const QImage& piece) {
        const QImage ground =
            blended(blended(background, ours(Slot::Floor)), onGoal ? ours(Slot::Goal) : QImage());
        const QImage shown = blended(blended(background, theirs.ground(onGoal)), piece);
        // What it takes for floor may be that far from it.
        if (largestGap(shown, blended(ground, slot == Slot::Goal ? QImage() : ours(slot))) > 5)
            wrong << keyOf(slot);
    };
    compare(Slot::Goal, true, {});
    for (const bool onGoal : {false, true}) {
        compare(onGoal ? Slot::PackGoal : Slot::Pack, onGoal, theirs.box(onGoal));
        for (const Side side : allSides)
            compare(poseSlot(Action::Walk, side, onGoal), onGoal, theirs.man(side, onGoal));
    }
    for (const WallMask mask : allWallMasks)
        compare(wallSlot(mask), false, theirs.wall(mask));
    return wrong;
}

/// Writes the skin, and expects JSoko and us to draw it as it was.
void expectSameInBoth(const Skin& skin, const QString& name) {
    SCOPED_TRACE(name.toStdString());
    const SknFile file = sknFileOf(skin);
    EXPECT_EQ(wrongInJSoko(file), QStringList());
    for (const int width : {skin.tileSize.width(), 23})
        EXPECT_EQ(
            largestGap(drawn({sampleBoard()}, meaningOf(file), width), drawn({sampleBoard()}, skin, width)),
            0);
}

SknFile sknFileAt(const QString& path) {
    return must(SknFile::open(path, must(readFile(path)), {}));
}

QImage dotOn(QRgb backdrop, QRgb colour) {
    QImage image = flatImage(backdrop);
    image.setPixel(4, 4, colour);
    return image;
}

/// It has each thing that JSoko gets wrong.
Skin awkwardSkin() {
    Skin skin = flatSkin({Slot::Floor, Slot::Pack, Slot::Man, Slot::ManGoal, slotNamed("Man_Left"),
                          Slot::Wall, slotNamed("Wall_5")});
    skin.assign(Slot::Goal, dotOn(0, 0x80FFFFFF));
    skin.assign(slotNamed("Man_Right"), dotOn(0, 0xFF000000));
    return skin;
}

TEST(JSokoView, FindsTheFaultsOfAFileThatIsWrittenPlainly) {
    const Skin skin = awkwardSkin();
    SknFile file("plain.skn", newSknText(skin, "plain.skn"));
    std::vector<QImage> images;
    std::ranges::transform(skin.tiles, std::back_inserter(images), &Tile::image);
    file.setImage(ImageRole::Strip, encodePng(sheetOf(images, static_cast<int>(images.size()))));
    for (const Slot slot : allSlots)
        must(assignTile(file, slot, skin.indices[slot]));
    EXPECT_THAT(wrongInJSoko(file),
                testing::IsSupersetOf({"Goal", "Pack", "Man_Right", "Man_Left_Goal", "Wall_5"}));
    expectSameInBoth(skin, "written by us");
}

TEST(JSokoView, DrawsTheSkinsThatWeShip) {
    for (const QString& path : pathsIn(sourcePath("data/skins"), {"*.skn"}) +
                                   QStringList(sourcePath("examples/skins/embedded.skn")))
        EXPECT_EQ(wrongInJSoko(sknFileAt(path)), QStringList()) << path.toStdString();
}

TEST(JSokoView, DrawsTheTemplatesAndLargeSprites) {
    for (const Template kind : {Template::Simple, Template::Connected, Template::Full})
        expectSameInBoth(templateSkin(kind, 32, "New"), "a template");
    expectSameInBoth(largeSkin(), "large sprites");
}

TEST(JSokoView, ShowsNoGoalThroughAManOfTheFloorsColour) {
    Skin skin = flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, Slot::Wall});
    skin.assign(Slot::Man, dotOn(0, colourOf(Slot::Floor)));
    expectSameInBoth(skin, "one man");
    skin.assign(slotNamed("Man_Left"), dotOn(0, 0xFF000000));
    expectSameInBoth(skin, "with directions");
}

TEST(JSokoView, DrawsOtherPeoplesSkinsAndArtOnceWeHaveWrittenThem) {
    SKIP_WITHOUT_SHARED_FILES();
    QStringList paths =
        otherPeoplesSkins() + pathsIn(sharedPath("skins/sokobanpp")) + pathsIn(sharedPath("skins/boxman"));
    paths.removeIf([](const QString& path) { return path.endsWith(".tsv"); });
    for (const QString& path : paths)
        expectSameInBoth(skinAt(path), path);
    for (const char* art : {"art/gym-tiles", "art/yoshi-32"}) {
        Diagnostics ignored;
        expectSameInBoth(must(buildSkin(must(loadArt(sharedPath(art), {}, ignored)), {}, ignored)), art);
    }
}

TEST(StandIns, ArePaintedOverAsAnyTile) {
    SknFile file = sknFileOf(awkwardSkin());
    const Skin before = meaningOf(file);
    QImage strip = must(decodeImage(must(file.imageBytes(ImageRole::Strip)), {}));
    paste(strip, {8 * *before.indices[Slot::Goal], 0}, flatImage(0xFF123456), {0, 0, 8, 8});
    file.setImage(ImageRole::Strip, encodePng(strip));
    EXPECT_EQ(meaningOf(file).imageOf(Slot::Goal), flatImage(0xFF123456));
    EXPECT_EQ(meaningOf(file).imageOf(Slot::Pack), before.imageOf(Slot::Pack));
}

TEST(StandIns, FollowAnEditButAreNotAddedForTilesThatStayed) {
    const auto repaintFloor = [](SknFile& file) {
        const Skin before = meaningOf(file);
        Skin after = before;
        after.tiles[*after.indices[Slot::Floor]] = {flatImage(0xFF808080)};
        must(storeStrip(file, after, before));
        EXPECT_TRUE(sameArt(meaningOf(file), after));
    };
    SknFile ours = sknFileOf(awkwardSkin());
    SknFile theirs = ours;
    must(storeStrip(theirs, {.tiles = meaningOf(ours).tiles}, {}));
    const QByteArray keys = theirs.bytes().left(theirs.bytes().indexOf("[IMAGE]"));
    repaintFloor(ours);
    repaintFloor(theirs);
    EXPECT_EQ(wrongInJSoko(ours), QStringList());
    EXPECT_TRUE(theirs.bytes().startsWith(keys));
}

TEST(StandIns, AKeyThatMakesNoSenseIsLeftOutWithAWarning) {
    SknFile file = sknFileOf(awkwardSkin());
    file.text().set(keys::exact, "1:1,00000000 | soon | 2:9999,00000000");
    Diagnostics diagnostics;
    EXPECT_TRUE(isOpaque(interpretSkn(file, diagnostics).imageOf(Slot::Goal)));
    EXPECT_THAT(codesOf(diagnostics.all()), testing::ElementsAre("bad-number", "bad-number"));
}

} // namespace
} // namespace skn::test
