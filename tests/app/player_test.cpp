#include "app/driving.hpp"
#include "app/player/player_window.hpp"
#include "formats/catalog.hpp"
#include "support/held_database.hpp"
#include "support/program.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTreeWidget>

namespace skn::test {
namespace {

class Player : public WithProgram {
protected:
    /// As `sknkit play` with no arguments does.
    void start() {
        window.reset();
        window.emplace();
        window->resume();
        showAndActivate(*window);
    }

    void startWith(const QString& path) {
        start();
        dropFiles(*window, {5, 5}, {path});
    }

    const Game& game() { return window->session().field().game(); }
    QString label(const char* name) { return window->findChild<QLabel*>(name)->text(); }
    QByteArray skinBytes(const QString& title) const {
        return sknFileOf(templateSkin(Template::Simple, 8, title)).bytes();
    }
    QString skinTitle() { return window->view().skin().description.title; }

    /// As X11 sends a key: what it types under the layout, and where it lies.
    static void pressAt(quint32 scanCode, int typed, Qt::KeyboardModifiers modifiers = {}) {
        // The tests give the codes of X11.
        QKeyEvent event(QEvent::KeyPress, typed, modifiers, onWindows ? scanCode - 8 : scanCode, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    QDialog& openKeysDialog() {
        choose(*window, "changeKeys");
        return *window->findChildren<QDialog*>().back();
    }

    static void bind(QDialog& dialog, const char* name, QKeyCombination key) {
        auto* button = dialog.findChild<QPushButton*>(name);
        ASSERT_NE(button, nullptr) << name;
        button->click();
        QTest::keyClick(button, key.key(), key.keyboardModifiers());
    }

    std::optional<PlayerWindow> window;
};

TEST_F(Player, AWinIsStoredAtOnceAndLeadsOn) {
    start();
    typeMoves(window->session().level().firstSolution()->lurd);
    EXPECT_TRUE(window->view().isMoving() && !window->winCard().isVisible());
    window->view().showMoment(1);
    EXPECT_TRUE(window->winCard().isVisible());
    EXPECT_THAT(label("bests"), HasText("7 moves"));
    // Another process sees it while this one has neither closed nor gone back to its event loop.
    while (!window->session().progress().writer().isIdle())
        QThread::msleep(1);
    EXPECT_THAT(ok({"solutions", "export", "-o", "-"}).out, HasText("First Delivery"));
    press(Qt::Key_Return);
    EXPECT_EQ(window->session().index(), 1);
    EXPECT_FALSE(window->winCard().isVisible());
    press(Qt::SHIFT | Qt::Key_PageUp);
    EXPECT_EQ(window->session().index(), 29);
    press(Qt::Key_PageUp);
    EXPECT_EQ(window->session().index(), 28);
}

TEST_F(Player, GoesOnByItselfAfterAWin) {
    startWith(dataPath("faults/progress-same-titles.xsb"));
    typeMoves("RRR");
    EXPECT_EQ(label("counts"), "2 moves, 2 pushes");
    EXPECT_TRUE(eventually([&] { return window->session().index() == 1; }));
}

TEST_F(Player, UndoRestartAndRedoAreDifferentThings) {
    startWith(dataPath("faults/undo-one-step.xsb"));
    typeMoves("rR");
    press(Qt::Key_Backspace);
    EXPECT_EQ(game().board(), boardOf("#######|# @$ .#|#######"));
    EXPECT_EQ(label("counts"), "1 move, 0 pushes");
    press(Qt::Key_Home);
    EXPECT_EQ(game().played(), 0);
    press(Qt::CTRL | Qt::Key_Y);
    press(Qt::CTRL | Qt::Key_Y);
    EXPECT_EQ(game().score(), (Score{2, 1}));
    window->findChild<QSlider*>("History")->setValue(1);
    EXPECT_EQ(game().played(), 1);
    EXPECT_EQ(window->findChild<QAction*>("undo")->iconText(), "Undo");
    EXPECT_EQ(window->findChild<QAction*>("restart")->iconText(), "Restart");
}

TEST_F(Player, ComesBackWhereThePlayerLeftOff) {
    startWith(dataPath("faults/three-level-pack.xsb"));
    press(Qt::Key_PageDown);
    typeMoves("rr");
    dropFiles(*window, {5, 5}, {write("mine.skn", skinBytes("Mine"))});
    EXPECT_EQ(game().played(), 2);
    choose(*window, "animation");
    start();
    EXPECT_EQ(label("levelTitle"), "Beta");
    EXPECT_EQ(game().played(), 2);
    EXPECT_EQ(skinTitle(), "Mine");
    typeMoves("u");
    EXPECT_FALSE(window->view().isMoving());
}

TEST_F(Player, WarnsOfAStuckBoxAndOfAnUnplayableLevel) {
    startWith(dataPath("faults/open-room.xsb"));
    typeMoves("drrU");
    EXPECT_EQ(label("alarm"), "");
    typeMoves("U");
    EXPECT_THAT(label("alarm"), HasText("stuck"));
    window->openFile(dataPath("faults/more-boxes-than-goals.xsb"));
    typeMoves("RR");
    EXPECT_THAT(label("alarm"), HasText("2 boxes and 1 goal"));
    EXPECT_FALSE(window->winCard().isVisible());
}

TEST_F(Player, KeysFollowTheScreenWhenRotated) {
    startWith(dataPath("faults/undo-one-step.xsb"));
    press(Qt::CTRL | Qt::Key_R);
    typeMoves("dd");
    EXPECT_EQ(wallMaskAt(window->view().stage().board, {0, 3}).bits, 0x5);
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    EXPECT_EQ(QApplication::clipboard()->text(), "rR");
}

TEST_F(Player, PastesAndCopiesLevelsAndMoves) {
    start();
    for (const char* text : {"> <b>Mail</b>\n> #######\n> #@$  .#\n> #######", "2r"}) {
        QApplication::clipboard()->setText(text);
        press(Qt::CTRL | Qt::Key_V);
    }
    start();
    EXPECT_EQ(label("levelTitle"), "<b>Mail</b>");
    EXPECT_EQ(window->findChild<QLabel*>("levelTitle")->textFormat(), Qt::PlainText);
    press(Qt::CTRL | Qt::Key_C);
    EXPECT_EQ(QApplication::clipboard()->text(),
              "#######\n#@$  .#\n#######\nTitle: <b>Mail</b>\n\nSaveGame 2/2\nRR\n");
    press(Qt::Key_Home);
    press(Qt::CTRL | Qt::Key_V);
    EXPECT_EQ(game().played(), 2);
    window->paste("hello");
    EXPECT_THAT(window->messages().text(), HasText("neither a level nor moves"));
}

TEST_F(Player, ReplaysASolutionAndGivesMyGameBack) {
    start();
    typeMoves("u");
    press(Qt::Key_F5);
    window->findChild<QSlider*>("Replay speed")->setValue(60);
    ASSERT_TRUE(eventually([&] { return game().isWon(); }));
    press(Qt::Key_Escape);
    EXPECT_EQ(toLurd(game().history()), "u");
}

TEST_F(Player, ExportsThePosition) {
    start();
    choose(*window, "animation");
    typeMoves("u");
    answering({withPath(path("a.png"))}, [] { press(Qt::CTRL | Qt::Key_E); });
    EXPECT_EQ(image("a.png"), drawn({game().board(), window->view().stage().pose}, skinAt("warehouse")));
}

TEST_F(Player, TheBrowserMarksSolvedLevelsAndWorksByKeyboard) {
    startWith(dataPath("faults/progress-same-titles.xsb"));
    typeMoves("RR");
    press(Qt::CTRL | Qt::Key_L);
    const QAbstractItemModel* model = window->findChild<QListView*>("Levels")->model();
    EXPECT_THAT(model->index(0, 0).data().toString(), HasText("Solved"));
    EXPECT_THAT(model->index(1, 0).data().toString(), testing::Not(HasText("Solved")));
    EXPECT_FALSE(model->index(1, 0).data(Qt::DecorationRole).value<QIcon>().isNull());
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    typeMoves("U");
    EXPECT_TRUE(window->session().index() == 1 && game().isWon());
}

TEST_F(Player, TheGalleryShowsABrokenSkinsCauseInPlace) {
    write(installedSkinFolder() + "/broken.skn", skinBytes("B").replace("Goal = 1", "Goal = 99"));
    start();
    press(Qt::CTRL | Qt::Key_K);
    answering({}, [] { typeMoves("ddddd"); });
    EXPECT_EQ(skinTitle(), "Slate");
    EXPECT_THAT(window->findChild<QListView*>("Skins")->currentIndex().data().toString(),
                HasText("Goal is 99"));
}

TEST_F(Player, OnlySafeLinksOpen) {
    const OpenedLinks opened;
    start();
    press(Qt::CTRL | Qt::Key_K);
    for (const char* link : {"file:///etc/passwd", "https://example.com/a"}) {
        window->openFile(write(
            "a.skn", skinBytes("A").replace("[DESCRIPTION]", QByteArray("[DESCRIPTION]\r\nUrl = ") + link)));
        auto* button = window->findChild<QPushButton*>("website");
        ASSERT_TRUE(eventually([&] { return button->text() == link; }));
        button->click();
    }
    EXPECT_EQ(opened.links, QList<QUrl>{QUrl("https://example.com/a")});
}

TEST_F(Player, FollowsItsSkinThroughRenamesAndHalfWrittenFiles) {
    startWith(write("a.skn", skinBytes("First")));
    write("a.skn", skinBytes("Second"));
    ASSERT_TRUE(eventually([&] { return skinTitle() == "Second"; }));
    for (const qsizetype missing : {7, 200}) {
        window->messages().hide();
        write("a.skn", skinBytes("Third").chopped(missing));
        ASSERT_TRUE(eventually([&] { return window->messages().text().contains("last good skin"); }));
        EXPECT_EQ(skinTitle(), "Second");
    }
    write("a.skn", skinBytes("Third"));
    EXPECT_TRUE(eventually([&] { return skinTitle() == "Third" && window->messages().isHidden(); }));
}

TEST_F(Player, FollowsAnExternalImage) {
    ok({"new", "a.skn", "--tile", "8"});
    startWith(path("a.skn"));
    write("a.png", encodePng(flatImage(0xFF112233, {70, 10})));
    EXPECT_TRUE(eventually([&] {
        return window->view().skin().imageOf(Slot::Floor) == flatImage(0xFF112233, {10, 10});
    }));
}

TEST_F(Player, PlaysOnWithADamagedDatabase) {
    const QByteArray junk(3000, 'x');
    write(ProgressStore::defaultPath(), junk);
    startWith(dataPath("faults/overshoot.xsb"));
    typeMoves("R");
    EXPECT_TRUE(eventually([&] { return window->winCard().isVisible(); }));
    EXPECT_THAT(window->findChild<MessageBar*>("storeWarning")->text(), HasText("nothing is saved"));
    window.reset();
    EXPECT_EQ(read(ProgressStore::defaultPath()), junk);
}

TEST_F(Player, ProgressThatWasHeldAtTheStartIsTakenUpWhenItIsFree) {
    startWith(dataPath("faults/open-room.xsb"));
    typeMoves("ur");
    window.reset();
    {
        const HeldDatabase held;
        start();
        EXPECT_EQ(game().played(), 0);
        EXPECT_EQ(window->findChild<MessageBar*>("storeWarning")->text(), "");
    }
    ASSERT_TRUE(eventually([&] { return game().played() == 2; }));
    EXPECT_THAT(label("remark"), HasText("Resumed"));
    const auto warning = [&] { return window->findChild<MessageBar*>("storeWarning")->text(); };
    {
        const HeldDatabase held;
        typeMoves("l");
        EXPECT_EQ(label("remark"), "");
        EXPECT_TRUE(eventually([&] { return warning().contains("Another program"); }));
    }
    EXPECT_TRUE(eventually([&] { return warning().isEmpty(); }));
}

TEST_F(Player, BestShowsEachSolutionsOwnPair) {
    startWith(dataPath("faults/open-room.xsb"));
    typeMoves("udududududrRR");
    EXPECT_EQ(label("bests"), "Best: 13 moves, 2 pushes");
    press(Qt::Key_Home);
    typeMoves("rRurDldRdrU");
    EXPECT_EQ(label("bests"), "Best by moves: 11 moves, 4 pushes\nBest by pushes: 13 moves, 2 pushes");
}

TEST_F(Player, ADraggedPushIsUndoneAndRedoneInOneStep) {
    startWith(dataPath("faults/open-room.xsb"));
    typeMoves("u");
    BoardView& view = window->view();
    dragMouse(view, view.centreOf({4, 3}).toPoint(), view.centreOf({2, 2}).toPoint());
    const Score dragged = game().score();
    EXPECT_EQ(dragged.pushes, 3);
    press(Qt::CTRL | Qt::Key_R);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(game().score(), (Score{1, 0}));
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    EXPECT_EQ(game().score(), dragged);
}

TEST_F(Player, KeysWorkUnderOtherLayouts) {
    startWith(dataPath("faults/keys-rebind.xsb"));
    // What the places of W, A, S and D type, and where Z is.
    for (const auto& [letters, zPlace, zLetter] :
         {std::tuple(QString("ЦФЫВ"), 52, u'Я'), {"ΣΑΣΔ", 52, u'Ζ'}, {"ZQSD", 25, u'Z'}}) {
        press(Qt::Key_Home);
        for (int index = 0; const quint32 place : {25, 38, 39, 40})
            pressAt(place, letters[index++].unicode());
        EXPECT_EQ(toLurd(game().playedMoves()), "uldr");
        if (zLetter == u'Z')
            press(Qt::CTRL | Qt::Key_Z);
        else
            pressAt(zPlace, zLetter, Qt::ControlModifier);
        EXPECT_EQ(game().played(), 3);
    }
    pressAt(52, Qt::Key_W);
    EXPECT_EQ(game().played(), 3);
}

TEST_F(Player, KeysCanBeReboundButNotShared) {
    startWith(dataPath("faults/keys-rebind.xsb"));
    QDialog& dialog = openKeysDialog();
    QPushButton* okButton = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    EXPECT_TRUE(okButton->isEnabled());
    for (const auto& [name, key] : {std::pair("leftKey2", Qt::Key_H),
                                    {"downKey2", Qt::Key_J},
                                    {"upKey2", Qt::Key_K},
                                    {"rightKey2", Qt::Key_L},
                                    {"undoKey1", Qt::Key_H}})
        bind(dialog, name, key);
    EXPECT_THAT(label("conflicts"), testing::AllOf(HasText("Walk left"), HasText("Undo a move")));
    EXPECT_FALSE(okButton->isEnabled());
    bind(dialog, "undoKey1", Qt::Key_A);
    bind(dialog, "slowerKey1", Qt::Key_Tab);
    bind(dialog, "restartKey2", Qt::Key_Comma);
    okButton->click();
    start();
    QTest::keyClicks(&window->view(), "khjlwa");
    press(Qt::Key_Backspace);
    EXPECT_EQ(toLurd(game().playedMoves()), "uld");
    press(Qt::Key_Comma);
    EXPECT_EQ(game().played(), 0);
}

TEST_F(Player, TheSpeedOfMovesIsRemembered) {
    start();
    choose(*window, "fastMoves");
    EXPECT_EQ(window->view().moveDuration(), 55);
    start();
    EXPECT_EQ(window->view().moveDuration(), 55);
}

TEST_F(Player, AnEncodingIsNamedInTheWindowAndRemembered) {
    startWith(write("a.sok", "#####\n#@$.#\n#####\nTitle: T\x81r\n"));
    EXPECT_THAT(window->messages().text(), HasText("File > Encoding of the levels"));
    const Answer dos = [](QDialog& dialog) {
        qobject_cast<QInputDialog*>(&dialog)->setTextValue("CP437 (DOS)");
        dialog.accept();
    };
    answering({dos}, [&] { choose(*window, "levelEncoding"); });
    start();
    EXPECT_EQ(label("levelTitle"), "Tür");
    EXPECT_EQ(window->messages().text(), "");
}

TEST_F(Player, ALevelThatCouldNotBeReadSaysWhy) {
    start();
    window->session().open({.levels = {{.number = 1, .fault = "line 9 holds an x"}}}, 0);
    typeMoves("r");
    for (const char* command : {"rotate", "zoomIn", "levels"})
        choose(*window, command);
    EXPECT_FALSE(window->grab().isNull());
    EXPECT_EQ(label("alarm"), "Cannot be won: line 9 holds an x");
}

TEST_F(Player, ShowsNotesAsText) {
    start();
    window->session().open({.levels = {{.board = boardOf("#####|#@$.#|#####"), .notes = "<b>Hint</b>\n"}},
                            .notes = "Licence: CC0\n"},
                           0);
    press(Qt::CTRL | Qt::Key_I);
    EXPECT_THAT(window->findChild<QPlainTextEdit*>()->toPlainText(),
                testing::AllOf(HasText("<b>Hint</b>"), HasText("Licence: CC0")));
}

TEST_F(Player, F1ListsTheKeys) {
    start();
    press(Qt::Key_F1);
    const auto* keys = window->findChild<QDialog*>()->findChild<QTreeWidget*>();
    ASSERT_NE(keys, nullptr);
    for (const char* key : {"Backspace", "Ctrl+Y", "Home", "PgDown", "W (by place)"})
        EXPECT_FALSE(keys->findItems(key, Qt::MatchContains | Qt::MatchRecursive, 1).isEmpty()) << key;
}

} // namespace
} // namespace skn::test
