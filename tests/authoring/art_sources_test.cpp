#include "authoring/building.hpp"
#include "io/image_paths.hpp"
#include "io/zip_maker.hpp"
#include "skin/pixels.hpp"
#include "slicing/survey.hpp"
#include "support/skins.hpp"

namespace skn::test {
namespace {

/// The colours of strip.png, from the left.
constexpr std::array<QRgb, 9> stripColours{0xFFC8C8C8, 0xFF00C800, 0xFF965A14, 0xFF0000FF, 0xFF5A5A5A,
                                           0xFFFF0000, 0xFFFFFF00, 0xFFFF00FF, 0xFF00FFFF};

class ArtSources : public InFolder {
protected:
    ArtSources() {
        for (const char* name : {"strip.png", "sheet.png"})
            write(name, bytesOf(name));
    }

    static QByteArray bytesOf(const QString& name) { return must(readFile(dataPath("art/" + name))); }
    ArtSource art(const QString& file) { return must(loadArt(file, {}, said)); }

    Skin build(const QString& file) {
        said = {};
        return must(buildSkin(art(file), {.mayBeIncomplete = true}, said));
    }

    Skin buildCase(const QString& name) { return build(dataPath("art/" + name)); }
    bool hasSaid(const char* code) const { return std::ranges::count(codesOf(said.all()), code) > 0; }

    /// An atlas of strip.png, whose frames have these names.
    QString writeAtlas(const QString& names, const QString& tags) const {
        QStringList frames;
        for (const QString& name : names.split('|'))
            frames << qformat(R"({{"filename": "{}", "frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}}})", name,
                              frames.size() * 8);
        return write("a.json",
                     qformat(R"({{"frames": [{}], "meta": {{"image": "strip.png", "frameTags": [{}]}}}})",
                             frames.join(','), tags)
                         .toUtf8());
    }

    /// Where in strip.png each frame comes from.
    static std::vector<int> playedBy(const Skin& skin, const char* key) {
        std::vector<int> places;
        for (const int tile : skin.framesOf(slotNamed(key)))
            places.push_back(static_cast<int>(
                std::ranges::find(stripColours, skin.tiles[tile].image.pixel(4, 4)) - stripColours.begin()));
        return places;
    }

    static QImage cellOfSheet(int id) {
        return must(readImage(dataPath("art/sheet.png"))).copy(id % 8 * 8, id / 8 * 8, 8, 8);
    }
    static std::string leakOf(const ArtSource& source) {
        return errorCode(refuseOutsideFiles(source.path, source.inputs));
    }

    Diagnostics said;
};

TEST_F(ArtSources, InnerPaddingIsNoPartOfAFrame) {
    EXPECT_EQ(buildCase("ase-inner-padding.json").imageOf(Slot::Floor), flatImage(stripColours[0]));
}

TEST_F(ArtSources, AFrameThatIsNotTrimmedIsWhole) {
    EXPECT_EQ(must(art(dataPath("art/stale-offset/a.json")).sprites[0].load()),
              must(readImage(dataPath("art/stale-offset/a.png"))).copy(2, 2, 16, 16));
}

TEST_F(ArtSources, ATagCountsTheFramesOfItsOwnDocument) {
    const Skin skin = buildCase("ase-two-files.json");
    EXPECT_EQ(skin.imageOf(Slot::Floor), flatImage(stripColours[0]));
    EXPECT_EQ(skin.imageOf(Slot::Man), flatImage(0xFFFF0000));
    EXPECT_EQ(playedBy(skin, "Man_Left"), (std::vector{6, 7, 8}));
    EXPECT_FALSE(hasSaid("guessed"));

    const QString either =
        writeAtlas("a 0.ase|a 1.ase|b 0.ase|b 1.ase", R"({"name": "man", "from": 1, "to": 1})");
    EXPECT_FALSE(build(either).resolve(Slot::Man));
    EXPECT_TRUE(hasSaid("guessed"));
}

TEST_F(ArtSources, FramesThatWereSplitByTagsNameTheirTag) {
    const Skin skin = buildCase("ase-split-tags.json");
    EXPECT_EQ(skin.imageOf(Slot::Floor), flatImage(stripColours[0]));
    EXPECT_EQ(skin.imageOf(Slot::Wall), flatImage(stripColours[4]));
    const QString own = writeAtlas(
        "s_man_left:0|s_man_left:1|s_box:0",
        R"({"name": "man_left", "from": 3, "to": 4, "direction": "reverse"}, {"name": "box", "from": 7, "to": 7})");
    EXPECT_EQ(playedBy(build(own), "Man_Left"), (std::vector{1, 0}));
}

TEST_F(ArtSources, LayersAreNotPlayedAsFrames) {
    const QString layers = writeAtlas("s (body) 0.ase|s (body) 1.ase|s (hat) 0.ase|s (hat) 1.ase",
                                      R"({"name": "man", "from": 0, "to": 1})");
    EXPECT_EQ(errorCode(buildSkin(art(layers), {.base = skinAt("pixel")}, said)), "ambiguous-name");
}

TEST_F(ArtSources, ATagsDirectionOrdersItsFrames) {
    const Skin skin = buildCase("ase-direction.json");
    EXPECT_EQ(playedBy(skin, "Man_Left"), (std::vector{5, 6, 7, 6}));
    EXPECT_EQ(playedBy(skin, "Man_Right"), (std::vector{7, 6, 5}));
    EXPECT_EQ(qBlue(buildCase("tag-direction/a.json").imageOf(slotNamed("Man_Left")).pixel(4, 4)), 100);
    const QString both = writeAtlas(
        "s 0.ase|s 1.ase|s 2.ase", R"({"name": "man", "from": 0, "to": 2, "direction": "pingpong_reverse"})");
    EXPECT_EQ(playedBy(build(both), "Man"), (std::vector{2, 1, 0, 1}));
}

TEST_F(ArtSources, WallsComeFromTheTerrainThatIsNamedForThem) {
    EXPECT_EQ(buildCase("tsx-roads-first.tsx").imageOf(wallSlot({5})), cellOfSheet(21));
    EXPECT_FALSE(hasSaid("guessed"));
    const QByteArray unnamed = bytesOf("tsx-roads-first.tsx").replace("name=\"Wall", "name=\"River");
    EXPECT_EQ(build(write("a.tsx", unnamed)).imageOf(wallSlot({5})), cellOfSheet(44))
        << "the tile named wall";
    EXPECT_EQ(build(write("a.tsx", QByteArray(unnamed).replace("\"wall\"", "\"x\""))).imageOf(wallSlot({5})),
              cellOfSheet(5));
    EXPECT_TRUE(hasSaid("guessed"));
}

TEST_F(ArtSources, TheLoneWallIsMadeOfTheOthers) {
    const Skin skin = must(buildSkin(art(dataPath("art/tsx-no-lone-wall.tsx")), {}, said));
    for (int bits = 1; bits < 16; ++bits)
        EXPECT_EQ(skin.imageOf(wallSlot({bits})), cellOfSheet(16 + bits));
    EXPECT_EQ(skin.imageOf(wallSlot({0})).pixel(6, 6), cellOfSheet(17).pixel(6, 6)) << "the end of a wall";
}

TEST_F(ArtSources, TilesAreTurnedAsTheTileSetAllows) {
    const Skin skin = buildCase("tsx-rotations.tsx");
    for (int bits = 1; bits < 16; ++bits)
        EXPECT_TRUE(skin.indices[wallSlot({bits})]) << bits;
    EXPECT_EQ(skin.imageOf(wallSlot({0x2})), turned(cellOfSheet(17), Turn::Clockwise));
    EXPECT_EQ(skin.imageOf(wallSlot({0x9})), turned(cellOfSheet(19), Turn::Flip));
    EXPECT_EQ(skin.imageOf(wallSlot({0x6})), cellOfSheet(19).transformed(QTransform::fromScale(1, -1)));
    EXPECT_FALSE(build(write("a.tsx", bytesOf("tsx-rotations.tsx").replace("rotate=\"1", "rotate=\"0")))
                     .indices[wallSlot({0x2})]);
    EXPECT_TRUE(hasSaid("walls-incomplete"));
}

TEST_F(ArtSources, RarePicturesAreReadRight) {
    for (const char* name : {"png-rgb16-trns.png", "bmp-header56.bmp", "gif-no-trailer.gif"}) {
        const QImage picture = must(decodeImage(bytesOf(name), {}));
        EXPECT_EQ(picture.pixel(3, 7), 0xFF808080) << name;
        EXPECT_EQ(picture.pixel(4, 0), name[0] == 'g' ? 0xFF202020 : 0x00202020) << name;
    }
}

TEST_F(ArtSources, HugeSpritesAreMeasuredButNotAllLoaded) {
    const ArtSource photos = art(dataPath("art/photos.zip"));
    const std::vector<SpriteSurvey> surveys = surveySprites(photos);
    ASSERT_EQ(surveys.size(), 100U);
    EXPECT_EQ(must(surveys.back().size), QSize(4000, 4000));
    EXPECT_EQ(std::ranges::count(surveys, true, &SpriteSurvey::mayBeShown), 8);
    EXPECT_EQ(
        errorCode(buildSkin(
            photos, {.picks = {"Man=p0+p1+p2+p3+p4+p5+p6+p7"}, .tile = 8, .mayBeIncomplete = true}, said)),
        "image-too-large");
}

TEST_F(ArtSources, HonestSourcesUseNoOutsideFile) {
    const QByteArray atlas =
        R"(<TextureAtlas imagePath="../img/a.png"><SubTexture name="a" width="8" height="8"/></TextureAtlas>)";
    write("pack/img/a.png", read("strip.png"));
    write("pack/data/a.xml", atlas);
    EXPECT_EQ(leakOf(art(path("pack"))), "");
    EXPECT_TRUE(art(path("pack")).inputs.contains(path("pack/data/a.xml")));
    EXPECT_EQ(leakOf(art(write("a.zip", zipOf({{"data/a.xml", atlas}, {"img/a.png", read("strip.png")}})))),
              "");
    EXPECT_EQ(leakOf(artOfFiles({path("pack/img/a.png"), path("strip.png")})), "");
    EXPECT_EQ(leakOf(art(path("pack/data/a.xml"))), "outside-file");
}

TEST_F(ArtSources, EveryLinkOutOfAFolderIsFound) {
    if (onWindows)
        GTEST_SKIP() << "links need a privilege there";
    write("secret.ini", "[DESCRIPTION]\n");
    write("secret.xml",
          R"(<TextureAtlas imagePath="a.png"><SubTexture name="a" width="8" height="8"/></TextureAtlas>)");
    for (const auto& [link, target] : {std::pair("one/floor.png", "strip.png"),
                                       {"two/skin.ini", "secret.ini"},
                                       {"three/a.xml", "secret.xml"}}) {
        const QString folder = QString(link).section('/', 0, 0);
        write(folder + "/a.png", read("strip.png"));
        ASSERT_TRUE(QFile::link(path(target), path(link)));
        EXPECT_EQ(leakOf(art(path(folder))), "outside-file") << link;
    }
    write("wrapped/readme.txt", "");
    ASSERT_TRUE(QFile::link(path("strip.png"), path("wrapped/a.png")));
    EXPECT_EQ(leakOf(must(loadArt(path("wrapped"), {.cell = QSize(8, 8)}, said))), "outside-file");
}

} // namespace
} // namespace skn::test
