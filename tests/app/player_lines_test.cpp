#include "app/playing.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QSignalSpy>

namespace skn::test {
namespace {

class PlayerLines : public Playing {
protected:
    const QByteArray room = "########\n#      #\n#@$  . #\n#      #\n#      #\n########\n";

    static Answer withName(const QString& name) {
        return [name](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(name);
            dialog.accept();
        };
    }

    void saveSnapshot(const QString& name) {
        answering({withName(name)}, [&] { choose(*window, "saveSnapshot"); });
        showAndActivate(*window);
    }

    QStringList listed() {
        window->linesPanel().show();
        return rowsOf(*window->findChild<Table*>("Lines"));
    }

    void pressButton(const char* name) { window->findChild<QPushButton*>(name)->click(); }

    void exchange(const char* action, const QString& file, std::vector<Answer> answers = {}) {
        answers.insert(answers.begin(), withPath(file));
        answering(answers, [&] { choose(*window, action); });
        ASSERT_TRUE(eventually([&] { return !window->solutionFiles().isBusy(); }));
    }

    QStringList browsed() {
        EXPECT_TRUE(eventually([&] { return !window->levelBrowser().isSearching(); }));
        const QAbstractItemModel* model = window->findChild<QListView*>("Levels")->model();
        QStringList titles;
        for (int row = 0; row < model->rowCount(); ++row)
            titles << model->index(row, 0).data().toString().section('\n', 0, 0);
        return titles;
    }
};

TEST_F(PlayerLines, ASnapshotIsNamedReturnedToRenamedAndDeleted) {
    play(room);
    choose(*window, "mirror");
    typeMoves("Lu");
    saveSnapshot("<b>Half</b>");
    start();
    press(Qt::Key_Home);
    press(Qt::Key_F9);
    EXPECT_EQ(played(), "Ru");
    EXPECT_THAT(listed(), testing::ElementsAre(HasText("<b>Half</b>\nSnapshot · Yours|2|1|1|1|1|20")));
    answering({withName("Other")}, [&] { pressButton("rename"); });
    EXPECT_THAT(listed().front(), HasText("Other\n"));
    answering({withButton(QMessageBox::Yes, "snapshot")}, [&] { pressButton("remove"); });
    EXPECT_TRUE(session().allLines().empty());
}

TEST_F(PlayerLines, AMoveAfterAnUndoKeepsABranch) {
    play(room);
    typeMoves("RR");
    press(Qt::Key_Backspace);
    typeMoves("ur");
    EXPECT_THAT(listed(), testing::ElementsAre(HasText("Branch after move 1")));
    for (const char* line : {"RR", "Rur", "RR"}) {
        press(Qt::SHIFT | Qt::Key_F9);
        EXPECT_EQ(played(), line);
    }
}

TEST_F(PlayerLines, AReplayIsTakenOverAndTheOldGameIsKept) {
    play(room + "Solution\nudRRR\n");
    typeMoves("d");
    press(Qt::Key_F5);
    session().field().seek(3);
    press(Qt::Key_Insert);
    EXPECT_FALSE(session().replayer().isActive());
    typeMoves("lrRR");
    EXPECT_EQ(session().bests()->byMoves.lurd, "udRlrRR");
    press(Qt::SHIFT | Qt::Key_F9);
    EXPECT_EQ(played(), "d");
}

TEST_F(PlayerLines, TheSolversHelpOutlastsTheWindowAndATakeOver) {
    play(room);
    press(Qt::Key_F3);
    ASSERT_TRUE(eventually([&] { return window->solverHelp().shownHint().has_value(); }));
    press(Qt::Key_F3);
    start();
    typeMoves("RR");
    ASSERT_TRUE(game().isWon());
    start();
    press(Qt::Key_End);
    press(Qt::Key_F5);
    press(Qt::Key_Insert);
    press(Qt::Key_End);
    EXPECT_TRUE(game().isWon());
    EXPECT_FALSE(session().isSolved(session().level()));
    press(Qt::Key_Home);
    typeMoves("RRR");
    EXPECT_TRUE(session().isSolved(session().level()));
}

TEST_F(PlayerLines, PullsByKeyMeetTheStartInATurnedView) {
    play(room);
    choose(*window, "rotate");
    press(Qt::CTRL | Qt::Key_B);
    clickCell(window->view(), {3, 4});
    press(Qt::SHIFT | Qt::Key_Up);
    typeMoves("du");
    choose(*window, "copyMoves");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "[rrr]lrL");
    EXPECT_EQ(label("counts"), "3 moves, 1 pull");
    window->view().showMoment(9);
    EXPECT_EQ(window->view().stage().board, game().board());
    typeMoves("uu");
    EXPECT_TRUE(game().isWon());
    EXPECT_EQ(session().bests()->byMoves.lurd, "RRR");
}

TEST_F(PlayerLines, ADraggedPullMeetsASnapshot) {
    play(room);
    typeMoves("RurD");
    saveSnapshot("Below");
    press(Qt::Key_Home);
    press(Qt::CTRL | Qt::Key_B);
    BoardView& view = window->view();
    dragMouse(view, view.centreOf({5, 2}).toPoint(), view.centreOf({3, 3}).toPoint());
    ASSERT_TRUE(game().isWon());
    EXPECT_TRUE(session().bests()->byMoves.lurd.starts_with("RurD"));
}

TEST_F(PlayerLines, AReverseBlockIsOpenedAndPastedAndBothGamesWait) {
    play(room + "Snapshot back\n[rrr]L*u\n");
    typeMoves("d");
    EXPECT_THAT(listed(), testing::ElementsAre(HasText("In reverse · In the level's file|1|1|||")));
    pressButton("resume");
    EXPECT_TRUE(game().reverse() && game().board().hasBox({4, 2}));
    EXPECT_THAT(session().levelAsText(), HasText("Snapshot 1/1\n[rrr]L\n"));
    window->paste("[rrrrd]D");
    start();
    EXPECT_EQ(played(), "d");
    press(Qt::CTRL | Qt::Key_B);
    EXPECT_EQ(session().movesAsText(), "[rrrrd]D");
    window->paste("[r]RRRRRR");
    EXPECT_THAT(window->messages().text(), HasText("cannot be played in reverse"));
}

TEST_F(PlayerLines, AnImportReachesAMirroredCopyAndIsExported) {
    play("########\n#      #\n# .  $@#\n#      #\n#      #\n########\n");
    exchange("importSolutions", write("theirs.sok", room + "\nSolution one\nRRR\n\nSolution two\nudRRR\n"),
             {withButton(QMessageBox::Yes, "Whose")});
    EXPECT_THAT(window->messages().text(), HasText("2 solutions (2 new)"));
    EXPECT_EQ(session().bests()->byMoves.lurd, "LLL");
    EXPECT_THAT(listed(), testing::ElementsAre(HasText("one\nBest"), HasText("two\nImported")));
    exchange("exportLevelSolutions", path("level.sok"));
    EXPECT_THAT(read("level.sok"), HasText("udLLL"));
    exchange("exportAllSolutions", path("all.sok"));
    EXPECT_EQ(levelsAt(path("all.sok")).levels.front().saves.size(), 2);
    const QByteArray backup = read("all.sok") + "\n#####\n#@$.#\n#####\n\nSolution\nR\n";
    for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
        write("all.sok", backup);
        answering({withButton(answer, "1 solution")}, [&] {
            window->solutionFiles().exportAllTo(path("all.sok"));
            EXPECT_TRUE(eventually([&] { return !window->solutionFiles().isBusy(); }));
        });
        EXPECT_EQ(read("all.sok") == backup, answer == QMessageBox::Cancel);
    }
    window->solutionFiles().exportAllTo(path("levels.sok"));
    EXPECT_THAT(window->messages().text(), HasText("Choose another name"));
}

TEST_F(PlayerLines, TheBrowserFiltersWithoutChangingTheLevel) {
    using testing::ElementsAre;
    play(room + "Title: Hall\nAuthor: Ünal\n\n#####\n#@$.#\n#####\nTitle: Small hall\n\n"
                "############\n#@$       .#\n############\nTitle: Lane\n");
    typeMoves("RRR");
    window->winCard().setAdvancesByItself(false);
    press(Qt::CTRL | Qt::Key_F);
    auto* words = window->findChild<QLineEdit*>("Search");
    QTest::keyClicks(words, "hall");
    EXPECT_THAT(browsed(), ElementsAre("1. Hall", "2. Small hall"));
    words->setText("ünal  HALL");
    EXPECT_THAT(browsed(), ElementsAre("1. Hall"));
    words->clear();
    window->findChild<QComboBox*>("Solved")->setCurrentIndex(1);
    EXPECT_THAT(browsed(), ElementsAre("2. Small hall", "3. Lane"));
    window->findChild<QComboBox*>("Size")->setCurrentIndex(2);
    EXPECT_THAT(browsed(), ElementsAre("3. Lane"));
    EXPECT_EQ(session().index(), 0);
    press(Qt::Key_Return);
    EXPECT_EQ(session().index(), 2);
}

TEST_F(PlayerLines, TheEditorIsAskedForAndItsSaveIsReloaded) {
    play(room);
    QSignalSpy wanted(&*window, &PlayerWindow::editorWanted);
    choose(*window, "editLevel");
    EXPECT_EQ(wanted.value(0), QVariantList({path("levels.sok"), 1}));
    typeMoves("R");
    write("levels.sok", "#####\n#@$.#\n#####\n\n" + room);
    EXPECT_TRUE(eventually([&] { return session().index() == 1; }));
    EXPECT_EQ(played(), "R");
    write("levels.sok", "nothing");
    EXPECT_TRUE(eventually([&] { return window->messages().text().contains("stay as they were"); }));
}

} // namespace
} // namespace skn::test
