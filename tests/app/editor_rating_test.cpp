#include "app/editing.hpp"
#include "app/editor/difficulty_curve.hpp"
#include "app/playing.hpp"
#include "game/level_figures.hpp"

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace skn::test {
namespace {

class EditorRating : public EditorTest {
protected:
    void openRated(const QByteArray& levels) {
        must(window_.files().open(write("a.sok", levels)));
        ASSERT_TRUE(eventually([&] { return window_.rater().unratedLevels() == 0; }));
    }
    QString row(int index) const {
        return window_.findChild<QListView*>("Levels")->model()->index(index, 0).data().toString();
    }
    static Answer takingWith(const char* button, int count) {
        return [=](QDialog& dialog) {
            EXPECT_TRUE(eventually([&] { return dialog.findChild<QListWidget*>()->count() >= count; }));
            dialog.findChild<QPushButton*>(button)->click();
        };
    }

    const QByteArray edited = must(readFile(dataPath("faults/edited-levels.sok")));
    const QByteArray drafts = "Long\n\n8#|#@$3 .#|8#\n\nStuck\n\n6#|#$ @.#|6#\n\n"
                              "Tricky\n\n7#|#@$ *.#|#5 #|7#\n\nShort\n\n5#|#@$.#|5#\n";
};

TEST_F(EditorRating, TheListShowsAndSortsByWhatIsFoundOut) {
    openRated(drafts);
    EXPECT_EQ(row(1), "2. Stuck\nCannot be solved");
    EXPECT_EQ(row(3), "4. Short\nDifficulty 0.0\n1 push");
    choose(window_, "sortByDifficulty");
    EXPECT_EQ(titles().join(','), "Short,Long,Tricky,Stuck");
    EXPECT_EQ(document().level().title, "Long");
    choose(window_, "sortByPushes");
    EXPECT_EQ(titles().join(','), "Short,Tricky,Long,Stuck");
    document().history().setIndex(0);
    EXPECT_EQ(titles().join(','), "Long,Stuck,Tricky,Short");
    choose(window_, "sortByVerdict");
    EXPECT_EQ(titles().join(','), "Long,Tricky,Short,Stuck");

    auto* curve = static_cast<DifficultyCurve*>(window_.findChild<QWidget*>("curve"));
    QTest::mouseClick(curve, Qt::LeftButton, {}, curve->columnOf(1).center().toPoint());
    EXPECT_EQ(document().level().title, "Tricky");
    EXPECT_TRUE(comesToSay("difficulty", "a box must leave its goal"));
}

TEST_F(EditorRating, AFalseParIsFlaggedAndCorrectedInOneClick) {
    openRated(edited);
    EXPECT_TRUE(comesToSay("par", "The par is 2, not 5"));
    choose(window_, "save");
    EXPECT_EQ(read("a.sok"), edited);
    EXPECT_THAT(window_.messages().text(), testing::AllOf(HasText("cannot be solved: 2 (\"Cannot be done\")"),
                                                          HasText("a par that is false")));
    window_.findChild<QToolButton*>("correctPar")->click();
    EXPECT_EQ(parOf(document().level()), 2);
    EXPECT_EQ(label("par"), "");
}

TEST_F(EditorRating, SavingGivesARedrawnLevelItsTrueFigures) {
    openRated("A\n\n8#|#@$3 .#|8#\nPar: 4\nDifficulty: 9.9\n\nB\n\n5#|#@$.#|5#\n");
    dab("floor", {2, 1});
    dab("box", {5, 1});
    choose(window_, "save");
    const Collection saved = levelsAt(path("a.sok"));
    EXPECT_EQ(saved.levels[0].notes, withDifficulty("Par: 1", rate(saved.levels[0].board).tenths));
    EXPECT_EQ(saved.levels[1].notes, "");
    choose(window_, "storeDifficulties");
    choose(window_, "save");
    EXPECT_EQ(levelsAt(path("a.sok")).levels[1].notes, "Difficulty: 0.0");
}

TEST_F(EditorRating, AnEditThatIsUndoneAddsNoPar) {
    openRated(drafts);
    dab("wall", {3, 1});
    choose(window_, "undo");
    choose(window_, "save");
    EXPECT_EQ(read("a.sok"), drafts);
}

TEST_F(EditorRating, PublishingNamesWhatCannotBeSolved) {
    openRated(edited);
    answering({withButton(QMessageBox::Cancel, "2 (\"Cannot be done\")")},
              [&] { choose(window_, "publish"); });
}

TEST_F(EditorRating, MakeHarderLeavesTheSelectionAndIsOneStep) {
    must(window_.files().open("starter"));
    document().goTo(7);
    const Sketch before = document().sketch();
    const Area kept{{0, 0}, {before.bounds().last.x, 1}};
    window_.tools().select(kept);
    answering({[](QDialog& dialog) { dialog.reject(); }}, [&] { choose(window_, "harder"); });
    EXPECT_FALSE(document().isModified());
    answering({takingWith("replace", 1)}, [&] { choose(window_, "harder"); });
    EXPECT_GT(rate(document().level().board).tenths, rate(before.board()).tenths);
    EXPECT_EQ(document().sketch().rowsIn(kept), before.rowsIn(kept));
    choose(window_, "undo");
    EXPECT_EQ(document().sketch(), before);
    EXPECT_FALSE(document().isModified());
}

TEST_F(EditorRating, GenerateAddsLevelsInOneStep) {
    openRated(drafts);
    const Answer three = [](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("count")->setValue(3);
        dialog.findChild<QDoubleSpinBox*>("least")->setValue(1);
        dialog.findChild<QDoubleSpinBox*>("most")->setValue(3.5);
        dialog.findChild<QPushButton*>("start")->click();
        takingWith("add", 3)(dialog);
    };
    answering({three}, [&] { choose(window_, "generate"); });
    EXPECT_EQ(titles().join(','), "Long,Level 5,Level 6,Level 7,Stuck,Tricky,Short");
    EXPECT_TRUE(parOf(document().level()) && document().level().firstSolution());
    choose(window_, "undo");
    EXPECT_EQ(document().count(), 4);
}

TEST_F(Playing, AStaleParIsNotRepeated) {
    play(must(readFile(dataPath("faults/edited-levels.sok"))));
    EXPECT_TRUE(eventually([&] { return session().par() == 2; }));
}

} // namespace
} // namespace skn::test
