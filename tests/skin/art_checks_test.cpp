#include "authoring/check.hpp"
#include "skin/art_checks.hpp"
#include "support/skins.hpp"

#include <QPainter>

namespace skn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each test spoils a skin that has no fault.
class ArtChecks : public testing::Test {
protected:
    Tile& tileOf(const char* key) { return skin.tiles[skin.indices[slotNamed(key)].value()]; }
    std::vector<std::string> codes() const { return codesOf(checkArt(skin)); }

    static QImage gradient(const QGradientStops& stops) {
        QImage image = blankImage({32, 32});
        QLinearGradient colours(0, 0, 32, 0);
        colours.setStops(stops);
        QPainter(&image).fillRect(image.rect(), colours);
        return image;
    }

    static Tile keyedDisc(bool antialiased) {
        QImage image = flatImage(0xFFFF00FF, {32, 32});
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, antialiased);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(200, 150, 60));
        painter.drawEllipse(3, 3, 26, 26);
        painter.end();
        return {image, true};
    }

    void removeWallTop() {
        skin.tiles.erase(skin.tiles.begin() + *skin.indices[Slot::WallTop]);
        skin.indices[Slot::WallTop].reset();
    }

    Skin skin = templateSkin(Template::Connected, 32, "Sound");
};

TEST_F(ArtChecks, TemplatesLackOnlyACreditAndBundledSkinsNothing) {
    for (const Template kind : {Template::Simple, Template::Connected, Template::Full})
        for (const int side : {8, 13, 32, 100})
            EXPECT_THAT(codesOf(checkSknBytes(sknFileOf(templateSkin(kind, side, "T")).bytes())),
                        testing::ElementsAre("no-copyright"))
                << side;
    for (const QString& name : {QString("warehouse"), QString("pixel"), QString("print"), QString("slate"),
                                QString("garden"), sourcePath("examples/skins/external.skn")})
        EXPECT_THAT(codesOf(checkSkin(name, {})), IsEmpty()) << name.toStdString();
}

TEST_F(ArtChecks, Seams) {
    tileOf("Floor").image = skin.background =
        gradient({{0, Qt::white}, {0.5, Qt::lightGray}, {1, Qt::white}});
    EXPECT_THAT(codes(), IsEmpty());
    tileOf("Floor").image = skin.background = gradient({{0, Qt::white}, {1, Qt::lightGray}});
    EXPECT_THAT(codes(), ElementsAre("floor-seam", "background-seam"));
    EXPECT_THAT(checkArt(skin)[0].message,
                testing::AllOf(HasText("right edge"), testing::Not(HasText("bottom"))));
}

TEST_F(ArtChecks, AWallThatDoesNotJoinIsBlamedAlone) {
    QPainter(&tileOf("Wall_B").image).fillRect(28, 8, 4, 24, Qt::yellow);
    ASSERT_THAT(codes(), ElementsAre("wall-join"));
    EXPECT_THAT(checkArt(skin)[0].message,
                HasText("the right edge of Wall_B does not join the left edge of Wall_"));
}

TEST_F(ArtChecks, AHoleInABlock) {
    removeWallTop();
    EXPECT_THAT(codes(), ElementsAre("wall-block-hole"));
    for (const WallMask mask : allWallMasks)
        skin.tiles[*skin.indices[wallSlot(mask)]].image.fill(qRgb(100, 100, 100 + mask.bits));
    EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(ArtChecks, ASmallOrDarkPit) {
    removeWallTop();
    for (const auto& [wall, side] : {std::pair(120, 1), {28, 4}}) {
        for (const WallMask mask : allWallMasks)
            skin.tiles[*skin.indices[wallSlot(mask)]].image.fill(qRgb(wall, wall, wall + mask.bits / 3));
        EXPECT_THAT(codes(), IsEmpty());
        const int far = 32 - side;
        for (const auto& [key, at] : {std::pair("Wall_6", QPoint(far, far)),
                                      {"Wall_C", {0, far}},
                                      {"Wall_3", {far, 0}},
                                      {"Wall_9", {0, 0}}})
            QPainter(&tileOf(key).image).fillRect(QRect(at, QSize(side, side)), Qt::black);
        EXPECT_THAT(codes(), testing::Contains("wall-block-hole")) << side;
    }
}

TEST_F(ArtChecks, AWallTopThatLeavesThePit) {
    QPainter painter(&tileOf("Wall_Top").image);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(12, 12, 8, 8, Qt::black);
    painter.end();
    EXPECT_THAT(codes(), ElementsAre("wall-block-hole"));
}

TEST_F(ArtChecks, AWallTopAtAWrongOffset) {
    for (const QPoint offset : {QPoint(0, 0), {16, 0}, {32, 32}, {-16, -16}, {24, 16}, {500, 16}}) {
        skin.wallTopOffset = offset;
        ASSERT_THAT(codes(), ElementsAre("wall-top-offset")) << offset.x() << ',' << offset.y();
        EXPECT_THAT(checkArt(skin)[0].message, HasText("Wall_Top_X = 16 and Wall_Top_Y = 16"));
    }
}

TEST_F(ArtChecks, MagentaLeftUnkeyed) {
    tileOf("Pack") = {keyedDisc(false).image, false};
    EXPECT_THAT(codes(), ElementsAre("unkeyed-magenta"));
    EXPECT_THAT(codesOf(checkArt(skinAt(dataPath("faults/skin-magenta-key.png")))),
                testing::Contains("unkeyed-magenta"));
    EXPECT_THAT(codesOf(checkArt(skinAt(dataPath("faults/skin-real-magenta.png")))),
                testing::Not(testing::Contains("unkeyed-magenta")));
}

TEST_F(ArtChecks, APieceLikeItsFloor) {
    tileOf("Pack").image = tileOf("Floor").image;
    QPainter(&tileOf("Pack").image).fillRect(4, 4, 24, 24, QColor(0, 0, 0, 8));
    ASSERT_THAT(codes(), ElementsAre("piece-like-floor"));
    EXPECT_THAT(checkArt(skin)[0].message, HasText("Pack looks like the bare Floor"));
}

TEST_F(ArtChecks, AFringe) {
    tileOf("Pack") = keyedDisc(false);
    EXPECT_THAT(codes(), IsEmpty());
    tileOf("Pack").image.setPixel(0, 31, 0xFFFE00FF);
    EXPECT_THAT(codes(), ElementsAre("key-fringe")) << "a key that misses the backdrop by one";
    tileOf("Pack") = keyedDisc(true);
    EXPECT_THAT(codes(), ElementsAre("key-fringe"));
}

TEST_F(ArtChecks, AKeyPixelThatIsArtwork) {
    tileOf("Pack") = keyedDisc(false);
    QPainter(&tileOf("Pack").image).fillRect(0, 26, 6, 6, QColor(200, 150, 60));
    EXPECT_THAT(codes(), ElementsAre("key-is-artwork"));
}

TEST_F(ArtChecks, EmptyAndUnusedTiles) {
    tileOf("Man").image.fill(0);
    skin.tiles.push_back({flatImage(0xFF000000, skin.tileSize)});
    EXPECT_THAT(codes(), ElementsAre("empty-tile", "unused-tile"));
}

TEST_F(ArtChecks, AGoalLikeTheFloor) {
    tileOf("Goal").image = flatImage(qRgb(222, 218, 200), skin.tileSize);
    EXPECT_THAT(codes(), ElementsAre("goal-like-floor"));
}

TEST_F(ArtChecks, BoxesThatDifferOnlyAsRedAndGreen) {
    tileOf("Pack").image.fill(qRgb(200, 90, 50));
    tileOf("Pack_Goal").image.fill(qRgb(110, 140, 50));
    ASSERT_THAT(codes(), ElementsAre("box-same-on-goal"));
    EXPECT_THAT(checkArt(skin)[0].message, HasText("green-blind"));
    tileOf("Pack_Goal").image.fill(qRgb(20, 70, 30));
    EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(ArtChecks, RealSkinsRaiseNoAlarmUntilTheyAreSpoiled) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const QString& path : otherPeoplesSkins() + QStringList(sharedPath("skins/skn/Classic.skn")))
        EXPECT_THAT(codesOf(checkArt(skinAt(path))), IsEmpty()) << path.toStdString();
    skin = skinAt(sharedPath("skins/skn/Classic.skn"));
    skin.wallTopOffset = {};
    EXPECT_THAT(codes(), ElementsAre("wall-top-offset"));
    skin.indices[Slot::WallTop].reset();
    EXPECT_THAT(codes(), ElementsAre("wall-block-hole", "unused-tile"));
    std::swap(skin.indices[slotNamed("Wall_3")], skin.indices[slotNamed("Wall_9")]);
    EXPECT_THAT(codes(), testing::Contains("wall-join"));
}

} // namespace
} // namespace skn::test
