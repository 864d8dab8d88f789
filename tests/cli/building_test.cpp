#include "skin/pixels.hpp"
#include "skin/sprite_edits.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QJsonArray>

namespace skn::test {
namespace {

class Building : public WithProgram {
protected:
    Building() {
        // Each sprite has its own colour, and a white pixel that shows how it is turned. The last is empty.
        for (int index = 0; index < 11; ++index) {
            sprites.push_back(flatImage(qRgb(20 * index, 200 - 15 * index, 90)));
            sprites.back().setPixel(1, 0, 0xFFFFFFFF);
        }
        sprites.push_back(flatImage(0));
        write("sheet.png", encodePng(sheetOf(sprites, 4)));
    }

    Skin build(const QString& arguments) const {
        ok(QStringList{"build", "-o", "out.skn"} + arguments.split(' '));
        return skinAt(path("out.skn"));
    }

    void expectRefusal(const QString& arguments, const QString& cause) const {
        const Outcome outcome = sknkit(QStringList{"build", "-o", "refused.skn"} + arguments.split(' '));
        EXPECT_GT(outcome.status, 0) << arguments.toStdString();
        EXPECT_THAT(outcome.err, HasText(cause));
        EXPECT_FALSE(pathExists(path("refused.skn")));
    }

    void writeFolder(const QString& folder, const QString& names) const {
        int index = 0;
        for (const QString& name : names.split('|'))
            write(folder + '/' + name + ".png", encodePng(sprites[index++]));
    }

    static std::vector<QImage> framesOf(const Skin& skin, const char* key) {
        std::vector<QImage> frames;
        for (const int index : skin.framesOf(slotNamed(key)))
            frames.push_back(skin.tiles[index].image);
        return frames;
    }

    std::vector<QImage> sprites;
    const QString picks = " Floor=0,0 Goal=1,0 Wall=2,0 Pack=3,0 Man=0,1";
};

TEST_F(Building, PicksTurnsAndFramesFromASheet) {
    const Skin skin =
        build("sheet.png --cell 8 man_right=1,1+2,1+3,1 Man_Left=1,1:flip Man_Up=1,1:cw" + picks);
    EXPECT_EQ(skin.imageOf(Slot::Pack), sprites[3]);
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Right")), sprites[5]);
    EXPECT_EQ(framesOf(skin, "Push_Right_Goal"), (std::vector{sprites[5], sprites[6], sprites[7]}));
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Left")).pixel(6, 0), 0xFFFFFFFF);
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Up")).pixel(7, 1), 0xFFFFFFFF);
    EXPECT_EQ(ok({"info", "--json", "out.skn"}).json().value("frames")["Man_Right"].toArray().size(), 3);
}

TEST_F(Building, FramesPlayAcrossAMoveAndSurviveATileFolder) {
    const Skin skin = build("sheet.png --cell 8 Man_Right=1,1+2,1+3,1" + picks);
    const Board after = boardOf("#####|# @ #|#####");
    for (const auto& [progress, sprite] : {std::pair(0.0, 5), {0.33, 5}, {0.34, 6}, {0.99, 7}})
        EXPECT_EQ(drawn({after, {}, Glide{{Direction::Right}, progress}}, skin)
                      .pixel(12 + qRound(8 * progress), 12),
                  sprites[sprite].pixel(4, 4));
    ok({"unpack", "out.skn", "--tiles", "-o", "tiles"});
    EXPECT_EQ(framesOf(build("tiles"), "Man_Right"), framesOf(skin, "Man_Right"));
    EXPECT_THAT(ok({"convert", "out.skn", "-o", "a.ini"}).err, HasText("frames of walking"));
}

TEST_F(Building, AGridIsGuessedOnlyWhereItIsClear) {
    EXPECT_THAT(ok({"cells", "sheet.png"}).err, HasText("4x3 cells of 8 px"));
    const QJsonValue grid = ok({"cells", dataPath("faults/skin-gutters.png"), "--json"}).json()["grid"];
    EXPECT_EQ(std::tuple(grid["cell_width"].toInt(), grid["margin"].toInt(), grid["spacing"].toInt()),
              std::tuple(16, 1, 2));
    write("flat.png", encodePng(flatImage(0xFF808080, {64, 64})));
    expectRefusal("flat.png" + picks, "--cell");
    ok({"cells", "sheet.png", "-o", "cells.png"});
    EXPECT_GT(image("cells.png").width(), 4 * 64);
}

TEST_F(Building, GuttersStayOffTheBoard) {
    const Skin skin = build(dataPath("faults/skin-gutters.png") +
                            " --cell 16 --margin 1 --spacing 2 Floor=0,0 Goal=0,1 Wall=1,3 Pack=2,0 Man=1,0");
    const Skin flat = skinAt(dataPath("faults/skin-flat.png"));
    for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man})
        EXPECT_EQ(largestGap(skin.imageOf(slot), flat.imageOf(slot)), 0);
}

TEST_F(Building, BadPicksNameTheirCause) {
    expectRefusal("sheet.png --cell 8 Outside=4,0" + picks, "outside the sheet, which has 4x3 cells");
    expectRefusal("sheet.png --cell 8 Outside=3,2" + picks, "is empty");
    expectRefusal("sheet.png --cell 7" + picks, "these sizes do: 4, 8");
    expectRefusal("sheet.png --cell 8 Outsde=0,0" + picks, "the nearest is Outside");
    expectRefusal("sheet.png --cell 8 Outside=0,0+1,0" + picks, "cannot have frames");
    expectRefusal("sheet.png --cell 8 Floor=0,0", "Goal, Pack, Man, Wall");
}

TEST_F(Building, EverydayNamesNeedNoPick) {
    writeFolder("a", "my-pack-Ground|my-pack-box_target|my-pack-crate|my-pack-BoxOnTarget|my-pack-wall|my-"
                     "pack-old wall|sub/my-pack-worker|"
                     "my-pack-leftPlayer10|my-pack-leftPlayer9|my-pack-push up docked");
    EXPECT_THAT(ok({"build", "a", "-o", "out.skn"}).err, HasText("old wall.png: warning"));
    const Skin skin = skinAt(path("out.skn"));
    for (const auto& [key, sprite] : {std::pair("Floor", 0),
                                      {"Goal", 1},
                                      {"Pack", 2},
                                      {"Pack_Goal", 3},
                                      {"Wall", 4},
                                      {"Man", 6},
                                      {"Man_Left", 8},
                                      {"Push_Up_Goal", 9}})
        EXPECT_EQ(skin.imageOf(slotNamed(key)), sprites[sprite]) << key;
    EXPECT_EQ(framesOf(skin, "Man_Left"), (std::vector{sprites[8], sprites[7]}));
}

TEST_F(Building, TwoNamesForOneKeyNeedAPick) {
    writeFolder("a", "floor|goal|box|crate|player|wall");
    expectRefusal("a", "Pack could be any of box.png, crate.png: choose one, as in Pack=box");
    expectRefusal("a Pack=crat", "the nearest name is \"crate\"");
    EXPECT_EQ(build("a Pack=CRATE.png").imageOf(Slot::Pack), sprites[3]);
}

TEST_F(Building, NumberedVariantsAreNoAnimation) {
    writeFolder("a", "floor|goal|wall|crate_01|crate_02|player_idle_1|player_idle_2");
    expectRefusal("a", "Pack could be any of crate_01.png, crate_02.png");
    const Skin skin = build("a Pack=crate_02");
    EXPECT_FALSE(skin.frames.contains(Slot::Pack));
    EXPECT_EQ(framesOf(skin, "Man"), (std::vector{sprites[5], sprites[6]}));
    writeFolder("b", "floor|goal|wall|man|pack|pack_1|pack_2");
    EXPECT_TRUE(build("b").frames.empty());
}

TEST_F(Building, WallsNamedForASideOrAVariantAreNoJoinedWalls) {
    int count = 0;
    for (const QString others : {"wall_d|wall_l", "Wall_D|Wall_L", "wall_1|wall_2", "wall_a|wall_top"}) {
        const QString folder = QString::number(++count);
        writeFolder(folder, "floor|goal|box|player|wall|" + others);
        EXPECT_EQ(build(folder).tiles.size(), 5U) << others.toStdString();
    }
    writeFolder("keys", "floor|goal|box|player|wall|Wall_D|stone");
    EXPECT_THAT(ok({"build", "keys", "-o", "out.skn"}).err,
                HasText("may mean something else: Wall_D=Wall_D"));
    EXPECT_EQ(build("keys Wall=stone").imageOf(wallSlot({0xD})), sprites[6]);
}

TEST_F(Building, APickedPieceIsNotMixedWithTheOneThatItReplaces) {
    writeFolder("a", "floor|goal|wall|box|box_on_goal|player|player_left|barrel|cat");
    const Skin skin = build("a Pack=barrel Man=cat");
    EXPECT_EQ(skin.imageOf(Slot::PackGoal), sprites[7]);
    EXPECT_EQ(skin.imageOf(slotNamed("Man_Left")), sprites[8]);
    EXPECT_EQ(build("a Pack=box").imageOf(Slot::PackGoal), sprites[4]);
}

TEST_F(Building, AVagueNameIsSaid) {
    writeFolder("a", "floor|goal|wall|player|asset pack preview");
    EXPECT_THAT(ok({"build", "a", "-o", "out.skn"}).err,
                HasText(R"(something else: Pack="asset pack preview")"));
}

TEST_F(Building, NothingOfAReplacedElementComesFromTheBase) {
    write("base.skn", sknFileOf(templateSkin(Template::Full, 8, "T")).bytes());
    const Skin boxed = build("sheet.png --cell 8 --base base.skn Pack=1,0 Man_Left=2,0");
    EXPECT_EQ(boxed.imageOf(Slot::PackGoal), sprites[1]);
    EXPECT_FALSE(boxed.indices[Slot::PackMarker]);
    EXPECT_EQ(boxed.imageOf(slotNamed("Push_Left_Goal")), sprites[2]);
    EXPECT_TRUE(boxed.indices[slotNamed("Push_Right_Goal")]);
    const Skin manned = build("sheet.png --cell 8 --base base.skn Man_Down=2,0");
    EXPECT_EQ(manned.imageOf(Slot::ManGoal), sprites[2]);
    EXPECT_FALSE(manned.indices[Slot::ManMarker]);
    EXPECT_TRUE(manned.indices[Slot::PackGoal]);
}

TEST_F(Building, TheBasesPiecesLeaveTheirOldFloorBehind) {
    Skin base = templateSkin(Template::Simple, 8, "T");
    for (const Slot slot : {Slot::Goal, Slot::Man})
        base.assign(slot, blended(base.imageOf(Slot::Floor), base.imageOf(slot)));
    write("base.skn", sknFileOf(base).bytes());
    EXPECT_EQ(qAlpha(build("sheet.png --cell 8 --base base.skn Pack=1,0").imageOf(Slot::Man).pixel(0, 0)),
              255);
    const Skin skin = build("sheet.png --cell 8 --base base.skn Floor=1,0");
    for (const Slot slot : {Slot::Goal, Slot::Man}) {
        EXPECT_EQ(qAlpha(skin.imageOf(slot).pixel(0, 0)), 0);
        EXPECT_EQ(skin.imageOf(slot).pixel(4, 4), base.imageOf(slot).pixel(4, 4));
    }
}

TEST_F(Building, SmallSpritesAreCentredAndLargeOnesShrunk) {
    writeFolder("a", "ground|wall|player");
    write("a/target.png", encodePng(flatImage(0xFF0000FF, {4, 2})));
    write("a/box.png", encodePng(flatImage(0xFF00FF00, {32, 16})));
    const Skin skin = build("a --key 00c85a");
    EXPECT_EQ(skin.imageOf(Slot::Goal).copy(2, 3, 4, 2), flatImage(0xFF0000FF, {4, 2}));
    EXPECT_EQ(qAlpha(skin.imageOf(Slot::Goal).pixel(1, 3)), 0);
    EXPECT_EQ(skin.imageOf(Slot::Pack).copy(0, 2, 8, 4), flatImage(0xFF00FF00, {8, 4}));
    EXPECT_EQ(qAlpha(skin.imageOf(Slot::Floor).pixel(4, 4)), 0);
}

TEST_F(Building, AtlasFramesAreUntrimmedAndTurnedBack) {
    const QImage trimmed = sprites[0].copy(0, 0, 4, 6);
    write("packed.png", encodePng(turned(trimmed, Turn::Clockwise)));
    const QByteArray frame =
        R"("frame": {"x": 0, "y": 0, "w": 4, "h": 6}, "rotated": true, "spriteSourceSize": {"x": 3, "y": 1}, "sourceSize": {"w": 16, "h": 16})";
    write("hash.json", R"({"meta": {"image": "Packed.PNG"}, "frames": {"a/hero.png": {)" + frame + "}}}");
    write("array.json",
          R"({"meta": {"image": "packed.png"}, "frames": [{"filename": "hero.ase", )" + frame + "}]}");
    write(
        "starling.xml",
        R"(<TextureAtlas imagePath="packed.png"><SubTexture name="Hero" x="0" y="0" width="6" height="4" rotated="true" frameX="-3" frameY="-1" frameWidth="16" frameHeight="16"/></TextureAtlas>)");
    for (const QString name : {"hash.json", "array.json", "starling.xml"})
        EXPECT_EQ(largestGap(build(name + " --base pixel Man=hero").imageOf(Slot::Man),
                             trimmed.copy(-3, -1, 16, 16)),
                  0)
            << name.toStdString();
    write("starling.xml", read("starling.xml").replace("x=\"0\"", "x=\"1\""));
    expectRefusal("starling.xml", "leaves the image, which is 6x4");
    QFile::remove(path("packed.png"));
    expectRefusal("array.json", "its image \"packed.png\": no such file");
}

TEST_F(Building, AsepriteTagsAndSlicesAreNames) {
    // The frames are not in the order of the alphabet, and the last is trimmed by a pixel.
    write("player.json", R"({"frames": {
        "player 9.aseprite": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
        "player 10.aseprite": {"frame": {"x": "8", "y": 0, "w": 8, "h": 8}},
        "player 11.aseprite": {"frame": {"x": 16, "y": 0, "w": 8, "h": 8}},
        "player 12.aseprite": {"frame": {"x": 0, "y": 8, "w": 16, "h": 8},
                               "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 17, "h": 8}}},
      "meta": {"image": "sheet.png",
        "frameTags": [{"name": "floor", "from": 0, "to": 0}, {"name": "left", "from": 1, "to": 2}],
        "slices": [{"name": "crate", "keys": [{"frame": 3, "bounds": {"x": 9, "y": 0, "w": 8, "h": 8}}]}]}})");
    const Skin skin = build("player.json --base pixel Man=left_0");
    EXPECT_EQ(skin.imageOf(Slot::Floor), sprites[0]);
    EXPECT_EQ(framesOf(skin, "Man_Left"), (std::vector{sprites[1], sprites[2]}));
    EXPECT_EQ(skin.imageOf(Slot::Pack), sprites[5]);
}

TEST_F(Building, ATileOfATileSetMayBePartOfItsImage) {
    const auto tileSet = [](const char* x) {
        return QByteArray(R"(<tileset><tile id="0" type="floor" y="8" width="8" height="8" x=")") + x +
               R"("><image source="sheet.png"/></tile></tileset>)";
    };
    write("parts.tsx", tileSet("16"));
    EXPECT_EQ(build("parts.tsx --base pixel").imageOf(Slot::Floor), sprites[6]);
    write("parts.tsx", tileSet("30"));
    expectRefusal("parts.tsx --base pixel", "leaves its image");
}

TEST_F(Building, AnAtlasIsFoundBesideItsPreview) {
    write("pack/art/sheet.png", encodePng(sheetOf(sprites, 4)));
    write("pack/Preview.png", encodePng(sprites[0]));
    write("pack/art/sheet.xml", R"(<TextureAtlas imagePath="sheet.png">
        <SubTexture name="floor" x="8" y="0" width="8" height="8"/></TextureAtlas>)");
    EXPECT_THAT(ok({"build", "pack", "--base", "pixel", "-o", "out.skn"}).err,
                HasText("one is not used: Preview.png"));
    EXPECT_EQ(skinAt(path("out.skn")).imageOf(Slot::Floor), sprites[1]);
}

TEST_F(Building, AdviceCanBeFollowedAsItIsPrinted) {
    writeFolder("spaced", "floor a|floor b");
    expectRefusal("spaced", R"(as in Floor="floor a")");
    write("download/inner.zip", "");
    expectRefusal("download", R"(the zip "inner.zip")");
}

TEST_F(Building, ATiledTerrainNeedsNoPicks) {
    ok({"convert", "pixel", "-o", "set.tsx"});
    write("set.tsx", read("set.tsx").replace("Wall_", "x"));
    const Skin skin = build("set.tsx");
    const Skin pixel = skinAt("pixel");
    for (const WallMask mask : allWallMasks)
        EXPECT_EQ(largestGap(skin.imageOf(wallSlot(mask)), pixel.imageOf(wallSlot(mask))), 0) << mask.bits;
}

TEST_F(Building, WallsAreJoinedFromFiveOrFromOne) {
    const Skin five = build(
        "sheet.png --cell 8 --base pixel --join Wall_0=0,0 Wall_A=1,0 Wall_5=2,0 Wall_F=3,0 Wall_Fill=0,1");
    const QImage corner = five.imageOf(wallSlot({0x6}));
    for (const auto& [at, sprite] : {std::pair(QPoint(2, 2), 0), {{6, 2}, 1}, {{2, 6}, 2}, {{6, 6}, 3}})
        EXPECT_EQ(corner.pixel(at), sprites[sprite].pixel(at));
    EXPECT_EQ(five.imageOf(Slot::WallTop).pixel(2, 2), sprites[4].pixel(2, 2));
    EXPECT_THAT(five.description.copyright, HasText("based on Pixel"));

    const Skin one = build("sheet.png --cell 8 --base pixel --join Wall=2,0");
    const QImage across = one.imageOf(wallSlot({0xA}));
    // The edges run on into the inner corners of a crossing.
    QImage crossing = sprites[2];
    for (const QPoint at : {QPoint(0, 0), QPoint(7, 0), QPoint(0, 7), QPoint(7, 7)})
        crossing.setPixel(at, across.pixel(at));
    EXPECT_EQ(one.imageOf(wallSlot({0xF})), crossing);
    EXPECT_GT(qGray(across.pixel(4, 0)), qGray(across.pixel(0, 4)));
    EXPECT_LT(qGray(across.pixel(4, 7)), qGray(across.pixel(0, 4)));
}

TEST_F(Building, RealPacksGiveSkinsWithoutErrors) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const char* source : {"gym-tiles", "yoshi-32"}) {
        const Skin skin = build(sharedPath(QString("art/") + source));
        EXPECT_TRUE(skin.indices[Slot::PackGoal] && skin.indices[Slot::ManGoal]) << source;
    }
    expectRefusal(sharedPath("art/kenney-files"), "Pack could be any of Crates/crate_01.png");
    EXPECT_THAT(ok({"cells", sharedPath("art/kenney-sheet.png")}).err, HasText("13x8 cells of 64 px"));
    for (const char* picture :
         {"art/autotile-47.png", "art/sokobalt-screenshot.png", "skins/common/yoshi.png"})
        EXPECT_THAT(sknkit({"cells", sharedPath(picture)}).err, HasText("does not show clearly")) << picture;
}

} // namespace
} // namespace skn::test
