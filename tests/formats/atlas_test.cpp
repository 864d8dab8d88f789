#include "render/tile_set.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QJsonDocument>
#include <QStandardPaths>

namespace skn::test {
namespace {

class Atlases : public WithProgram {
protected:
    void writeAtlasOf(const Skin& skin) {
        Diagnostics ignored;
        must(writeFiles(must(skinFiles(skin, *formatNamed("atlas"), path("a.json"), ignored)),
                        {.force = true}));
        atlas = QJsonDocument::fromJson(read("a.json")).object();
        sheet = image("a.png");
    }

    QJsonValue field(const char* name) const {
        return atlas["meta"].toObject()["sknkit"].toObject().value(name);
    }
    QRect placeOf(const QString& name) const {
        const QJsonValue frame = atlas["frames"].toObject()[name].toObject().value("frame");
        return {frame["x"].toInt(), frame["y"].toInt(), frame["w"].toInt(), frame["h"].toInt()};
    }
    /// As it is drawn, so that the colour of a see-through pixel does not count.
    static QImage seen(const QImage& tile) {
        return tile.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .convertToFormat(QImage::Format_ARGB32);
    }
    QImage frameOf(const QString& name) const { return seen(sheet.copy(placeOf(name))); }

    void expectAllThatTheGameDraws(const Skin& skin) {
        writeAtlasOf(skin);
        const TileSet tiles(skin, skin.tileSize);
        for (const Slot slot : allSlots) {
            const QString key = keyOf(slot);
            SCOPED_TRACE(skin.description.title.toStdString() + ' ' + keyOf(slot));
            if (slot == Slot::Wall || tiles.tile(slot) == nullptr) {
                EXPECT_TRUE(placeOf(key).isEmpty());
                continue;
            }
            // A default marker is smaller than its tile, and the pattern outside is never large.
            const Figure tile = slot == Slot::Outside ? Figure{skin.imageOf(slot)} : *tiles.tile(slot);
            const QJsonValue source = atlas["frames"].toObject()[key].toObject().value("spriteSourceSize");
            const QRect inCell(QPoint(source["x"].toInt(), source["y"].toInt()), placeOf(key).size());
            EXPECT_EQ(inCell, skin.tileOf(slot).isLarge() ? tile.area() : QRect({}, skin.tileSize));
            EXPECT_EQ(frameOf(key).copy(tile.area().translated(-inCell.topLeft())), seen(tile.image));
            if (!mayHaveFrames(slot))
                continue;
            const int count = static_cast<int>(skin.framesOf(slot).size());
            EXPECT_EQ(atlas["animations"].toObject()[key].toArray().size(), count);
            if (count == 0 || !posePartsOf(slot)) {
                EXPECT_EQ(frameOf(key + ".cut"), seen(tiles.movingTile(slot, 0)->image));
            }
            for (int index = 0; index < count; ++index)
                EXPECT_EQ(frameOf(qformat("{}.{}", key, index)),
                          seen((posePartsOf(slot) ? tiles.movingTile(slot, (index + 0.5) / count)
                                                  : tiles.frame(slot, index))
                                   ->image));
        }
    }

    QJsonObject atlas;
    QImage sheet;
};

TEST_F(Atlases, HoldAllThatTheGameDraws) {
    for (const char* name : {"warehouse", "pixel", "print", "slate", "garden"})
        expectAllThatTheGameDraws(skinAt(name));
    expectAllThatTheGameDraws(largeSkin());
    // Opaque pieces painted on their floor, with frames, and nothing but fallbacks besides.
    Skin bare = flatSkin({neededSlots.begin(), neededSlots.end()}, 9);
    QImage painted = bare.imageOf(Slot::Floor);
    painted.setPixel(4, 4, 0xff123456);
    bare.assign(Slot::Pack, painted);
    const Slot pose = poseSlot(Action::Walk, Side::Left, false);
    bare.assign(pose, painted);
    bare.frames[pose] = bare.frames[Slot::Pack] = {*bare.indices[Slot::Pack], *bare.indices[Slot::Man]};
    expectAllThatTheGameDraws(bare);
    EXPECT_EQ(frameOf("Pack.0"), painted);
    EXPECT_EQ(frameOf("Pack.cut").pixel(0, 0), 0U);
    EXPECT_EQ(frameOf("Man_Left.0").pixel(0, 0), 0U);
    EXPECT_EQ(placeOf("Wall_0"), placeOf("Wall_F"));
}

TEST_F(Atlases, HoldOtherPeoplesSkins) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& skin : otherPeoplesSkins())
        expectAllThatTheGameDraws(skinAt(skin));
}

TEST_F(Atlases, RepeatEachEdgeOnce) {
    writeAtlasOf(skinAt("pixel"));
    for (const QString& name : atlas["frames"].toObject().keys()) {
        const QRect place = placeOf(name);
        ASSERT_TRUE(sheet.rect().contains(place.adjusted(-1, -1, 1, 1)));
        for (int y = place.top() - 1; y <= place.bottom() + 1; ++y)
            for (int x = place.left() - 1; x <= place.right() + 1; ++x)
                ASSERT_EQ(sheet.pixel(x, y), sheet.pixel(std::clamp(x, place.left(), place.right()),
                                                         std::clamp(y, place.top(), place.bottom())));
    }
}

TEST_F(Atlases, SayWhatTheTilesDoNot) {
    Skin skin = flatSkin({allSlots.begin(), allSlots.end()});
    skin.description = {.title = "\"</script>\\", .copyright = "Me", .url = "example.org", .notes = "CC0"};
    skin.trim = {1, 2, 3, 4};
    skin.wallTopOffset = {3, 5};
    writeAtlasOf(skin);
    EXPECT_EQ(atlas["meta"].toObject()["sknkit"].toObject(), (QJsonObject{{"tile_width", 8},
                                                                          {"tile_height", 8},
                                                                          {"wall_top", QJsonArray{3, 5}},
                                                                          {"trim", QJsonArray{1, 2, 3, 4}},
                                                                          {"large", false},
                                                                          {"reach", QJsonArray{0, 0, 0, 0}},
                                                                          {"stands", true},
                                                                          {"pixel_art", true},
                                                                          {"background", QJsonValue()},
                                                                          {"title", skin.description.title},
                                                                          {"copyright", "Me; CC0"},
                                                                          {"url", "example.org"}}));
    skin.indices[Slot::Man].reset();
    skin.background = flatImage(0xff010203, {5, 7});
    writeAtlasOf(skin);
    EXPECT_EQ(field("stands"), false);
    EXPECT_EQ(image(field("background").toString()), skin.background);
}

TEST_F(Atlases, NeverTakeThePlaceOfTheSheetThatTheyAreMadeFrom) {
    ok({"convert", "pixel", "-o", "skin.png"});
    const QByteArray before = read("skin.png");
    EXPECT_THAT(sknkit({"convert", "skin.png", "-o", "skin.json"}).err, HasText("is an input"));
    EXPECT_EQ(read("skin.png"), before);
}

class TiledMaps : public WithProgram {};

TEST_F(TiledMaps, TiledDrawsTheJsonMapAsTheXmlOne) {
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        GTEST_SKIP() << "Tiled is not installed";
    for (const QString map : {"map.tmx", "map.tmj"}) {
        ok({"convert", "pixel", "-o", map, "--levels", dataPath("faults/wall-joins.xsb")});
        ASSERT_EQ(run("env", {"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", map, map + ".png"}).status, 0);
    }
    EXPECT_EQ(image("map.tmj.png"), image("map.tmx.png"));
}

TEST_F(TiledMaps, AreWrittenUnderEveryUsualName) {
    ok({"convert", "pixel", "-o", "a/map.tmj", "--levels", "starter"});
    EXPECT_EQ(names("a"), (QStringList{"map-tileset.png", "map.tmj"}));
    for (const char* name : {"b/map.tmj", "b/map.json", "b/map.TMJ"}) {
        ok({"convert", "pixel", "--to", "tiled", "-o", name, "--levels", "starter"});
        EXPECT_EQ(read(name), read("a/map.tmj"));
    }
    ok({"convert", "pixel", "-o", "c/map.tmx", "--levels", "starter"});
    ok({"convert", "pixel", "-o", "d/map.tsx", "--levels", "starter"});
    EXPECT_EQ(read("c/map.tmx") + read("c/map.tsx"), read("d/map.tmx") + read("d/map.tsx"));
    EXPECT_THAT(sknkit({"convert", "pixel", "-o", "e.tmj"}).err, HasText("expected --levels"));
    EXPECT_EQ(sknkit({"convert", "pixel", "--to", "atlas", "-o", "e.tmj", "--levels", "starter"}).status, 2);
}

} // namespace
} // namespace skn::test
