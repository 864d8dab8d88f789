#include "app/editing.hpp"
#include "app/editor/kept_moves.hpp"
#include "app/launch.hpp"
#include "driving.hpp"
#include "io/limits.hpp"
#include "support/files.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScreen>

namespace skn::test {
namespace {

TEST_F(EditorTest, AStrokeLeavesOnTheScreenWhatARepaintWould) {
    must(window_.files().open(write("rooms.sok", "9#|#@$ #2 .#|#3 #3 #|#7 #|#3 #3 #|9#")));
    // Unlike grab(), this reads what was painted piece by piece.
    const auto onScreen = [&] {
        QCoreApplication::processEvents();
        const QRect view(window_.view().mapTo(&window_, QPoint()), window_.view().size());
        const QImage all = window_.screen()->grabWindow(window_.winId()).toImage();
        return all.copy(view.x(), view.y(), view.width(), view.height());
    };
    const auto expectRepainted = [&](const std::function<void()>& edit) {
        const QImage before = onScreen();
        edit();
        const QImage painted = onScreen();
        window_.view().repaint();
        EXPECT_NE(painted, before);
        EXPECT_EQ(painted, onScreen());
    };
    const auto wallAt = [&](Cell cell) {
        const std::array squares{PlacedSquare{cell, '#'}};
        return [this, squares] { document().setSketch("Draw", document().sketch().with(squares)); };
    };
    // A room loses its floor, a wall joins another, a block gets a wall top, and the board grows.
    for (const Cell cell : {Cell{4, 3}, {3, 1}, {3, 4}, {-1, 2}})
        expectRepainted(wallAt(cell));
    expectRepainted([&] { window_.view().setCursorCell(Cell{2, 2}); });
    expectRepainted([&] { window_.view().setCursorCell(Cell{6, 3}); });
    window_.view().setSkin(largeSkin());
    expectRepainted(wallAt({1, 1}));
}

TEST_F(EditorTest, TheVerdictFollowsEachChange) {
    openPair();
    EXPECT_TRUE(comesToSay("verdict", "Solvable in 2 pushes"));
    dab("box", {1, 2});
    EXPECT_EQ(window_.verdict().detail(), "It has 2 boxes and 1 goal.");
    dab("goal", {3, 2});
    EXPECT_TRUE(comesToSay("verdict", "Cannot be solved"));
    press(Qt::CTRL | Qt::Key_Z);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_TRUE(comesToSay("verdict", "Solvable in 2 pushes"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(EditorTest, ALevelTooLargeForTheSolverIsNotKnown) {
    document().setSketch("Draw",
                         painted(document().sketch(), Area{{1, 5}, {150, 150}}.cells(), Brush::Floor));
    EXPECT_TRUE(eventually([&] { return window_.verdict().detail().contains("too large"); }));
    EXPECT_EQ(label("verdict"), "Not known yet");
}

TEST_F(EditorTest, AStrokeGrowsTheBoardAndIsOneStep) {
    openPair();
    const std::string before = drawing();
    drag("floor", "pen", {1, 1}, {-1, 1});
    EXPECT_EQ(drawing(), "#########|#    $ .#|###     #|  #######");
    EXPECT_EQ(document().history().count(), 1);
    choose(window_, "undo");
    EXPECT_EQ(drawing(), before);
}

TEST_F(EditorTest, TheKeyboardPaintsToo) {
    openPair();
    for (const Qt::Key key : {Qt::Key_3, Qt::Key_Down, Qt::Key_Space, Qt::Key_1, Qt::Key_L, Qt::Key_Right,
                              Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
        press(key);
    EXPECT_EQ(drawing(), "#######|#@ $ .#|#.### #|#######");
}

TEST_F(EditorTest, EscapeTakesBackAShapeThatIsUnderWay) {
    const Sketch before = document().sketch();
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_Space, Qt::Key_Right, Qt::Key_Down})
        press(key);
    EXPECT_NE(document().sketch(), before);
    press(Qt::Key_Escape);
    EXPECT_EQ(document().sketch(), before);
    EXPECT_FALSE(document().isModified());
}

TEST_F(EditorTest, ASelectionUncoversWhatItPassedOver) {
    openPair();
    drag("wall", "select", {3, 1}, {3, 1});
    drag({3, 1}, {5, 1});
    EXPECT_EQ(drawing(), "#######|#@   $#|#     #|#######");
    drag({5, 1}, {4, 2});
    EXPECT_EQ(drawing(), "#######|#@   .#|#   $ #|#######");
    choose(window_, "copy");
    window_.tools().moveTo({2, 2});
    choose(window_, "paste");
    EXPECT_EQ(drawing(), "#######|#@   .#|# $ $ #|#######");
    drag("wall", "select", {1, 1}, {2, 2});
    choose(window_, "turn");
    EXPECT_EQ(drawing(), "#######|# @  .#|#$  $ #|#######");
}

TEST_F(EditorTest, ForumTextBecomesALevelAndCopiesBack) {
    QApplication::clipboard()->setText("Try this:\n\n> #####\n> #@$.#\n> #####\n");
    choose(window_, "paste");
    EXPECT_EQ(drawing(), "#####|#@$.#|#####");
    EXPECT_EQ(document().count(), 1);
    choose(window_, "copy");
    EXPECT_THAT(QApplication::clipboard()->text(), HasText("#####\n#@$.#\n#####\n"));
    QApplication::clipboard()->setText("no board here");
    choose(window_, "paste");
    EXPECT_THAT(window_.messages().text(), HasText("no level found"));
}

TEST_F(EditorTest, OneKeyTriesTheLevelAndReturns) {
    openPair();
    press(Qt::Key_T);
    typeMoves("rRR");
    EXPECT_TRUE(window_.trial().field().game().isWon());
    press(Qt::Key_T);
    EXPECT_FALSE(window_.trial().isActive());
    EXPECT_FALSE(document().isModified());
}

TEST_F(EditorTest, BoxesArePulledAsFarAsTheManCan) {
    openPair();
    choose(window_, "solved");
    EXPECT_EQ(drawing(), "#######|#@   *#|#     #|#######");
    drag("wall", "pull", {5, 1}, {0, 1});
    EXPECT_EQ(drawing(), "#######|#@$  .#|#     #|#######");
}

TEST_F(EditorTest, AMirroredCopyIsPointedOutAndKeepsItsSolution) {
    openPair();
    choose(window_, "copyLevel");
    choose(window_, "mirror");
    EXPECT_TRUE(comesToSay("remarks", "the same as level 1"));
    EXPECT_EQ(document().level().saves.at(0).lurd, "lLL");
}

TEST_F(EditorTest, ListChangesAreUndoneAndSaveTheSameBytes) {
    openPair();
    choose(window_, "addLevel");
    window_.findChild<QListView*>("Levels")->model()->moveRow({}, 0, {}, 3);
    EXPECT_EQ(titles(), (QStringList{"Level 3", "Second", "First"}));
    choose(window_, "removeLevel");
    type("title", "Renamed");
    EXPECT_EQ(titles(), (QStringList{"Level 3", "Renamed"}));
    document().history().setIndex(0);
    choose(window_, "save");
    EXPECT_EQ(read("pair.sok"), twoLevels);
}

TEST_F(EditorTest, DetailsAreSaved) {
    openPair();
    type("collectionAuthor", "Bea");
    type("licence", "CC0 1.0");
    choose(window_, "save");
    const Collection saved = levelsAt(path("pair.sok"));
    EXPECT_THAT(saved.notes, HasText("License: CC0 1.0"));
    EXPECT_EQ(saved.author, "Bea");
    EXPECT_EQ(saved.levels.at(1).author, "Bea");
}

TEST_F(EditorTest, ABrokenSolutionIsFlaggedAndKept) {
    openPair();
    dab("wall", {2, 1});
    EXPECT_TRUE(comesToSay("remarks", "Broken"));
    choose(window_, "save");
    EXPECT_THAT(window_.messages().text(), HasText("no longer"));
    EXPECT_THAT(read("pair.sok"), HasText("rRR"));
    EXPECT_TRUE(read("pair.sok").endsWith("Second\r\n\r\n5#\r\n#@$.#\r\n5#\r\n"));
    must(window_.files().open(path("pair.sok")));
    EXPECT_TRUE(comesToSay("remarks", "Broken"));
}

TEST_F(EditorTest, AnUnplayableLevelIsSavedWithAWarning) {
    dab("box", {1, 1});
    answering({withPath(path("new"))}, [&] { choose(window_, "save"); });
    EXPECT_THAT(window_.messages().text(), HasText("3 boxes and 2 goals"));
    EXPECT_EQ(levelsAt(path("new.sok")).levels.at(0).board, document().level().board);
}

TEST_F(EditorTest, ABoardThatTextCannotHoldIsRefusedAndSlcTakesIt) {
    document().setSketch("Draw", Sketch(boardOf("@$ .").rows()));
    answering({withPath(path("bare.sok"))}, [&] { choose(window_, "save"); });
    EXPECT_THAT(window_.messages().text(), HasText("save as SLC"));
    EXPECT_TRUE(document().isModified());
    answering({withPath(path("bare.slc"))}, [&] { choose(window_, "save"); });
    EXPECT_EQ(levelsAt(path("bare.slc")).levels.at(0).board, document().level().board);
}

TEST_F(EditorTest, PublishesWhatIsNotSavedYet) {
    type("title", "Fresh paint");
    QDir().mkpath(path("site"));
    const OpenedLinks opened;
    answering({&QDialog::accept, withPath(path("site"))}, [&] { choose(window_, "publish"); });
    ASSERT_TRUE(eventually([&] { return !opened.links.isEmpty(); }));
    EXPECT_THAT(read("site/index.html"), HasText("Fresh paint"));
}

TEST_F(EditorTest, SlcSaysWhatItCannotHold) {
    openPair();
    answering({withPath(path("pair.slc")), withButton(QMessageBox::Yes, "moves")},
              [&] { choose(window_, "saveAs"); });
    EXPECT_THAT(read("pair.slc"), HasText("<SokobanLevels"));
}

TEST_F(EditorTest, AChangeOnDiskIsNotOverwrittenUnasked) {
    openPair();
    dab("wall", {1, 2});
    write("pair.sok", "theirs");
    answering({withButton(QMessageBox::Cancel, "changed on disk")}, [&] { choose(window_, "save"); });
    EXPECT_EQ(read("pair.sok"), "theirs");
    answering({withButton(QMessageBox::Yes, "changed on disk")}, [&] { choose(window_, "save"); });
    EXPECT_FALSE(document().isModified());
}

TEST_F(EditorTest, SolutionsThatTheSolverAddsJoinUnsavedWork) {
    openPair();
    dab("wall", {1, 2});
    choose(window_, "moveDown");
    document().goTo(0);
    document().setSaves("Keep", {SavedMoves::solution(replay(document().level().board, "lR").moves)});
    write("pair.sok", QByteArray(twoLevels) + "\r\nSolution\r\nR\r\n");
    ASSERT_TRUE(eventually([&] { return window_.messages().text().contains("added solutions"); }));
    choose(window_, "undo");
    answering({}, [&] { choose(window_, "save"); });
    const Collection saved = levelsAt(path("pair.sok"));
    ASSERT_EQ(saved.levels.at(0).saves.size(), 1U);
    EXPECT_EQ(saved.levels.at(0).saves[0].lurd, "R");
    EXPECT_EQ(saved.levels.at(1).board, boardOf("#######|#@ $ .#|##    #|#######"));

    // Also where it comes so late that nothing has told of it.
    type("title", "Mine");
    write("pair.sok", read("pair.sok") + "\r\nSolution\r\nrRlrR\r\n");
    answering({}, [&] { choose(window_, "save"); });
    EXPECT_THAT(read("pair.sok"), testing::AllOf(HasText("Mine"), HasText("rRlrR")));
}

TEST_F(EditorTest, ASolutionToABoardThatHasBeenEditedIsNotDroppedUnasked) {
    openPair();
    document().goTo(1);
    dab("floor", {1, 2});
    write("pair.sok", QByteArray(twoLevels) + "\r\nSolution\r\nR\r\n");
    answering({withButton(QMessageBox::Cancel, "changed on disk")}, [&] { choose(window_, "save"); });
}

TEST_F(EditorTest, WithNothingToLoseAChangedFileIsReadAgainAndThatCanBeUndone) {
    openPair();
    write("pair.sok", QByteArray(twoLevels).replace("First", "Theirs"));
    ASSERT_TRUE(eventually([&] { return titles().front() == "Theirs"; }));
    EXPECT_FALSE(document().isModified());
    choose(window_, "undo");
    EXPECT_EQ(titles().front(), "First");
    EXPECT_TRUE(document().isModified());
}

TEST_F(EditorTest, ANameNeverBeliesTheFormat) {
    openPair();
    answering({withPath(path("x.zip"))}, [&] { choose(window_, "saveAs"); });
    EXPECT_FALSE(pathExists(path("x.zip")));
    EXPECT_THAT(window_.messages().text(), HasText(".sok"));
    for (const char* name : {"a.xml", "a.txt"}) {
        must(window_.files().open(
            write(name, "<SokobanLevels><LevelCollection><Level Id='A'><L>#####</L><L>#@$.#</L>"
                        "<L>#####</L></Level></LevelCollection></SokobanLevels>")));
        type("title", "Renamed");
        choose(window_, "save");
        EXPECT_THAT(read(name), testing::AllOf(HasText("<SokobanLevels"), HasText("Renamed")));
    }
}

TEST_F(EditorTest, EditedLevelsComeBackEvenIfTheirFileCanNoLongerBeRead) {
    openPair();
    dab("wall", {1, 2});
    QCborMap draft = QCborValue::fromCbor(orphanDraft("levels")).toMap();
    draft[QString("original")] = QByteArray("no level");
    write(userDataFolder() + "/recovery/orphan.levels", QCborValue(draft).toCbor());
    EditorDocument next;
    ASSERT_TRUE(next.recover());
    EXPECT_EQ(next.level().board, document().level().board);
    EXPECT_FALSE(next.hasHome());
}

TEST_F(EditorTest, AnEditPastTheLimitIsRefused) {
    const Sketch before = document().sketch();
    window_.tools().moveTo({limits::boardSide, 0});
    window_.tools().press();
    EXPECT_THAT(window_.messages().text(), HasText("1000x1000"));
    EXPECT_EQ(document().sketch(), before);
}

TEST_F(EditorTest, UnsavedWorkIsRecoveredWithItsTiesToTheFile) {
    openPair();
    dab("wall", {1, 2});
    choose(window_, "moveDown");
    choose(window_, "addLevel");
    orphanDraft("levels");
    EditorDocument next;
    Diagnostics ignored;
    must(next.open(path("pair.sok"), {}, ignored));
    EXPECT_TRUE(next.isModified());
    EXPECT_EQ(next.index(), 2);
    EXPECT_EQ(must(next.draft().document.bytes(LevelFormat::Sok, {}, ignored)),
              must(document().draft().document.bytes(LevelFormat::Sok, {}, ignored)));
    // Both drafts have a live owner now.
    EXPECT_FALSE(EditorDocument().recover());
}

TEST_F(EditorTest, ADraftOfALaterVersionIsLeftAlone) {
    dab("wall", {1, 1});
    const QString orphan = userDataFolder() + "/recovery/orphan.levels";
    QCborMap later = QCborValue::fromCbor(orphanDraft("levels")).toMap();
    later[QString("version")] = 2;
    must(replaceFile(orphan, QCborValue(later).toCbor()));
    EXPECT_FALSE(EditorDocument().recover());
    EXPECT_TRUE(pathExists(orphan));
}

TEST_F(EditorTest, TheCommandLineChoosesLevelAndSkin) {
    const auto launch = [](const QString& level) {
        QCommandLineParser parser;
        must(
            parseCommandLine(parser, {"sknkit-gui", "edit", "starter", "--level", level, "--skin", "pixel"}));
        return windowFor(parser);
    };
    const std::unique_ptr<QMainWindow> launched = must(launch("2"));
    auto& editor = dynamic_cast<EditorWindow&>(*launched);
    EXPECT_EQ(editor.document().index(), 1);
    EXPECT_FALSE(editor.document().hasHome());
    EXPECT_THAT(editor.skin().loaded().path, HasText("pixel"));
    EXPECT_EQ(errorCode(launch("999")), "no-such-level");
}

} // namespace
} // namespace skn::test
