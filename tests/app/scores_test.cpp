#include "app/playing.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QSpinBox>

namespace skn::test {
namespace {

using testing::ElementsAre;

class Scores : public Playing {
protected:
    const QByteArray room = "########\n#      #\n#@$  . #\n#      #\n#      #\n########\n";
    const QByteArray nook = "\n#####\n#@$.#\n#   #\n#####\n";

    void import(const QByteArray& text, QMessageBox::StandardButton whose) {
        answering({withPath(write("theirs/best.sok", text)), withButton(whose, "best.sok")},
                  [&] { choose(*window, "importSolutions"); });
        ASSERT_TRUE(eventually([&] { return !window->solutionFiles().isBusy(); }));
    }

    Table& openTable(const char* command, const char* name) {
        choose(*window, command);
        Table& table = *window->findChildren<Table*>(name).back();
        EXPECT_TRUE(eventually([&] { return table.topLevelItemCount() > 0; }));
        return table;
    }

    static void sortBy(Table& table, int column) {
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {},
                          {table.header()->sectionViewportPosition(column) + 12, 8});
    }

    void optimize(const char* command, const Answer& answer) {
        answering({answer}, [&] { choose(*window, command); });
        ASSERT_TRUE(eventually([&] { return !window->optimizer().isBusy(); }));
    }
};

TEST_F(Scores, ReferencesSolveNothingAndTheTableShowsTheDifference) {
    play(room + nook);
    import(room + "\nSolution\nRRR\n" + nook + "\nSolution\nduR\n", QMessageBox::No);
    EXPECT_FALSE(session().isSolved(session().level()) || session().bests());
    // Nor does playing one out.
    press(Qt::Key_F5);
    press(Qt::Key_Insert);
    press(Qt::Key_End);
    EXPECT_TRUE(game().isWon() && !session().bests());
    press(Qt::Key_Home);
    typeMoves("udRRR");
    press(Qt::Key_PageDown);
    typeMoves("R");
    Table& table = openTable("scores", "Scores");
    EXPECT_THAT(rowsOf(table), ElementsAre("1|Level 1|5/3||3/3|+2/0", "2|Level 2|1/1||3/1|−2/0"));
    sortBy(table, 5);
    EXPECT_THAT(rowsOf(table).front(), HasText("Level 2"));
    sortBy(table, 5);
    EXPECT_THAT(rowsOf(table).front(), HasText("Level 1"));
}

TEST_F(Scores, AnImportChangesItsOwnerAndIsTakenBackWhole) {
    play(room + nook);
    import(room + "\nSolution\nRRR\n" + nook + "\nSolution\nR\n", QMessageBox::Yes);
    ASSERT_EQ(session().progress().solvedKeys().size(), 2);
    Table& table = openTable("imports", "Imports");
    window->findChild<QPushButton*>("whose")->click();
    ASSERT_TRUE(eventually([&] { return rowsOf(table).front().contains("|References|2|0"); }));
    EXPECT_TRUE(session().progress().solvedKeys().isEmpty() && session().scores().known);
    QTimer::singleShot(0, [] {
        withButton(QMessageBox::Yes, "Delete")(*qobject_cast<QDialog*>(qApp->activeModalWidget()));
    });
    window->findChild<QPushButton*>("takeBack")->click();
    EXPECT_TRUE(eventually([&] { return session().allLines().empty(); }));
}

TEST_F(Scores, AHintComesAtOnceFromAKnownSolutionOrOffersTheWayBackToIt) {
    play(room);
    import(room + "\nSolution\nRurDldRRdrU\n", QMessageBox::No);
    typeMoves("RurD");
    press(Qt::Key_F3);
    EXPECT_FALSE(window->solverHelp().isBusy());
    EXPECT_EQ(window->solverHelp().shownHint(), Hint({{3, 3}, Direction::Right}));
    typeMoves("rdL");
    press(Qt::Key_F3);
    EXPECT_THAT(label("solverText"), HasText("known solution leads on from 1 push back"));
    press(Qt::SHIFT | Qt::Key_F3);
    EXPECT_EQ(played(), "RurDrd");
}

TEST_F(Scores, SomePushesAndThenTheCollectionAreOptimizedBesideThePlayersOwn) {
    play(room + nook + "\nSolution\nduR\n");
    window->winCard().setAdvancesByItself(false);
    typeMoves("udRudRudR");
    optimize("optimizeRange", [](QDialog& dialog) {
        dialog.findChild<QSpinBox*>("firstPush")->setValue(2);
        dialog.findChild<QSpinBox*>("lastPush")->setValue(2);
        dialog.accept();
    });
    EXPECT_EQ(session().scores().optimized.value().byMoves.lurd, "udRRudR");
    optimize("optimizeCollection", [](QDialog& dialog) { dialog.accept(); });
    EXPECT_THAT(window->findChild<MessageBar*>("optimizerStatus")->text(),
                HasText("2 solutions, by 6 moves"));
    EXPECT_THAT(rowsOf(openTable("scores", "Scores")),
                ElementsAre("1|Level 1|9/3|3/3||", "2|Level 2|||1/1|"));
}

TEST_F(Scores, TheRunsOfPushesAreCountedAsOnePlays) {
    play(room);
    choose(*window, "pushRuns");
    typeMoves("RlrRurD");
    EXPECT_EQ(label("runs"), "Lines 2, changes 1, sessions 3");
}

TEST_F(Scores, ASquareShowsTheBoxesThatCanReachItAndOneIsBrought) {
    play("########\n#   $  #\n#@$  . #\n#    . #\n#      #\n########\n");
    BoardView& view = window->view();
    QTest::mouseClick(&view, Qt::RightButton, {}, view.centreOf({5, 3}).toPoint());
    EXPECT_THAT(session().field().destination().value().boxes, ElementsAre(Cell{2, 2}));
    EXPECT_THAT(label("remark"), HasText("1 box can get there"));
    clickCell(view, {2, 2});
    EXPECT_TRUE(game().board().hasBox({5, 3}) && !session().field().destination());
}

TEST_F(Scores, TheRulerAndTheChequeredFloorAreDrawnAndRemembered) {
    play(room);
    const auto colourAt = [&](Cell cell) {
        return window->view().grab().toImage().pixel(window->view().centreOf(cell).toPoint());
    };
    const QRgb plain = colourAt({3, 4});
    const QRgb even = colourAt({4, 4});
    const QRgb beside = colourAt({3, -1});
    choose(*window, "chequeredFloor");
    start();
    EXPECT_TRUE(colourAt({3, 4}) != plain && colourAt({4, 4}) == even);
    choose(*window, "ruler");
    const QPoint corner = window->view().viewport().origin();
    EXPECT_TRUE(corner.x() >= 22 && corner.y() >= 22);
    EXPECT_LT(qGray(window->view().grab().toImage().pixel(corner + QPoint(2, -2))), qGray(beside));
}

} // namespace
} // namespace skn::test
