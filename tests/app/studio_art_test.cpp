#include "app/driving.hpp"
#include "app/studio/studio_window.hpp"
#include "app/studio/tile_drops.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/sample_board.hpp"
#include "authoring/wall_template.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <QApplication>
#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

namespace skn::test {
namespace {

constexpr QRgb sheetMagenta = 0xFFFF00FF;

/// A block of its own colour on magenta, off centre so that a turn shows.
QImage numberedSprite(int number) {
    QImage sprite = flatImage(sheetMagenta, {16, 16});
    paste(sprite, {2, 3}, flatImage(qRgb(10 + 7 * number, 200 - 5 * number, 40)), {0, 0, 8, 7});
    return sprite;
}

class StudioArt : public InFolder {
protected:
    StudioArt() { showAndActivate(window); }

    const Skin& skin() { return document.skin(); }
    ArtPage& page() { return *window.art().page(); }
    void undo() { document.history().undo(); }

    void drop(const QStringList& paths) {
        dropFiles(window, {5, 5}, paths);
        QApplication::processEvents();
        QApplication::processEvents();
    }

    /// Ten by three numbered sprites.
    void dropSheet(const QString& name = "sheet.png") {
        std::vector<QImage> sprites(30);
        std::ranges::generate(sprites, [number = 0]() mutable { return numberedSprite(number++); });
        drop({write(name, encodePng(sheetOf(sprites, 10)))});
        page().findChild<QSpinBox*>("cellWidth")->setValue(16);
    }

    void clickSprites(const std::vector<int>& sprites) {
        for (const int sprite : sprites)
            QTest::mouseClick(page().view().viewport(), Qt::LeftButton,
                              sprite == sprites.front() ? Qt::NoModifier : Qt::ControlModifier,
                              page().view().placeOf(sprite).center().toPoint());
    }

    void give(const char* key, const std::vector<int>& sprites) {
        clickSprites(sprites);
        ElementList& list = window.elements();
        list.scrollToItem(list.itemOf(slotNamed(key)));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.itemOf(slotNamed(key))).center());
    }

    std::vector<QImage> framesOf(const char* key) {
        std::vector<QImage> frames;
        for (const int tile : skin().framesOf(slotNamed(key)))
            frames.push_back(skin().tiles[tile].visible());
        return frames;
    }

    StudioWindow window;
    StudioDocument& document = window.document();
};

TEST_F(StudioArt, ASheetBecomesASkinByClicksThatCanAllBeUndone) {
    dropSheet();
    EXPECT_FALSE(window.board().view().skin().imageOf(Slot::Man).isNull()) << "a stand-in is drawn";
    EXPECT_LE(window.minimumSizeHint().height(), 700);
    EXPECT_LE(window.minimumSizeHint().width(), 1366);
    give("Floor", {0});
    give("Goal", {1});
    give("Pack", {2});
    for (const auto& [sprite, cell] : {std::pair(3, Cell{4, 4}), {4, Cell{0, 0}}, {5, Cell{5, 5}}}) {
        clickSprites({sprite});
        clickCell(window.board().view(), cell);
    }
    int number = 0;
    for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall, Slot::PackGoal})
        EXPECT_EQ(window.board().view().skin().imageOf(slot), numberedSprite(number++)) << keyOf(slot);
    EXPECT_EQ(window.board().field().game().played(), 0);
    give("Pack", {9});
    EXPECT_EQ(skin().tiles.size(), 6U) << "the tile that was replaced is gone";
    EXPECT_FALSE(document.hasErrors());
    must(document.save(must(document.file().savedAs(path("made.skn")).files())));
    EXPECT_TRUE(sameArt(skinAt(path("made.skn")), skin()));
    document.history().setIndex(0);
    EXPECT_TRUE(skin().tiles.empty());
}

TEST_F(StudioArt, TheGridFollowsItsHandlesAndUndo) {
    dropSheet();
    give("Floor", {0});
    SpriteView& view = page().view();
    const QPointF corner = view.placeOf(SpriteView::Handle::Cell);
    const QPointF cell = corner - view.placeOf(SpriteView::Handle::Margin);
    dragMouse(*view.viewport(), corner.toPoint(), (corner + cell / 2).toPoint());
    EXPECT_EQ(page().source().grid, (SheetGrid{{24, 24}}));
    EXPECT_EQ(page().findChild<QSpinBox*>("cellHeight")->value(), 24);
    undo();
    EXPECT_EQ(page().source().grid, (SheetGrid{{16, 16}}));
}

TEST_F(StudioArt, AKeyColourReachesEarlierAndLaterPicksOfItsSourceOnly) {
    dropSheet();
    give("Floor", {0});
    dropSheet("second.png");
    give("Pack", {1});
    page().findChild<QPushButton*>("keyColour")->click();
    const QRectF place = page().view().placeOf(4);
    QTest::mouseClick(page().view().viewport(), Qt::LeftButton, {},
                      (place.bottomRight() - QPointF(4, 4)).toPoint());
    give("Man", {2});
    EXPECT_EQ(skin().imageOf(Slot::Floor), numberedSprite(0));
    EXPECT_EQ(qAlpha(skin().imageOf(Slot::Pack).pixel(15, 15)), 0);
    EXPECT_EQ(qAlpha(skin().imageOf(Slot::Man).pixel(15, 15)), 0);
    undo();
    undo();
    give("Man", {2});
    EXPECT_EQ(skin().imageOf(Slot::Pack), numberedSprite(1));
    EXPECT_EQ(skin().imageOf(Slot::Man), numberedSprite(2));
}

TEST_F(StudioArt, FramesAreFilledMirroredReorderedAndRemoved) {
    dropSheet();
    give("Floor", {0, 1});
    EXPECT_THAT(window.messages().text(), HasText("Floor takes one sprite"));
    give("Man_Right", {7, 5, 6});
    EXPECT_EQ(framesOf("Man_Right"), (std::vector{numberedSprite(7), numberedSprite(5), numberedSprite(6)}));
    EXPECT_EQ(window.strip().item(2)->text(), "2");
    give("Man_Left", {7, 5});
    choose(window, "mirror");
    EXPECT_EQ(framesOf("Man_Left")[1], numberedSprite(5).transformed(QTransform::fromScale(-1, 1)));
    window.elements().select(slotNamed("Man_Right"));
    dropOn(*window.frames().viewport(), {1, 10}, SpriteMimeData(Hand{{numberedSprite(8)}}));
    window.frames().setFocus();
    window.frames().setCurrentRow(0);
    press(Qt::CTRL | Qt::Key_Right);
    window.frames().setCurrentRow(3, QItemSelectionModel::ClearAndSelect);
    press(Qt::Key_Delete);
    EXPECT_EQ(framesOf("Man_Right"), (std::vector{numberedSprite(7), numberedSprite(8), numberedSprite(5)}));
    EXPECT_EQ(window.board().view().skin().frames, skin().frames);
}

TEST_F(StudioArt, WallsAreJoinedFromOneSpriteOrFive) {
    dropSheet();
    clickSprites({1, 2});
    choose(window, "joinWalls");
    EXPECT_THAT(window.messages().text(), HasText("one wall, or five"));
    clickSprites({1, 2, 3, 4, 5});
    choose(window, "joinWalls");
    int number = 1;
    for (const char* key : {"Wall_0", "Wall_A", "Wall_5", "Wall_F"})
        EXPECT_EQ(skin().imageOf(slotNamed(key)), numberedSprite(number++)) << key;
    EXPECT_TRUE(skin().indices[Slot::WallTop]);
    clickSprites({9});
    choose(window, "joinWalls");
    EXPECT_EQ(skin().imageOf(slotNamed("Wall_F")).pixel(8, 8), numberedSprite(9).pixel(8, 8));
    EXPECT_NE(skin().imageOf(slotNamed("Wall_0")), skin().imageOf(slotNamed("Wall_F")));
}

TEST_F(StudioArt, TheWallTemplateIsExportedAndCutUpAgain) {
    const Skin joined = flatSkin({allSlots.begin(), allSlots.end()});
    document.startWith(sknFileOf(joined));
    document.apply("Centre", [](SknFile& file) { return setWallTopOffset(file, {4, 4}); });
    answering({withPath(path("walls.png"))}, [&] { choose(window, "exportWalls"); });
    EXPECT_EQ(must(readImage(path("walls.png"))).pixel(0, 0), colourOf(slotNamed("Wall_6")));
    document.startWith(sknFileOf(templateSkin(Template::Simple, 8, "Plain")));
    answering({withPath(path("walls.png"))}, [&] { choose(window, "importWalls"); });
    for (const Slot slot : allSlots)
        EXPECT_TRUE(slot <= Slot::Wall || slot > Slot::WallTop ||
                    skin().imageOf(slot) == joined.imageOf(slot))
            << keyOf(slot);
    answering({withPath(write("odd.png", encodePng(flatImage(0xFF000000))))},
              [&] { choose(window, "importWalls"); });
    EXPECT_THAT(window.messages().text(), HasText("8 tiles wide"));
}

TEST_F(StudioArt, TheFirstFloorSetsTheSizeAndNothingIsEnlarged) {
    SknFile file("a.skn", SknText());
    must(placeSprites(file, Slot::Goal, {flatImage(0xFF0000FF, {4, 4})}));
    must(placeSprites(file, Slot::Pack, {flatImage(0xFF00FF00, {32, 32})}));
    must(placeSprites(file, Slot::Floor, {flatImage(0xFF111111)}));
    const Skin made = meaningOf(file);
    EXPECT_EQ(made.imageOf(Slot::Pack), flatImage(0xFF00FF00));
    EXPECT_EQ(made.imageOf(Slot::Goal).copy(2, 2, 4, 4), flatImage(0xFF0000FF, {4, 4}));
    EXPECT_EQ(qAlpha(made.imageOf(Slot::Goal).pixel(1, 1)), 0);
}

TEST_F(StudioArt, LooseFilesGoByTheirNamesAndNoneIsLost) {
    QStringList files{write("readme.txt", "Hello")};
    int number = 0;
    for (const char* name : {"floor", "box_target", "box", "box_on_target", "player", "wall", "cloud"})
        files << write(qformat("{}.png", name), encodePng(numberedSprite(number++)));
    drop(files);
    number = 0;
    for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack, Slot::PackGoal, Slot::Man, Slot::Wall})
        EXPECT_EQ(skin().imageOf(slot), numberedSprite(number++)) << keyOf(slot);
    EXPECT_EQ(page().source().sprites.size(), 7U);
    EXPECT_THAT(window.messages().text(), HasText("readme.txt"));
}

TEST_F(StudioArt, NamesOnTheStripAreFollowedOnlyWhereTheyAreClearAndThatIsSaid) {
    choose(window, "newEmpty");
    QStringList files;
    for (const char* name : {"box", "crate", "wall_d", "wall_l"})
        files << write(qformat("{}.png", name), encodePng(numberedSprite(static_cast<int>(files.size()))));
    dropFiles(*window.strip().viewport(), {5, 5}, files);
    EXPECT_EQ(skin().tiles.size(), 4U);
    EXPECT_EQ(skin().imageOf(Slot::Pack), numberedSprite(0));
    EXPECT_FALSE(skin().indices[slotNamed("Wall_D")]);
    EXPECT_THAT(window.messages().text(), HasText("files: Pack."));
}

TEST_F(StudioArt, AFolderOrASheetThatLandsOnAPanelStillGetsItsTab) {
    choose(window, "newSimple");
    write("pack/crate.png", encodePng(numberedSprite(1)));
    dropFiles(*window.strip().viewport(), {5, 5}, {path("pack")});
    ASSERT_TRUE(eventually([&] { return window.art().count() == 2; }));
    EXPECT_EQ(skin().imageOf(Slot::Pack).copy(24, 24, 16, 16), numberedSprite(1));
    EXPECT_EQ(qAlpha(skin().imageOf(Slot::Pack).pixel(23, 23)), 0);
    const QImage sheet = sheetOf(std::vector(17 * 11, numberedSprite(2)), 17);
    dropFiles(*window.elements().viewport(), {50, 30}, {write("sheet.png", encodePng(sheet))});
    EXPECT_TRUE(eventually([&] { return window.art().count() == 3; }));
}

TEST_F(StudioArt, ATileFolderKeepsItsFramesAndComments) {
    int number = 0;
    for (const char* name : {"Floor", "Man_Right", "Man_Right_1", "Man_Right_2"})
        write(qformat("tiles/{}.png", name), encodePng(numberedSprite(number++)));
    write("tiles/skin.ini", "[DESCRIPTION]\n; drawn on a train\nTitle = Rails\n");
    must(window.files().open(path("tiles")));
    EXPECT_EQ(framesOf("Man_Right"), (std::vector{numberedSprite(2), numberedSprite(3)}));
    EXPECT_EQ(skin().description.title, "Rails");
    EXPECT_THAT(document.file().bytes(), HasText("; drawn on a train"));
}

TEST_F(StudioArt, ASkinOfAnotherFormatOpensAsASkinWithItsFrames) {
    Skin lively = templateSkin(Template::Connected, 32, "Lively");
    lively.frames[Slot::Pack] = {*lively.indices[Slot::Pack], *lively.indices[Slot::PackGoal]};
    for (const QString name : {"common.png", "jsoko.ini"}) {
        Diagnostics ignored;
        for (const FileContent& file :
             must(skinFiles(lively, *formatWrittenAs(extensionOf(name)), path(name), ignored)))
            write(file.path, file.bytes);
        drop({path(name)});
        EXPECT_EQ(window.art().count(), 1);
        EXPECT_EQ(framesOf("Pack").size(), skinAt(path(name)).framesOf(Slot::Pack).size());
        EXPECT_GE(framesOf("Pack").size(), 2U) << name.toStdString();
    }
}

TEST_F(StudioArt, ManyTilesAreTurnedAndRemovedAtOnce) {
    document.startWith(sknFileOf(templateSkin(Template::Simple, 16, "Plain")));
    const std::size_t used = skin().tiles.size();
    addImages(document, 0,
              std::vector<NamedImage>{{numberedSprite(0)}, {numberedSprite(1)}, {numberedSprite(2)}});
    window.strip().selectTile(0);
    window.strip().item(1)->setSelected(true);
    choose(window, "turn");
    EXPECT_EQ(skin().tiles[1].image, turned(numberedSprite(1), Turn::Clockwise));
    choose(window, "removeTile");
    EXPECT_EQ(skin().tiles[0].image, numberedSprite(2));
    choose(window, "removeUnused");
    EXPECT_EQ(skin().tiles.size(), used);
}

TEST_F(StudioArt, AScreenshotOfALevelGivesTheSkin) {
    const Skin pixel = skinAt("pixel");
    drop({write("shot.png", encodePng(drawn({sampleBoard()}, pixel)))});
    ASSERT_NE(window.art().page(), nullptr);
    page().findChild<QPushButton*>("screenshot")->click();
    ASSERT_TRUE(eventually([&] { return !skin().tiles.empty(); }));
    EXPECT_EQ(skin().imageOf(Slot::Floor), pixel.imageOf(Slot::Floor));
    undo();
    EXPECT_TRUE(skin().tiles.empty());
}

TEST(Worker, DeliversOnlyTheLastJobAndOnItsOwnThread) {
    QSemaphore release;
    Worker worker;
    const QSignalSpy progress(&worker, &Worker::progressed);
    std::vector<int> results;
    const auto note = [&](int result) {
        results.push_back(QThread::currentThread() == worker.thread() ? result : -1);
    };
    // The first ignores the stop, so a restart that waited for it would hang.
    worker.start(
        [&](const std::stop_token&, const Worker::Report& report) {
            release.acquire();
            report("stale");
            return 1;
        },
        note);
    worker.start(
        [](const std::stop_token&, const Worker::Report& report) {
            report("half");
            return 2;
        },
        note);
    EXPECT_TRUE(eventually([&] { return !worker.isBusy(); }));
    release.release();
    EXPECT_TRUE(eventually([&] { return worker.children().isEmpty(); }));
    EXPECT_EQ(results, std::vector{2});
    ASSERT_EQ(progress.count(), 1);
    EXPECT_EQ(progress.front().front().toString(), "half");
}

} // namespace
} // namespace skn::test
