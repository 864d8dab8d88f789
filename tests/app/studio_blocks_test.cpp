#include "app/driving.hpp"
#include "app/studio/studio_window.hpp"
#include "app/studio/tile_drops.hpp"
#include "authoring/placing.hpp"
#include "io/animations.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

namespace skn::test {
namespace {

constexpr Cell sampleMan{4, 4};

QRgb heroColour(int column, int row) {
    return qRgb(40 + 60 * column, 30 + 50 * row, 200);
}

/// Three by four figures of 12x22, in cells of 16x24.
QImage heroSheet() {
    QImage sheet = blankImage({48, 96});
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 3; ++column)
            paste(sheet, {16 * column + 2, 24 * row + 2}, flatImage(heroColour(column, row), {12, 22}),
                  {0, 0, 12, 22});
    return sheet;
}

class StudioBlocks : public InFolder {
protected:
    StudioBlocks() {
        showAndActivate(window);
        document.startWith(sknFileOf(templateSkin(Template::Simple, 16, "Plain")));
    }

    const Skin& skin() { return document.skin(); }
    ArtPage& page() { return *window.art().page(); }
    QString pickText() { return page().findChild<QLineEdit*>("pick")->text(); }
    QAbstractButton& barButton(const char* name) {
        return *window.placement().findChild<QAbstractButton*>(name);
    }
    QRgb colourShown(const char* key) { return skin().tileOf(slotNamed(key)).figure().image.pixel(6, 6); }

    void add(const QString& path) {
        window.files().takeDropped({path});
        QApplication::processEvents();
    }

    void addHero() {
        add(write("sheet.png", encodePng(heroSheet())));
        page().changeGrid({{16, 24}});
    }

    void mark(int first, int last) {
        SpriteView& view = page().view();
        dragMouse(*view.viewport(), view.placeOf(first).center().toPoint(),
                  view.placeOf(last).center().toPoint());
    }

    void typePick(const QString& text) {
        auto* field = page().findChild<QLineEdit*>("pick");
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void clickItem(QTreeWidgetItem* item) {
        ElementList& list = window.elements();
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }

    QPoint placeInList(Slot slot) {
        ElementList& list = window.elements();
        list.scrollToItem(list.itemOf(slot));
        return list.visualItemRect(list.itemOf(slot)).center();
    }

    StudioWindow window;
    StudioDocument& document = window.document();
};

TEST_F(StudioBlocks, ABlockGivesAllWallsAndAnotherLayoutIsOneClickInTheSameStep) {
    // Wide enough for the panel over which the choices float.
    window.resize(1280, 720);
    const QImage sheet = must(readImage(dataPath("art/walls-by-number.png")));
    add(write("hero.png", encodePng(sheet)));
    const SknFile before = document.file();
    const int steps = document.history().index();
    mark(15, 0);
    EXPECT_EQ(pickText(), "0,0-3,3");
    clickItem(window.elements().itemOf(BlockUse::Walls));
    const SpriteBlock block{sheet, {4, 4}};
    const std::vector<WallLayout> layouts = must(guessWallLayout(block)).layouts;
    for (const int choice : {0, 1}) {
        SknFile expected = before;
        must(placeWalls(expected, block, layouts[choice]));
        EXPECT_TRUE(sameArt(window.board().view().skin(), meaningOf(expected))) << choice;
        ASSERT_TRUE(barButton("choice1").isVisible());
        barButton("choice1").click();
    }
    const QWidget& boards = *window.board().view().parentWidget();
    EXPECT_GE(window.placement().mapToGlobal(QPoint()).x(), boards.mapToGlobal(boards.rect().topRight()).x());
    EXPECT_EQ(document.history().index(), steps + 1);
    document.history().undo();
    EXPECT_TRUE(document.file().sameAs(before));
    EXPECT_TRUE(window.placement().isHidden());
}

TEST_F(StudioBlocks, ABlockOfNoLayoutIsRefusedWithTheShapesThatFit) {
    addHero();
    const SknFile before = document.file();
    mark(0, 5);
    clickCell(window.board().view(), {0, 0});
    EXPECT_THAT(window.messages().text(), HasText("3x3 (nine-slice)"));
    typePick("@0,0,48x20");
    choose(window, "blockWalls");
    EXPECT_THAT(window.messages().text(), HasText("3x3 (nine-slice)"));
    typePick("@40,0,16x16");
    EXPECT_THAT(window.messages().text(), HasText("outside the sheet"));
    EXPECT_TRUE(document.file().sameAs(before));
}

TEST_F(StudioBlocks, AWalkIsMarkedReorderedAndFittedByKeys) {
    addHero();
    const int steps = document.history().index();
    page().view().setFocus();
    press(Qt::Key_Right);
    for (const Qt::Key key :
         {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down})
        press(Qt::CTRL | Qt::SHIFT | key);
    EXPECT_EQ(pickText(), "0,0-2,3");
    press(Qt::CTRL | Qt::Key_2);
    EXPECT_EQ(colourShown("Man_Up"), heroColour(1, 3));
    EXPECT_EQ(skin().framesOf(slotNamed("Man_Up")).size(), 4U);
    EXPECT_EQ(skin().tileOf(Slot::Man).large.area(), QRect(2, -6, 12, 22));
    EXPECT_LE(window.minimumSizeHint().height(), 700);
    press(Qt::CTRL | Qt::Key_G);
    EXPECT_EQ(colourShown("Man_Up"), heroColour(1, 0));
    press(Qt::CTRL | Qt::Key_F);
    EXPECT_FALSE(skin().hasLargeSprites());
    EXPECT_EQ(colourShown("Man_Up"), heroColour(1, 0));
    EXPECT_EQ(document.history().index(), steps + 1);
}

TEST_F(StudioBlocks, AFreeRectangleIsOneSpriteOrAWholeWalk) {
    addHero();
    page().findChild<QCheckBox*>("freeRectangle")->click();
    mark(0, 4);
    EXPECT_THAT(pickText(), HasText("@"));
    typePick("@18,26,12x21");
    clickItem(window.elements().itemOf(Slot::Pack));
    EXPECT_EQ(skin().tileOf(Slot::Pack).large, (Figure{flatImage(heroColour(1, 1), {12, 21}), {2, -5}}));
    typePick("@1,1,46x95");
    dropOn(window.board().view(), window.board().view().centreOf(sampleMan).toPoint(),
           SpriteMimeData(must(page().hand())));
    EXPECT_EQ(skin().tileOf(slotNamed("Man_Left")).large.image, flatImage(heroColour(1, 1), {12, 22}));
}

TEST_F(StudioBlocks, TheFootIsDraggedOrNudgedWithAllPosesAndAClickStillPlays) {
    addHero();
    typePick("0,0-2,3");
    choose(window, "blockWalk");
    QApplication::processEvents();
    const Skin before = skin();
    const auto expectMovedBy = [&](QPoint by) {
        for (const char* key : {"Man", "Man_Left", "Man_Up"})
            EXPECT_EQ(skin().tileOf(slotNamed(key)).large.offset, before.tileOf(Slot::Man).large.offset + by);
        for (const int frame : skin().framesOf(slotNamed("Man_Right")))
            EXPECT_EQ(skin().tiles[frame].large.offset, before.tileOf(Slot::Man).large.offset + by);
    };
    BoardView& view = window.board().view();
    clickCell(view, sampleMan);
    EXPECT_TRUE(window.board().field().selection());
    const QPointF cell = view.centreOf({1, 1}) - view.centreOf({0, 0});
    const QPoint head = (view.centreOf(sampleMan) - QPointF(0, cell.y() * 0.7)).toPoint();
    dragMouse(view, head, head + QPointF(cell.x(), -cell.y()).toPoint());
    expectMovedBy({16, -16});
    document.history().undo();
    expectMovedBy({});
    press(Qt::ALT | Qt::Key_Up);
    press(Qt::ALT | Qt::Key_Up);
    expectMovedBy({0, -2});
    document.history().undo();
    expectMovedBy({});
}

TEST_F(StudioBlocks, CopyingAndResizingKeepLargeSpritesOnCellsThatAreNotSquare) {
    document.startWith(sknFileOf(largeSkin()));
    const Tile man = skin().tileOf(Slot::Man);
    window.strip().selectTile(*skin().indices[Slot::Man]);
    choose(window, "copy");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), wholeFigureOf(man).image.size());
    choose(window, "paste");
    EXPECT_EQ(skin().tiles.back().large, man.large);
    window.elements().select(slotNamed("Man_Up"));
    window.elements().setFocus();
    choose(window, "paste");
    EXPECT_EQ(skin().tileOf(slotNamed("Man_Up")).large, man.large);
    answering({[](QDialog& dialog) {
                  dialog.findChild<QSpinBox*>()->setValue(20);
                  dialog.accept();
              }},
              [&] { choose(window, "resize"); });
    EXPECT_EQ(skin().tileSize, QSize(20, 16));
    EXPECT_EQ(skin().tileOf(Slot::Man).large.image.size(), 2 * man.large.image.size());
    QGuiApplication::clipboard()->setImage(flatImage(0xFF102030, {20, 30}));
    window.strip().setFocus();
    choose(window, "paste");
    EXPECT_EQ(skin().tiles.back().large.area(), QRect(0, -14, 20, 30));
    QGuiApplication::clipboard()->clear();
}

TEST_F(StudioBlocks, AFurtherSheetStartsWithTheGridOfTheSkin) {
    add(write("sheet.png", encodePng(flatImage(0xFF336699, {256, 192}))));
    EXPECT_EQ(page().source().grid, (SheetGrid{{16, 16}}));
    add(write("small.png", encodePng(flatImage(0xFF336699, {48, 48}))));
    EXPECT_EQ(page().source().grid, (SheetGrid{{16, 16}}));
}

TEST_F(StudioBlocks, ASmallPictureThatWasTakenForOneSpriteCanBeCut) {
    add(write("blob.png", encodePng(flatImage(0xFF336699, {50, 70}))));
    EXPECT_FALSE(page().source().grid);
    acceptOffer(window.messages(), "as a sheet");
    EXPECT_TRUE(page().findChild<QCheckBox*>("freeRectangle")->isChecked());
}

TEST_F(StudioBlocks, AnAnimationGivesAllItsFramesWhereFramesCanBe) {
    const QString gif = dataPath("fuzz/animation/disposals.gif");
    const std::size_t count = must(decodeFrames(must(readFile(gif)), {})).size();
    ASSERT_GT(count, 1U);
    dropFiles(*window.elements().viewport(), placeInList(Slot::Man), {gif});
    EXPECT_EQ(skin().framesOf(Slot::Man).size(), count);
    add(gif);
    for (const Slot slot : {Slot::Pack, Slot::Goal}) {
        page().view().select({0});
        clickItem(window.elements().itemOf(slot));
    }
    EXPECT_EQ(skin().framesOf(Slot::Pack).size(), count);
    EXPECT_EQ(skin().imageOf(Slot::Goal), skin().imageOf(Slot::Pack));
}

TEST_F(StudioBlocks, AnAsepriteTagGivesItsFramesAsTheyPlay) {
    dropFiles(*window.strip().viewport(), {5, 5}, {dataPath("fuzz/aseprite/layers.aseprite")});
    ASSERT_TRUE(eventually([&] { return window.art().page() != nullptr; }));
    const auto tags = tagsOf(page().source());
    ASSERT_FALSE(tags.empty());
    const auto& [name, sprites] = *tags.begin();
    ASSERT_GT(sprites.size(), 1U);
    QTest::keyClick(page().findChild<QComboBox*>("tag"), Qt::Key_Down);
    EXPECT_EQ(page().view().selection(), sprites);
    clickItem(window.elements().itemOf(slotNamed("Man_Left")));
    EXPECT_EQ(skin().framesOf(slotNamed("Man_Left")).size(), sprites.size());
}

TEST_F(StudioBlocks, ExportsAZipToShareAndABmpSheet) {
    Skin credited = largeSkin();
    credited.description = {"Tall", "Us"};
    document.startWith(sknFileOf(credited));
    answering({withPath(path("tall.zip"))}, [&] { choose(window, "zip"); });
    EXPECT_TRUE(sameArt(skinAt(path("tall.zip")), credited));
    EXPECT_TRUE(must(readFile(path("tall.zip"))).contains("tall-preview.png"));
    answering({withButton(QMessageBox::Ok, "lack"), withPath(path("tall.bmp"))},
              [&] { choose(window, "bmp"); });
    EXPECT_TRUE(must(readFile(path("tall.bmp"))).startsWith("BM"));
}

} // namespace
} // namespace skn::test
