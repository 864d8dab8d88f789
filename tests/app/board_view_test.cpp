#include "app/board/board_controls.hpp"
#include "app/driving.hpp"

#include <QCoreApplication>
#include <QScreen>
#include <QWheelEvent>

/// These also run at scale factors of 2 and 1.5.
namespace skn::test {
namespace {

class BoardViewTest : public testing::Test {
protected:
    BoardViewTest() { new BoardControls(view, field); }

    void open(const QString& fault, const Skin& skin, QSize size) {
        field.load(Game(levelsAt(dataPath("faults/" + fault)).levels[0].board));
        view.setSkin(skin);
        view.resize(size);
        showAndActivate(view);
        view.setFocus();
    }

    QRect boardPixels() const {
        return view.viewport().rectOf({0, 0, field.game().board().width(), field.game().board().height()});
    }

    void expectDrawnAsRenderDoes() {
        const QImage expected =
            drawn({field.game().board(), view.stage().pose}, view.skin(), view.viewport().tileSize().width());
        EXPECT_EQ(largestGap(view.grab().toImage().copy(boardPixels()), expected), 0);
    }

    Playfield field;
    BoardView view{field};
};

TEST_F(BoardViewTest, DrawsInDevicePixelsAndHitsTheRightCell) {
    open("open-room.xsb", skinAt(dataPath("faults/skin-flat.png")), {450, 350});
    EXPECT_EQ(view.grab().size(), QSize(450, 350) * qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    expectDrawnAsRenderDoes();
    QTest::mouseClick(&view, Qt::LeftButton, {}, {325, 175});
    EXPECT_EQ(field.game().board().man(), (Cell{6, 3}));
}

TEST_F(BoardViewTest, HasNoSeamsAtAnOddSizeAndFillsTheRestWithBackground) {
    const Skin skin = flatSkin({Slot::Floor, Slot::Goal, Slot::Outside, Slot::Pack, Slot::Man, Slot::Wall});
    open("open-room.xsb", skin, {500, 389});
    expectDrawnAsRenderDoes();
    const QImage shot = view.grab().toImage();
    EXPECT_EQ(shot.pixel(0, 0), colourOf(Slot::Outside));
    EXPECT_EQ(shot.pixel(shot.rect().bottomRight()), colourOf(Slot::Outside));
}

TEST_F(BoardViewTest, ShowsAllOfATallLevelAndFollowsTheManWhenZoomed) {
    open("tall-5x60.xsb", skinAt("pixel"), {800, 600});
    EXPECT_TRUE(view.grab().rect().contains(boardPixels()));
    view.setAnimated(false);
    turnWheel(view, 8, Qt::ControlModifier);
    ASSERT_FALSE(view.grab().rect().contains(boardPixels()));
    for (int step = 0; step < 50; ++step) {
        typeMoves("d");
        ASSERT_TRUE(view.rect().contains(view.centreOf(*field.game().board().man()).toPoint())) << step;
    }
}

TEST_F(BoardViewTest, ZoomKeepsWhatIsUnderThePointer) {
    open("wall-joins.xsb", skinAt("pixel"), {500, 300});
    const QPointF pointer = view.centreOf({8, 2});
    const int before = view.viewport().tileSize().width();
    for (const int notches : {1, 1, 3, -2}) {
        QWheelEvent wheel(pointer, {}, {}, {0, 120 * notches}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        EXPECT_GT(view.viewport().tileSize().width(), before);
        EXPECT_LT((view.centreOf({8, 2}) - pointer).manhattanLength(), 6);
    }
}

TEST_F(BoardViewTest, ScrollingLeavesOnTheScreenWhatARepaintWould) {
    open("wall-joins.xsb", skinAt("warehouse"), {300, 240});
    view.zoomBy(4);
    // Unlike grab(), this reads the pixels that were scrolled.
    const auto onScreen = [&] {
        QCoreApplication::processEvents();
        return view.screen()->grabWindow(view.winId()).toImage().copy();
    };
    const QImage first = onScreen();
    typeMoves("ddd");
    ASSERT_TRUE(eventually([&] { return !view.isMoving() && !view.stage().pose.facing; }));
    for (const QPointF distance : {QPointF(-31, -7), {-1, 0}, {-1, 0}, {5, 13}}) {
        view.panBy(distance);
        onScreen();
    }
    const QImage scrolled = onScreen();
    view.repaint();
    EXPECT_NE(scrolled, first);
    EXPECT_EQ(scrolled, onScreen());
}

TEST_F(BoardViewTest, LargeSpritesAreWhollyInViewAndLeaveNoTrail) {
    open("open-room.xsb", largeSkin(), {300, 240});
    const auto onScreen = [&] {
        QCoreApplication::processEvents();
        return view.screen()->grabWindow(view.winId()).toImage().copy();
    };
    const QImage first = onScreen();
    const TileSet tiles(view.skin(), view.viewport().tileSize());
    EXPECT_TRUE(view.grab().rect().contains(
        Picture{{field.game().board()}, tiles}.area().translated(view.viewport().origin())));
    typeMoves("rRdl");
    ASSERT_TRUE(eventually([&] { return !view.isMoving() && !view.stage().pose.facing; }));
    const QImage painted = onScreen();
    view.repaint();
    EXPECT_NE(painted, first);
    EXPECT_EQ(painted, onScreen());
}

TEST_F(BoardViewTest, FastTypingLosesNothingAndTheViewCatchesUp) {
    open("open-room.xsb", skinAt("pixel"), {300, 240});
    QTest::keyClicks(&view, "wdsdas");
    EXPECT_EQ(toLurd(field.game().playedMoves()), "urdRld");
    EXPECT_TRUE(view.stage().glide);
    ASSERT_TRUE(eventually([&] { return !view.isMoving(); }));
    turnWheel(view, 3);
    ASSERT_TRUE(eventually([&] { return !view.isMoving() && !view.stage().pose.facing; }));
    EXPECT_EQ(field.game().played(), 3);
    expectDrawnAsRenderDoes();
}

TEST_F(BoardViewTest, WithoutAStandingTileTheManKeepsHisDirection) {
    open("open-room.xsb", flatSkin({Slot::Floor, Slot::Goal, Slot::Pack, slotNamed("Man_Down"), Slot::Wall}),
         {300, 240});
    typeMoves("rR");
    view.showMoment(1);
    EXPECT_EQ(view.stage().pose, (Pose{Direction::Right, true}));
    EXPECT_TRUE(eventually([&] { return view.stage().pose == Pose{Direction::Right, false}; }));
}

TEST_F(BoardViewTest, ADraggedBoxShowsMarkersAndItsPathAndTakesTheFewestPushes) {
    open("open-room.xsb", flatSkin({allSlots.begin(), allSlots.end()}), {450, 350});
    dragMouse(view, view.centreOf({4, 3}).toPoint(), view.centreOf({2, 2}).toPoint(), [&] {
        const QImage shot = view.grab().toImage();
        const auto colourAt = [&](Cell cell) {
            return shot.pixel(view.viewport().rectOf({cell.x, cell.y, 1, 1}).center());
        };
        EXPECT_EQ(colourAt({5, 3}), colourOf(Slot::PackMarker));
        // The corner can be reached too, but it is dead, and so crossed out.
        EXPECT_EQ(colourAt({7, 5}), qRgb(226, 48, 48));
        EXPECT_EQ(colourAt({2, 2}), qRgb(255, 214, 64));
    });
    EXPECT_TRUE(field.game().board().hasBox({2, 2}));
    EXPECT_EQ(field.game().score().pushes, 3);
}

TEST_F(BoardViewTest, ABoxIsPushedByTwoClicksOrByTheKeyboardsPointer) {
    open("open-room.xsb", skinAt("pixel"), {450, 350});
    clickCell(view, {4, 3});
    clickCell(view, {4, 3});
    EXPECT_FALSE(field.selection());
    clickCell(view, {4, 3});
    clickCell(view, {5, 3});
    EXPECT_EQ(toLurd(field.game().playedMoves()), "rR");
    QTest::keyClicks(&view, " d d ");
    EXPECT_TRUE(field.game().isWon());
}

} // namespace
} // namespace skn::test
