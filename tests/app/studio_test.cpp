#include "app/driving.hpp"
#include "app/studio/studio_window.hpp"
#include "app/studio/tile_drops.hpp"
#include "authoring/derived_tiles.hpp"
#include "authoring/edits.hpp"
#include "authoring/packing.hpp"
#include "formats/skin_files.hpp"

#include <QApplication>
#include <QClipboard>
#include <QCommandLinkButton>
#include <QFileDialog>
#include <QSignalSpy>
#include <rapidcheck/gtest.h>

namespace skn::test {
namespace {

class Studio : public InFolder {
protected:
    Studio() { showAndActivate(window); }

    const Skin& skin() { return document.skin(); }
    QPoint placeOf(Slot slot) {
        window.elements().scrollToItem(window.elements().itemOf(slot));
        return window.elements().visualItemRect(window.elements().itemOf(slot)).center();
    }
    QPoint placeOfTile(int tile) { return window.strip().visualItemRect(window.strip().item(tile)).center(); }

    void typeInto(const char* field, const QString& text) {
        auto* edit = window.findChild<QLineEdit*>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    /// Opens a copy of the external example, with a comment and an unknown key.
    QByteArray openExample() {
        QByteArray text = must(readFile(sourcePath("examples/skins/external.skn")))
                              .replace("[SKIN]", "[skin] \n; mine\nShine=3");
        write("external.png", must(readFile(sourcePath("examples/skins/external.png"))));
        must(window.files().open(write("a.skn", text)));
        return text;
    }

    StudioWindow window;
    StudioDocument& document = window.document();
};

TEST_F(Studio, TypingDecodesNothing) {
    must(window.files().open("warehouse"));
    const qint64 decoded = skin().tiles[0].image.cacheKey();
    const QSignalSpy redrawn(&document, &StudioDocument::artChanged);
    typeInto("Title", "Typed");
    EXPECT_EQ(skin().description.title, "Typed");
    EXPECT_EQ(redrawn.count(), 0);
    window.elements().assign(3);
    EXPECT_EQ(redrawn.count(), 1);
    EXPECT_EQ(skin().tiles[0].image.cacheKey(), decoded);
}

TEST_F(Studio, ForgetsTheOldestStepsOfALargeSkin) {
    constexpr int steps = 12;
    // An image file may have any amount of data after its end.
    const QByteArray picture = encodePng(flatImage(0xFF808080));
    openExample();
    document.apply("Background", [&](SknFile& file) {
        return setBackgroundImage(file, picture).and_then([&] {
            return file.extract(ImageRole::Background);
        });
    });
    for (int step = 0; step < steps; ++step)
        document.apply("Paint", [&](SknFile& file) {
            file.overrideExternal(ImageRole::Background,
                                  picture + QByteArray(32 << 20, static_cast<char>(step)));
            return Status();
        });
    while (document.history().canUndo())
        document.history().undo();
    // 256 MiB hold eight such steps.
    EXPECT_EQ(must(document.file().imageBytes(ImageRole::Background)).back(), steps - 1 - 8);
    EXPECT_TRUE(document.isModified());
}

TEST_F(Studio, MakesASkinFromNothing) {
    const Skin art = templateSkin(Template::Connected, 16, "Art");
    const auto fileOf = [&](const QString& name, const char* key) {
        return write(name + ".png", encodePng(art.imageOf(slotNamed(key))));
    };
    QTest::mouseClick(window.findChild<QCommandLinkButton*>("newEmpty"), Qt::LeftButton);
    EXPECT_TRUE(document.hasErrors());

    // Named files go to their elements; the others are placed by dragging, by keyboard and by pasting.
    QStringList files{fileOf("cargo", "Pack"), fileOf("hero", "Man")};
    for (const char* key : {"Floor", "Goal", "Wall_0", "Wall_5", "Wall_A", "Wall_F"})
        files << fileOf(key, key);
    dropFiles(*window.strip().viewport(), {400, 150}, files);
    EXPECT_EQ(window.strip().item(0)->text(), "0 unused");
    dropOn(*window.elements().viewport(), placeOf(Slot::Pack), *std::unique_ptr<QMimeData>(tileMimeData(0)));
    QTest::mouseClick(window.strip().viewport(), Qt::LeftButton, {}, placeOfTile(1));
    QTest::mouseClick(window.elements().viewport(), Qt::LeftButton, {}, placeOf(Slot::Man));
    press(Qt::Key_Return);
    EXPECT_EQ(window.elements().itemOf(Slot::PackGoal)->text(1), "as Pack");
    QTest::mouseClick(window.elements().viewport(), Qt::LeftButton, {}, placeOf(Slot::PackGoal));
    QApplication::clipboard()->setImage(art.imageOf(Slot::PackGoal));
    press(Qt::CTRL | Qt::Key_V);
    dropFiles(*window.elements().viewport(), placeOf(Slot::WallTop), {fileOf("lid", "Wall_Top")});
    dropFiles(*window.elements().viewport(), placeOf(Slot::ManGoal), {fileOf("proud", "Man_Goal")});
    choose(window, "makeWalls");
    typeInto("Title", "From Nothing");
    EXPECT_THAT(codesOf(document.problems()), testing::IsEmpty());

    answering({withPath(path("made"))}, [] { press(Qt::CTRL | Qt::Key_S); });
    EXPECT_TRUE(sameArt(skinAt(path("made.skn")), art));
    EXPECT_EQ(skinAt(path("made.skn")).description.title, "From Nothing");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Studio, OpensAFolderThatIsNotYetASkin) {
    write("pngs/Floor.png", encodePng(flatImage(0xFF111111)));
    write("pngs/something.png", encodePng(flatImage(0xFF222222)));
    answering({withPath(path("pngs"))}, [&] { choose(window, "newFromFolder"); });
    EXPECT_EQ(window.art().page()->source().sprites.size(), 2U);
    EXPECT_EQ(skin().imageOf(Slot::Floor), flatImage(0xFF111111));
}

TEST_F(Studio, SavingKeepsEveryByteThatWasNotEdited) {
    QByteArray text = openExample();
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_EQ(read("a.skn"), text);
    typeInto("Title", "New ; name");
    EXPECT_EQ(document.history().count(), 1);
    press(Qt::CTRL | Qt::Key_S);
    EXPECT_EQ(read("a.skn"), text.replace("Seven Tiles", "New ; name"));
    EXPECT_EQ(read("external.png"), must(readFile(sourcePath("examples/skins/external.png"))));
}

TEST_F(Studio, TilesAreMovedReplacedKeyedAndRemoved) {
    openExample();
    const Skin before = skin();
    dropOn(*window.strip().viewport(), placeOfTile(4), *std::unique_ptr<QMimeData>(tileMimeData(0)));
    EXPECT_EQ(skin().indices[Slot::Wall], 4);
    EXPECT_TRUE(sameArt(skin(), before));
    dropFiles(*window.strip().viewport(), placeOfTile(4),
              {write("new.png", encodePng(flatImage(0xFF010101)))});
    EXPECT_EQ(skin().imageOf(Slot::Wall), flatImage(0xFF010101, {48, 48}));
    press(Qt::CTRL | Qt::Key_K);
    EXPECT_EQ(window.board().view().skin().imageOf(Slot::Wall), blankImage({48, 48}));
    press(Qt::Key_Delete);
    EXPECT_FALSE(skin().indices[Slot::Wall]);
    for (int edit = 0; edit < 4; ++edit)
        press(Qt::CTRL | Qt::Key_Z);
    EXPECT_TRUE(sameArt(skin(), before) && !document.isModified());
}

TEST_F(Studio, TheBoardPicksElementsMovesTheWallTopAndPlays) {
    choose(window, "newConnected");
    QApplication::processEvents();
    BoardView& view = window.board().view();
    clickCell(view, {9, 3});
    EXPECT_EQ(window.elements().currentSlot(), slotNamed("Wall_F"));
    EXPECT_EQ(window.strip().currentTile(), skin().indices[slotNamed("Wall_F")]);
    const QPoint middle = ((view.centreOf({2, 2}) + view.centreOf({3, 3})) / 2).toPoint();
    dragMouse(view, middle, middle + QPoint(view.viewport().tileSize().width(), 0));
    EXPECT_EQ(skin().wallTopOffset, QPoint(96, 32));
    press(Qt::ALT | Qt::Key_Up);
    EXPECT_EQ(window.findChild<QSpinBox*>("Wall_Top_Y")->value(), 31);
    typeMoves("rR");
    EXPECT_EQ(window.board().field().game().score(), (Score{2, 1}));
}

TEST_F(Studio, ASkinWithErrorsOpensAndEachProblemLeadsToItsPlace) {
    const QByteArray sound =
        sknFileOf(templateSkin(Template::Simple, 16, "T")).bytes().replace("Your name", "Ann");
    must(window.files().open(
        write("a.skn", QByteArray(sound).replace("Goal = 1", "Goal = 99").replace("Title = T", ""))));
    // Wide enough for the problems to show beside the elements.
    window.resize(1320, 820);
    QApplication::processEvents();
    ASSERT_THAT(codesOf(document.problems()),
                testing::ElementsAre("no-title", "index-past-strip", "unused-tile"));
    const auto clickProblem = [&](int row) {
        QTest::mouseClick(window.problems().viewport(), Qt::LeftButton, {},
                          window.problems().visualItemRect(window.problems().item(row)).center());
    };
    clickProblem(0);
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "Title");
    clickProblem(2);
    clickProblem(1);
    press(Qt::Key_Return);
    EXPECT_THAT(codesOf(document.problems()), testing::ElementsAre("no-title"));
}

TEST_F(Studio, TheBackgroundAndWhereImagesAreKeptCanBeChosen) {
    openExample();
    const auto pick = [&](const char* field, Qt::Key key) {
        QTest::keyClick(window.findChild<QComboBox*>(field), key);
    };
    pick("Background_File", Qt::Key_Down);
    EXPECT_EQ(skin().indices[Slot::Outside], 0);
    answering({withPath(write("sky.png", encodePng(flatImage(0xFF3355FF))))},
              [&] { pick("Background_File", Qt::Key_Down); });
    pick("backgroundStorage", Qt::Key_Down);
    pick("Image_File", Qt::Key_Up);
    choose(window, "save");
    EXPECT_EQ(read("a-background.png"), read("sky.png"));
    EXPECT_THAT(read("a.skn"), testing::AllOf(HasText("[IMAGE]"), testing::Not(HasText("Image_File"))));
}

TEST_F(Studio, ExportShowsWhatWouldBeLostFirst) {
    choose(window, "newFull");
    answering({withButton(QMessageBox::Cancel, "pushing poses")}, [&] { choose(window, "jsoko"); });
    answering({withButton(QMessageBox::Ok, "markers"), withPath(path("out"))},
              [&] { choose(window, "jsoko"); });
    must(window.files().open(path("out.ini")));
    EXPECT_EQ(skin().description.title, "My Skin");
    EXPECT_FALSE(document.hasHome());
}

TEST_F(Studio, FollowsEachSaveOfThePaintProgram) {
    const OpenedLinks opened;
    for (const bool embedded : {true, false}) {
        embedded ? choose(window, "newSimple") : static_cast<void>(openExample());
        press(Qt::CTRL | Qt::Key_E);
        ASSERT_FALSE(opened.links.isEmpty());
        const QString strip = opened.links.back().toLocalFile();
        EXPECT_EQ(strip == path("external.png"), !embedded);
        for (const QRgb colour : {0xFF000011, 0xFF000022}) {
            write(strip, encodePng(flatImage(colour, {56, 8})));
            ASSERT_TRUE(eventually([&] { return skin().imageOf(Slot::Floor) == flatImage(colour); }));
        }
        EXPECT_EQ(document.isModified(), embedded);
    }
}

TEST_F(Studio, WarnsOfAPaintingThatIsOutOfStepWithTheStrip) {
    const OpenedLinks opened;
    openExample();
    press(Qt::CTRL | Qt::Key_E);
    press(Qt::CTRL | Qt::Key_Right);
    write("external.png", encodePng(flatImage(0xFF000011, {56, 8})));
    ASSERT_TRUE(eventually([&] { return skin().tileSize.width() == 8; }));
    EXPECT_THAT(window.messages().text(), HasText("wrong places"));
    window.findChild<QLineEdit*>("Title")->setFocus();
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(skin().tileSize.width(), 48);
}

TEST_F(Studio, PaintingDoneAfterACrashComesBackWithABundledSkin) {
    const OpenedLinks opened;
    must(window.files().open("pixel"));
    press(Qt::CTRL | Qt::Key_E);
    typeInto("Title", "Mine");
    const QString folder = userDataFolder() + "/recovery";
    ASSERT_TRUE(eventually([&] { return !pathsIn(folder, {"*.draft"}).isEmpty(); }));
    write(folder + "/left.draft", read(pathsIn(folder, {"*.draft"}).front()));
    write(opened.links.at(0).toLocalFile(), encodePng(flatImage(0xFF000011, {400, 8})));
    StudioWindow next;
    must(next.files().open("pixel"));
    EXPECT_EQ(next.document().skin().description.title, "Mine");
    EXPECT_EQ(next.document().skin().imageOf(Slot::Floor), flatImage(0xFF000011));
}

TEST_F(Studio, NeverOverwritesAChangeOnDiskWithoutAsking) {
    const QByteArray theirs = openExample() + "; theirs";
    typeInto("Title", "Mine");
    write("a.skn", theirs);
    answering({withButton(QMessageBox::Cancel, "a.skn")}, [&] { choose(window, "save"); });
    EXPECT_EQ(read("a.skn"), theirs);
    answering({withButton(QMessageBox::Yes, "a.skn")}, [&] { choose(window, "save"); });
    EXPECT_THAT(read("a.skn"), HasText("Mine"));
    write("a.skn", theirs);
    EXPECT_TRUE(eventually([&] { return skin().description.title == "Seven Tiles"; }))
        << "with nothing to lose, it reloads";
}

TEST_F(Studio, SavingAsTheSameFileAsksAboutAChangeOnDiskToo) {
    const QByteArray theirs = openExample() + "; theirs";
    typeInto("Title", "Mine");
    write("a.skn", theirs);
    const Answer sameFile = [&](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        withPath(path("a.skn"))(dialog);
    };
    answering({sameFile, withButton(QMessageBox::Cancel, "changed on disk")},
              [&] { choose(window, "saveAs"); });
    EXPECT_EQ(read("a.skn"), theirs);
}

TEST_F(Studio, ANameOfAnotherFormatGetsNoSkn) {
    openExample();
    for (const char* name : {"x.zip", "x.json", "x.PNG"}) {
        answering({withPath(path(name))}, [&] { choose(window, "saveAs"); });
        EXPECT_FALSE(pathExists(path(name)));
        EXPECT_THAT(window.messages().text(), testing::AllOf(HasText(name), HasText(".skn")));
    }
}

TEST_F(Studio, WorkWithoutAPauseIsKeptForRecovery) {
    openExample();
    EXPECT_TRUE(eventually([&] {
        QTest::keyClick(window.findChild<QLineEdit*>("Title"), Qt::Key_A);
        return !pathsIn(userDataFolder() + "/recovery", {"*.draft"}).isEmpty();
    }));
    EXPECT_EQ(window.windowTitle(), "a.skn[*] - Skin Studio - SknKit");
}

TEST_F(Studio, ClosingAsksAboutUnsavedWork) {
    openExample();
    typeInto("Title", "Mine");
    answering({withButton(QMessageBox::Cancel, "a.skn")}, [&] { EXPECT_FALSE(window.close()); });
    answering({withButton(QMessageBox::Save, "a.skn")}, [&] { EXPECT_TRUE(window.close()); });
    EXPECT_THAT(read("a.skn"), HasText("Mine"));
}

TEST_F(Studio, UnsavedWorkComesBackAfterACrashButNotFromALivingStudio) {
    openExample();
    press(Qt::Key_Delete);
    const QString folder = userDataFolder() + "/recovery";
    ASSERT_TRUE(eventually([&] { return !pathsIn(folder, {"*.draft"}).isEmpty(); }));
    StudioDocument next;
    EXPECT_FALSE(next.recover());
    // What a crash leaves: the draft, with no living owner.
    write(folder + "/left.draft", read(pathsIn(folder, {"*.draft"}).front()));
    ASSERT_TRUE(next.recover(path("a.skn")));
    EXPECT_TRUE(next.isModified());
    EXPECT_TRUE(next.file().sameAs(document.file()));
    EXPECT_EQ(next.conflicts(must(next.file().files())), QStringList());
}

StudioDocument::Edit anyEdit() {
    const int number = *rc::gen::resize(100, rc::gen::inRange(0, 9));
    const Slot slot = *rc::gen::elementOf(allSlots);
    const std::vector<StudioDocument::Edit> edits{
        [=](SknFile& file) { return assignTile(file, slot, number); },
        [=](SknFile& file) { return assignImage(file, slot, flatImage(qRgb(number, 0, 0))); },
        [=](SknFile& file) { return insertTiles(file, number, flatImage(0xFF00FF00)); },
        [=](SknFile& file) { return removeTile(file, number); },
        [=](SknFile& file) { return moveTile(file, number, 0); },
        [=](SknFile& file) { return setColourKey(file, number, true); },
        [=](SknFile& file) { return resizeTiles(file, 4 + number); },
        [=](SknFile& file) { return makeFourDirections(file, DirectionMethod::Rotate, Side::Up); },
        [=](SknFile& file) { return setBackgroundImage(file, encodePng(flatImage(0xFF0000FF))); },
        [=](SknFile& file) { return setBackgroundTile(file, number); },
        [](SknFile& file) { return turnKeysIntoAlpha(file); },
        pack,
        unpack,
    };
    return edits[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, edits.size()))];
}

class StudioHistory : public InFolder {};

RC_GTEST_FIXTURE_PROP(StudioHistory, AnyRunOfEditsUndoneGivesTheFirstBytesBack, ()) {
    const QString source =
        dataPath("conformance/skn/" + *rc::gen::element<QString>("utf16.skn", "comments.skn", "embedded.skn",
                                                                 "index-past-strip.skn"));
    StudioDocument document;
    Diagnostics ignored;
    must(document.open(must(loadSkinWithFaults(source, {}, ignored)), {}, ignored));
    const FileSet first = must(document.file().files());
    for (int count = *rc::gen::inRange(1, 9); count > 0; --count)
        document.apply("Edit", anyEdit(), *rc::gen::element<QString>("", "merging"));
    const FileSet last = must(document.file().files());
    document.history().setIndex(0);
    RC_ASSERT(must(document.file().files()) == first);
    RC_ASSERT(document.file().bytes() == must(readFile(source)));
    document.history().setIndex(document.history().count());
    RC_ASSERT(must(document.file().files()) == last);
}

} // namespace
} // namespace skn::test
