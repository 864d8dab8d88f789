#include "formats/common/common_format.hpp"
#include "io/zip_maker.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/sprite_edits.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <QBuffer>
#include <QPainter>

namespace skn::test {
namespace {

class SheetEvidence : public WithProgram {
protected:
    static QImage sheetOfSkin(const Skin& skin) {
        Diagnostics ignored;
        return must(decodeImage(must(writeCommon(skin, "a.png", ignored)).back().bytes, {}));
    }

    /// With only its art to show what it is: no text field, and no settings.
    static QImage bare(const QImage& sheet, QSize tile) {
        QImage plain = blankImage(sheet.size());
        paste(plain, {}, sheet, sheet.rect());
        paste(plain, {3 * tile.width(), 3 * tile.height()}, blankImage(tile), {{}, tile});
        return plain;
    }

    static QImage bareSheetOf(const Skin& skin) { return bare(sheetOfSkin(skin), skin.tileSize); }

    static QImage throughJpeg(const QImage& sheet) {
        QBuffer buffer;
        blended(flatImage(0xFFFFFFFF, sheet.size()), sheet).save(&buffer, "jpg", 85);
        return must(decodeImage(buffer.data(), {}));
    }

    static QImage sky() {
        QImage picture = blankImage({256, 256});
        QLinearGradient gradient(0, 0, 0, 256);
        gradient.setStops({{0, Qt::blue}, {0.2, Qt::blue}, {0.6, Qt::white}, {1, Qt::darkGreen}});
        QPainter(&picture).fillRect(picture.rect(), gradient);
        return picture;
    }

    Result<LoadedSkin> load(const QImage& picture, const ReadOptions& options = {}) {
        found = {};
        return loadDrawableSkin(write("a.png", encodePng(picture)), options, found);
    }

    Diagnostics found;
};

TEST_F(SheetEvidence, APictureThatIsNoSheetIsRefusedUnlessTheUserSaysOtherwise) {
    EXPECT_EQ(errorCode(load(sky())), "not-a-sheet");
    for (const char* command : {"info", "check"})
        EXPECT_GT(sknkit({command, "a.png"}).status, 0) << command;
    EXPECT_THAT(sknkit({"convert", "a.png", "-o", "a.skn"}).err,
                testing::AllOf(HasText("sknkit build"), HasText("sknkit capture")));
    EXPECT_EQ(errorCode(loadDrawableSkin(write("a.zip", zipOf({{"sky.png", encodePng(sky())}})), {}, found)),
              "not-a-sheet");
    for (const ReadOptions& options : {ReadOptions{.grid = QSize(4, 4)}, {.isSheet = true}}) {
        EXPECT_EQ(errorCode(load(sky(), options)), "");
        EXPECT_THAT(found.all(), testing::IsEmpty());
    }
}

TEST_F(SheetEvidence, TheSameTilesInAnotherOrderAreNoSheet) {
    const Skin skin = skinAt("warehouse");
    const QImage sheet = bareSheetOf(skin);
    for (const Turn turn : {Turn::Flip, Turn::Clockwise, Turn::Half})
        EXPECT_FALSE(looksLikeCommonSheet(turned(sheet, turn)));
    std::vector<QImage> poses;
    poses.reserve(16);
    for (int index = 0; index < 16; ++index)
        poses.push_back(skin.imageOf(poseSlot(Action::Walk, allSides[index / 4], false)));
    EXPECT_FALSE(looksLikeCommonSheet(sheetOf(poses, 4))) << "a character sheet";
    std::vector<QImage> walls;
    walls.reserve(allWallMasks.size());
    for (const WallMask mask : allWallMasks)
        walls.push_back(skin.imageOf(wallSlot(mask)));
    EXPECT_FALSE(looksLikeCommonSheet(sheetOf(walls, 4))) << "an autotile";
}

TEST_F(SheetEvidence, TheArtAloneShowsASheet) {
    for (const char* name : {"warehouse", "pixel", "print"}) {
        const QImage sheet = bareSheetOf(skinAt(name));
        EXPECT_TRUE(looksLikeCommonSheet(sheet)) << name;
        EXPECT_TRUE(looksLikeCommonSheet(scaledImage(sheet, sheet.size() * 1.5, Filter::Smooth))) << name;
    }
    EXPECT_TRUE(looksLikeCommonSheet(throughJpeg(bareSheetOf(skinAt("warehouse")))));
    for (const char* name : {"flat.png", "magenta-key.png", "real-magenta.png", "exif-180.jpg"})
        EXPECT_TRUE(looksLikeCommonSheet(must(readImage(dataPath(QString("faults/skin-") + name))))) << name;
}

TEST_F(SheetEvidence, OurOwnSheetsAreReadWhateverTheirArtAndSize) {
    Skin blank = skinAt("pixel");
    for (Tile& tile : blank.tiles)
        tile.image.fill(Qt::white);
    for (const QSize tile : {QSize(1, 1), {3, 3}, {8, 17}, {300, 300}})
        EXPECT_EQ(must(load(sheetOfSkin(must(resizedSkin(blank, tile))))).skin.tileSize, tile);
}

TEST_F(SheetEvidence, AnOddGridIsFoundByTheArtAndSaid) {
    const Skin tall = must(resizedSkin(templateSkin(Template::Full, 32, "T"), {24, 36}));
    EXPECT_EQ(must(load(bareSheetOf(tall))).skin.tileSize, tall.tileSize);
    EXPECT_THAT(codesOf(found.all()), testing::ElementsAre("guessed"));
}

TEST_F(SheetEvidence, RealSheetsAreToldFromRealArt) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const char* folder : {"skins/common", "skins/common-credits"}) {
        for (const QString& file : pathsIn(sharedPath(folder), {"*.png", "*.bmp"})) {
            const QImage sheet = bare(must(readImage(file)), skinAt(file).tileSize);
            EXPECT_TRUE(looksLikeCommonSheet(sheet)) << file.toStdString();
            EXPECT_TRUE(looksLikeCommonSheet(throughJpeg(sheet))) << file.toStdString();
        }
    }
    for (const char* folder :
         {"art", "art/atlas", "art/gym-tiles", "art/loose-tiles", "art/yoshi-32", "screenshots"})
        for (const QString& art : pathsIn(sharedPath(folder), {"*.png", "*.jpg"}))
            EXPECT_FALSE(looksLikeCommonSheet(must(readImage(art)))) << art.toStdString();
}

} // namespace
} // namespace skn::test
