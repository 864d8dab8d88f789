#include "formats/boxman/boxman_format.hpp"
#include "io/zip_maker.hpp"
#include "skin/pixels.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

class BoxMan : public InFolder {
protected:
    Result<LoadedSkin> load(const QImage& picture, const ReadOptions& options = {}) {
        return loadDrawableSkin(write("skin.png", encodePng(picture)), options, warnings);
    }

    const QString file = dataPath("fuzz/boxman/skin.bmp");
    const QImage art = must(readImage(file));
    Diagnostics warnings;
};

TEST_F(BoxMan, HasItsPiecesAndWallsThatJoin) {
    const LoadedSkin loaded = must(loadDrawableSkin(file, {}, warnings));
    EXPECT_EQ(loaded.format, &boxManFormat());
    EXPECT_TRUE(warnings.all().empty());
    EXPECT_EQ(loaded.skin.imageOf(Slot::ManGoal), art.copy(16, 16, 16, 16));
    EXPECT_EQ(loaded.skin.imageOf(Slot::Pack), art.copy(32, 0, 16, 16));
    const QRgb edge = art.pixel(48, 0);
    const std::array<QPoint, 4> middlesOfSides{{{8, 0}, {15, 8}, {8, 15}, {0, 8}}};
    for (const WallMask mask : allWallMasks)
        for (const Side side : allSides)
            EXPECT_EQ(loaded.skin.imageOf(wallSlot(mask)).pixel(middlesOfSides[static_cast<int>(side)]) !=
                          edge,
                      mask.joins(side))
                << mask.bits;
    EXPECT_TRUE(isFlat(loaded.skin.imageOf(Slot::WallTop)));
}

TEST_F(BoxMan, ARepeatedWallIsEveryWallAndAPngIsAGuess) {
    QImage plain = art;
    paste(plain, {48, 16}, art, {48, 0, 16, 16});
    const Skin skin = must(load(plain)).skin;
    EXPECT_EQ(skin.imageOf(wallSlot({0xF})), art.copy(48, 0, 16, 16));
    EXPECT_FALSE(skin.indices[Slot::WallTop]);
    EXPECT_THAT(codesOf(warnings.all()), testing::ElementsAre("guessed"));
}

TEST_F(BoxMan, OtherArtIsRefusedUnlessItsGridIsGiven) {
    const QImage other = art.transformed(QTransform::fromScale(-1, 1));
    EXPECT_THAT(load(other).error().message, testing::AllOf(HasText("BoxMan"), HasText("4x2")));
    EXPECT_EQ(must(load(other, {.grid = QSize(4, 2)})).format, &boxManFormat());
    EXPECT_TRUE(warnings.all().empty());
    EXPECT_EQ(errorCode(load(art.copy(0, 0, 64, 30), {.grid = QSize(4, 2)})), "no-grid");
    EXPECT_STREQ(must(load(art, {.grid = QSize(4, 4)})).format->name, "common");
}

TEST_F(BoxMan, IsFoundInAZipBesideAPreview) {
    const QString zip =
        write("a.zip", zipOf({{"skin.bmp", must(readFile(file))},
                              {"shot.png", encodePng(art.transformed(QTransform::fromScale(-1, 1)))}}));
    EXPECT_EQ(must(loadDrawableSkin(zip, {}, warnings)).format, &boxManFormat());
}

TEST_F(BoxMan, RealSkinsAreKnownAndNoSheetOrBlockOfATileSetIs) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& path : pathsIn(sharedPath("skins/boxman"), {"*.bmp"}))
        EXPECT_EQ(must(loadDrawableSkin(path, {}, warnings)).format, &boxManFormat()) << path.toStdString();
    for (const QString& path : pathsIn(sharedPath("skins/common"), {"*.png", "*.bmp"}))
        EXPECT_FALSE(looksLikeBoxManSkin(must(readImage(path)).scaled(256, 128))) << path.toStdString();
    for (const auto& [name, cell] : {std::pair("dungeon-16.png", 16), {"kenney-sheet.png", 64}}) {
        const QImage sheet = must(readImage(sharedPath("art/") + '/' + name));
        for (int y = 0; y + 2 * cell <= sheet.height(); y += cell)
            for (int x = 0; x + 4 * cell <= sheet.width(); x += cell)
                EXPECT_FALSE(looksLikeBoxManSkin(sheet.copy(x, y, 4 * cell, 2 * cell)))
                    << name << x << ',' << y;
    }
}

} // namespace
} // namespace skn::test
