#include "skin/pixels.hpp"
#include "skin/sprite_edits.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QProcess>

namespace skn::test {
namespace {

class DrawnArt : public WithProgram {
protected:
    DrawnArt() {
        write("tiles.png", encodePng(sheetOf(numberedCells(8, {8, 8}), 4)));
        write("hero.png", encodePng(sheetOf(hero, 3)));
    }

    /// Each has its own colour, and a white pixel that shows how it is turned.
    static std::vector<QImage> numberedCells(int count, QSize size) {
        std::vector<QImage> cells;
        for (int index = 0; index < count; ++index) {
            cells.push_back(flatImage(qRgb(15 * index, 200 - 12 * index, 9 * size.height()), size));
            cells.back().setPixel(1, 0, 0xFFFFFFFF);
        }
        return cells;
    }

    Outcome tryToBuild(const QString& arguments) const {
        QFile::remove(path("out.skn"));
        return sknkit(QStringList{"build", "-o", "out.skn"} + QProcess::splitCommand(arguments));
    }

    Skin build(const QString& arguments) const {
        const Outcome outcome = tryToBuild(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err.toStdString();
        return skinAt(path("out.skn"));
    }

    void expectRefusal(const QString& arguments, const QString& cause) const {
        const Outcome outcome = tryToBuild(arguments);
        EXPECT_GT(outcome.status, 0) << arguments.toStdString();
        EXPECT_THAT(outcome.err, HasText(cause));
        EXPECT_FALSE(pathExists(path("out.skn")));
    }

    static std::vector<Figure> framesOf(const Skin& skin, const char* key) {
        std::vector<Figure> frames;
        for (const int index : skin.framesOf(slotNamed(key)))
            frames.push_back(skin.tiles[index].figure());
        return frames;
    }

    Figure standing(int index) const { return {hero[index], {0, -4}}; }

    /// Checks that the skin's own check finds nothing wrong with its walls.
    void expectSoundWalls() const {
        for (const Diagnostic& finding : checkSknBytes(read("out.skn")))
            EXPECT_FALSE(nameOf(finding.code).starts_with("wall")) << finding.message.toStdString();
    }

    const std::vector<QImage> hero = numberedCells(12, {8, 12});
    const QString one = "tiles.png --cell 8 Floor=0,0 Goal=1,0 Pack=2,0 ";
    const QString two = "tiles.png hero.png --cell 8 --cell hero=8x12 Floor=tiles/0,0 Goal=tiles/1,0 "
                        "Pack=tiles/2,0 Wall=tiles/3,0 ";
};

TEST_F(DrawnArt, BlocksAndRectanglesStandAtTheirOwnSize) {
    const Skin skin = build(one + "Wall=3,0-3,1 Man=@9,3,6x13");
    EXPECT_EQ(skin.tileOf(Slot::Wall).large, (Figure{image("tiles.png").copy(24, 0, 8, 16), {0, -8}}));
    EXPECT_EQ(skin.tileOf(Slot::Man).large, (Figure{image("tiles.png").copy(9, 3, 6, 13), {1, -5}}));
    EXPECT_FALSE(build(one + "Wall=3,0-3,1 Man=@9,3,6x13 --fit").hasLargeSprites());
    EXPECT_FALSE(build(one + "Wall=3,0 Man=0,0-1,1").hasLargeSprites());
}

TEST_F(DrawnArt, ACharacterSheetGivesWalkCycles) {
    const Skin skin = build(two + "Walk=hero/0,0-2,3");
    EXPECT_EQ(skin.tileOf(Slot::Man).large, standing(1));
    EXPECT_EQ(skin.tileOf(slotNamed("Man_Up")).large, standing(10));
    EXPECT_EQ(framesOf(skin, "Man_Left"), (std::vector{standing(3), standing(4), standing(5), standing(4)}));
    EXPECT_TRUE(sameArt(build(two + "Walk=HERO"), skin));

    EXPECT_EQ(framesOf(build(two + "Walk=hero --columns up,right,down"), "Man_Right"),
              (std::vector{standing(1), standing(4), standing(7), standing(10)}));
    const Skin other = build(two + "Walk=hero/0,0-1,2 --rows up,right,down");
    EXPECT_EQ(framesOf(other, "Man_Up"), (std::vector{standing(0), standing(1)}));
    EXPECT_EQ(other.tileOf(Slot::Man).large, standing(6));
    EXPECT_EQ(other.tileOf(slotNamed("Man_Left")).large.image, turned(hero[3], Turn::Flip));
}

TEST_F(DrawnArt, ASheetThatWalksInColumnsIsPointedOut) {
    for (const bool inColumns : {false, true}) {
        std::vector<QImage> cells;
        for (int cell = 0; cell < 16; ++cell) {
            const auto [direction, frame] =
                inColumns ? std::pair(cell % 4, cell / 4) : std::pair(cell / 4, cell % 4);
            cells.push_back(flatImage(qRgb(60 * direction, 0, 200)));
            cells.back().setPixel(frame, 7, 0xFFFFFFFF);
        }
        write("walk.png", encodePng(sheetOf(cells, 4)));
        EXPECT_EQ(ok({"build", "walk.png", "--cell", "8", "--base", "pixel", "Walk=walk", "-o", "a.skn"})
                      .err.contains("its columns"),
                  inColumns);
    }
}

TEST_F(DrawnArt, ATagPicksAllItsFrames) {
    const auto framesFor = [this](const char* pick) {
        ok({"build", dataPath("art/tag-direction/a.json"), "--base", "pixel", pick, "-o", "a.skn"});
        return framesOf(skinAt(path("a.skn")), "Man_Up");
    };
    const std::vector<Figure> byTag = framesFor("Man_Up=player_left:flip");
    EXPECT_EQ(byTag.size(), 3U);
    EXPECT_EQ(byTag, framesFor("Man_Up=player_left_0:flip+player_left_1:flip+player_left_2:flip"));
}

TEST_F(DrawnArt, FramesWithRoomAroundThemKeepTheirCommonFoot) {
    write("a.png", encodePng(hero[0].copy(-8, -6, 24, 24)));
    write("b.png", encodePng(hero[1].copy(-8, -4, 24, 24)));
    EXPECT_EQ(framesOf(build(two + "a.png b.png Man=a+b"), "Man"),
              (std::vector{standing(0), Figure{hero[1], {0, -6}}}));
}

TEST_F(DrawnArt, AFurtherSheetStartsWithTheFirstGrid) {
    const Outcome outcome = tryToBuild("tiles.png hero.png --cell tiles=8 --base pixel Man=hero/1,0");
    EXPECT_THAT(outcome.err, HasText("3x6 cells of 8 px; if not, give --cell hero=WxH"));
    EXPECT_EQ(skinAt(path("out.skn")).imageOf(Slot::Man), hero[1].copy(0, 0, 8, 8));
}

TEST_F(DrawnArt, AStrayLineBelowTheCellsIsIgnored) {
    write("long.png", encodePng(flatImage(0xFF804020, {32, 33})));
    EXPECT_EQ(build("long.png --cell 16 --base pixel Floor=1,1").tileSize, QSize(16, 16));
    expectRefusal("long.png --cell 15 --base pixel Floor=1,1", "do not fit");
}

TEST_F(DrawnArt, BadPicksNameTheirCause) {
    expectRefusal(one + "Man=0,1 Walls=0,0-3,1", "4x2 cells, which fits no layout; expected 3x3");
    expectRefusal(one + "Wall=0,1 Man=@30,0,8x8", "outside the sheet, which is 32x16");
    expectRefusal(one + "Wall=0,1 Man=0,0-0,2", "outside the sheet, which has 4x2 cells");
    expectRefusal(one + "Wall=0,1 Walk=0,0-2,1", "cells for 2 directions, but 4 are expected");
    expectRefusal(two + "Man=0,0", "one of tiles/0,0, hero/0,0");
    expectRefusal(two + "Man=hero/0,0 --cell her=8", "no source has that name");
    expectRefusal(two + "Walk=hero --rows up,up", "each once");
    write("more/Hero.png", read("hero.png"));
    expectRefusal(two + "more/Hero.png Man=hero/0,0", "are both named");
}

TEST_F(DrawnArt, AFurtherSourceMayNotReachOutsideItsFolder) {
    write("pack/atlas.xml", R"(<TextureAtlas imagePath="../hero.png">
        <SubTexture name="man" x="0" y="0" width="8" height="12"/></TextureAtlas>)");
    expectRefusal(one + "pack/atlas.xml Wall=3,0", "--allow-outside");
    EXPECT_EQ(build(one + "pack/atlas.xml Wall=3,0 --allow-outside").tileOf(Slot::Man).large, standing(0));
}

TEST_F(DrawnArt, EveryAutotileEdgesItsWallsJustWhereTheyEnd) {
    const Board board =
        boardOf("###########|#@  #  ####|# # # #  ##|#  ### ## #|##  #  ## #|###   #   #|###########");
    for (const char* name : {"nine-slice", "rpg-maker", "sixteen", "by-number"}) {
        write("walls.png", must(readFile(dataPath(QString("art/walls-") + name + ".png"))));
        const QImage picture = drawn({board}, build("walls.png --cell 16 --base pixel Walls=walls"));
        expectSoundWalls();
        // These have a dark edge of two pixels.
        const auto isWall = [&](QPoint at) {
            return picture.valid(at) && board.isWall({at.x() / 16, at.y() / 16});
        };
        int wrong = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const QPoint at(pixel % picture.width(), pixel / picture.width());
            const bool isInside =
                std::ranges::all_of(std::array<QPoint, 4>{{{-2, -2}, {2, -2}, {-2, 2}, {2, 2}}},
                                    [&](QPoint step) { return isWall(at + step); });
            wrong += isWall(at) && isInside != (qGray(picture.pixel(at)) > 70) ? 1 : 0;
        }
        EXPECT_EQ(wrong, 0) << name;
    }
}

TEST_F(DrawnArt, ALayoutInDoubtIsAskedFor) {
    const std::vector<QImage> cells = numberedCells(16, {8, 8});
    write("walls.png", encodePng(sheetOf(cells, 4)));
    const QString arguments = "walls.png --cell 8 --base pixel Walls=0,0-3,3";
    expectRefusal(arguments, "by-number (Sixteen, from Wall_0 to Wall_F)");
    expectRefusal(arguments, "--layout");
    expectRefusal(arguments + " --layout nine-slice", "but the layout nine-slice has 3x3");
    EXPECT_EQ(build(arguments + " --layout by-number").imageOf(wallSlot({0xA})), cells[10]);
}

TEST_F(DrawnArt, ATileFolderKeepsEveryShape) {
    Skin skin = largeSkin();
    skin.trim = {1, 2, 0, 1};
    skin.assign(Slot::WallTop, skin.tileOf(Slot::Wall));
    skin.wallTopOffset = {3, 2};
    write("large.skn", sknFileOf(skin).bytes());
    ok({"unpack", "large.skn", "--tiles", "-o", "folder"});
    const Skin built = build("folder");
    EXPECT_EQ(built.tileSize, skin.tileSize);
    EXPECT_EQ(built.trim, skin.trim);
    EXPECT_EQ(built.wallTopOffset, skin.wallTopOffset);
    for (const Slot slot : allSlots) {
        EXPECT_EQ(built.tileOf(slot).figure().area(), skin.tileOf(slot).figure().area()) << keyOf(slot);
        EXPECT_EQ(largestGap(built.tileOf(slot).figure().image, skin.tileOf(slot).figure().image), 0)
            << keyOf(slot);
        EXPECT_EQ(built.framesOf(slot).size(), skin.framesOf(slot).size()) << keyOf(slot);
    }
    EXPECT_EQ(
        build("tiles.png --cell 8 --tile 10x8 --base large.skn Goal=0,0").tileOf(Slot::Man).large.area(),
        skin.tileOf(Slot::Man).large.area());
}

TEST_F(DrawnArt, AFloorThatIsABlockGivesItsTopFaceAsTheCell) {
    const QImage block = blended(flatImage(0xFF303030, {8, 10}), flatImage(0xFFC0C0C0, {8, 6}));
    write("floor.png", encodePng(block.copy(0, -4, 8, 14)));
    const QString arguments = "floor.png --base pixel Floor=floor";
    EXPECT_THAT(tryToBuild(arguments).err, HasText("a cell of 8x6"));
    EXPECT_EQ(skinAt(path("out.skn")).tileOf(Slot::Floor).large, Figure{block});
    EXPECT_EQ(build(arguments + " --tile 8x5").tileSize, QSize(8, 5));
}

TEST_F(DrawnArt, JoinedWallsKeepToTheirOwnColours) {
    write("dark.png", encodePng(flatImage(0xFF281828, {16, 16})));
    const QImage across = build("dark.png --base pixel --join Wall=dark").imageOf(wallSlot({0xA}));
    EXPECT_GT(qGray(across.pixel(8, 0)), qGray(across.pixel(8, 8)));
    EXPECT_LT(qGray(across.pixel(8, 0)), 80);
    EXPECT_LT(qGray(across.pixel(8, 15)), qGray(across.pixel(8, 8)));
    expectSoundWalls();
}

TEST_F(DrawnArt, AJoinedWallWithRoundCornersLeavesNoPit) {
    const QImage cross =
        blended(flatImage(0xFFD04030, {16, 10}).copy(0, -3, 16, 16), flatImage(0xFFD04030, {10, 16}), {3, 0});
    write("round.png", encodePng(cross));
    EXPECT_TRUE(isOpaque(build("round.png --base pixel --join Wall=round").imageOf(Slot::WallTop)));
    expectSoundWalls();
}

TEST_F(DrawnArt, AnErrorNamesAFewLikelySprites) {
    for (const QString name :
         {"floor", "goal", "box", "wall", "apple", "big hero", "far background", "near background"})
        write("a/" + name + ".png", encodePng(hero[0]));
    expectRefusal("a", R"(as in Man="big hero")");
    EXPECT_TRUE(build("a Man=apple").background.isNull());
    for (int number = 10; number < 40; ++number)
        write(QString("a/player_%1.png").arg(number), encodePng(hero[0]));
    expectRefusal("a", "player_12.png and 27 more");
}

TEST_F(DrawnArt, RealPacksNeedAtMostEightPicks) {
    SKIP_WITHOUT_SHARED_FILES();
    struct Pack {
        const char* arguments;
        QSize cell;
        std::size_t framesOfWalking;
        bool isLarge;
    };
    const std::array<Pack, 6> packs{{
        {"ART/dungeon-16.png --cell 16 Floor=2,3 Outside=4,6 Goal=1,3 Wall=0,0-0,1 Pack=5,6-5,7"
         " Pack_Goal=15,13 Man=15,14-15,15",
         {16, 16},
         0,
         true},
        {"ART/planet-cute \"Floor=Stone Block\" \"Outside=Grass Block\" Goal=Selector \"Wall=Wall "
         "Block\" \"Pack=Chest Closed\" \"Pack_Goal=Chest Open\" \"Man=Character Boy\"",
         {50, 40},
         0,
         true},
        {"ART/kenney-files Floor=ground_04 Goal=environment_05 Wall=block_05 Pack=crate_07 "
         "Pack_Goal=crate_05 Man=player_21 Man_Right=player_09+player_10+player_11 "
         "Man_Left=player_12+player_13+player_14",
         {128, 128},
         3,
         false},
        {"ART/dungeon-16.png ART/cat-gifs --cell 16 --join Floor=2,3 Goal=1,3 Wall=1,1 "
         "Pack=5,6-5,7 Man=cat_stand_front Man_Down=cat_run_front Man_Right=cat_run "
         "Man_Left=cat_run:flip",
         {16, 16},
         6,
         true},
        {"ART/bevelled-walls.png --cell 50 Walls=0,0-3,3 Floor=0,5 Goal=0,6 Pack=1,5 "
         "Pack_Goal=1,6 Man=2,5",
         {50, 50},
         0,
         false},
        {"ART/autotile-47.png --cell 16 --base pixel Walls=0,0-11,3", {16, 16}, 4, false},
    }};
    for (const Pack& pack : packs) {
        SCOPED_TRACE(pack.arguments);
        const Skin skin = build(QString(pack.arguments).replace("ART", '"' + sharedPath("art") + '"'));
        EXPECT_EQ(skin.tileSize, pack.cell);
        EXPECT_EQ(skin.framesOf(slotNamed("Man_Right")).size(), pack.framesOfWalking);
        EXPECT_EQ(skin.hasLargeSprites(), pack.isLarge);
        expectSoundWalls();
        ok({"render", sharedPath("levels/xsokoban-90.xsb"), "--level", "1", "--skin", "out.skn", "--force",
            "-o", "1.png"});
        EXPECT_TRUE(isOpaque(image("1.png")));
    }
}

} // namespace
} // namespace skn::test
