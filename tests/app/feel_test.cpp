#include "app/editing.hpp"
#include "app/playing.hpp"
#include "app/studio/studio_window.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"

#include <QApplication>
#include <QFileDialog>

namespace skn::test {
namespace {

void settleLayouts() {
    for (int round = 0; round < 4; ++round)
        QApplication::processEvents();
}

/// Of the board and of every button that is shown.
QMap<const QWidget*, QRect> placesIn(const QWidget& window, const QWidget& board) {
    settleLayouts();
    QMap<const QWidget*, QRect> places;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && (widget == &board || widget->inherits("QAbstractButton")))
            places[widget] = {widget->mapTo(&window, QPoint()), widget->size()};
    return places;
}

void expectNothingMoves(QWidget& window, const QWidget& board, const std::function<void()>& change) {
    const QMap<const QWidget*, QRect> before = placesIn(window, board);
    change();
    const QMap<const QWidget*, QRect> after = placesIn(window, board);
    EXPECT_GT(after.size(), before.size());
    for (auto place = before.begin(); place != before.end(); ++place)
        EXPECT_EQ(after.value(place.key()), place.value())
            << place.key()->property("text").toString().toStdString();
}

const QString longMessage = QString("A message of many words. ").repeated(12);

class Feel : public Playing {
protected:
    const QByteArray room = "#######\n#     #\n#@$ . #\n#     #\n#######\n\nSolution\nRR\n";
};

TEST_F(Feel, NoMessageOrCardMovesTheBoardOrAButton) {
    Settings().setOn(Settings::Switch::Welcome, false);
    play(room);
    choose(*window, "animation");
    choose(*window, "lines");
    window->view().setFocus();
    expectNothingMoves(*window, window->view(), [&] {
        typeMoves("RR");
        window->messages().showUntilDismissed(longMessage);
    });
    press(Qt::Key_Home);
    expectNothingMoves(*window, window->view(), [&] { press(Qt::Key_F5); });
    EXPECT_TRUE(window->rect().contains(window->messages().geometry()));
}

TEST_F(EditorTest, AMessageMovesNothingAndASmallWindowKeepsItsBoard) {
    expectNothingMoves(window_, window_.view(), [&] { window_.messages().showUntilDismissed(longMessage); });
    window_.resize(800, 500);
    settleLayouts();
    EXPECT_TRUE(window_.view().width() > 400 && window_.view().height() > 300);
}

TEST_F(Feel, AMessageMovesNothingInTheStudio) {
    StudioWindow studio;
    studio.files().startFromTemplate(Template::Simple);
    showAndActivate(studio);
    auto* messages = studio.findChild<MessageBar*>();
    messages->hide();
    expectNothingMoves(studio, *studio.findChild<BoardView*>(),
                       [&] { messages->showUntilDismissed(longMessage); });
}

TEST_F(Feel, PanelsLeaveTheBoardHalfTheWindow) {
    play(room);
    for (const int width : {800, 1000, 1400}) {
        window->resize(width, 500);
        for (const char* panel : {"levels", "lines", "skins"}) {
            choose(*window, panel);
            settleLayouts();
            EXPECT_EQ(window->width(), width);
            EXPECT_GE(window->view().width(), width / 2);
        }
        EXPECT_EQ(window->findChild<QAction*>("lines")->isChecked(), window->linesPanel().isVisible());
    }
}

TEST_F(Feel, OnlyAFirstStartShowsHowToPlay) {
    play(room);
    EXPECT_TRUE(window->findChild<QWidget*>("welcome")->isVisible());
    typeMoves("u");
    EXPECT_FALSE(window->findChild<QWidget*>("welcome")->isVisible());
    start();
    window->showBoard();
    EXPECT_FALSE(window->findChild<QWidget*>("welcome")->isVisible());
}

TEST_F(Feel, AWinIsCelebratedAndTheLastOneLeadsToTheLibrary) {
    play(room);
    typeMoves("RR");
    window->view().showMoment(9);
    EXPECT_TRUE(window->findChild<Confetti*>()->isVisible());
    EXPECT_THAT(label("winDetails"), HasText("Best known: 2 moves, 2 pushes"));
    press(Qt::Key_Return);
    EXPECT_TRUE(window->isAtHome());
    EXPECT_EQ((std::array{starsFor(20, 20), starsFor(25, 20), starsFor(26, 20)}), (std::array{3, 2, 1}));
}

TEST_F(Feel, EveryButtonOfTheThreeWindowsHasAnIcon) {
    start();
    EditorWindow editor;
    const StudioWindow studio;
    for (const QWidget* each : std::initializer_list<const QWidget*>{&*window, &editor, &studio})
        for (const QToolButton* button : each->findChildren<QToolButton*>())
            if (button->defaultAction() != nullptr) {
                EXPECT_FALSE(button->icon().isNull()) << button->defaultAction()->objectName().toStdString();
            }
}

TEST_F(Feel, LightOrDarkIsChosenAtOnce) {
    start();
    for (const auto& [command, isDark] : {std::pair("darkColours", true), {"systemColours", false}}) {
        choose(*window, command);
        EXPECT_EQ(qGray(window->grab().toImage().pixel(3, window->height() - 3)) < 128, isDark);
        EXPECT_EQ(window->findChild<QLabel*>("counts")->palette().windowText().color(), themeColours().text);
    }
}

TEST_F(Feel, ALevelThatIsDeadAtItsStartIsNotToldToUndo) {
    play("#######\n#$   .#\n# @$ .#\n#######\n");
    typeMoves("R");
    EXPECT_EQ(label("alarm"), "This level cannot be solved: a box is stuck from the start.");
}

TEST_F(Feel, AFileDialogOpensWhereTheLastOfItsKindChose) {
    start();
    answering({withPath(write("sets/a.sok", room))}, [&] { choose(*window, "openLevels"); });
    start();
    for (const auto& [command, isThere] : {std::pair("openLevels", true), {"openSkin", false}}) {
        // Qt would otherwise remember a folder of its own.
        QFileDialog().setDirectory(path({}));
        const Answer look = [&, isThere = isThere](QDialog& dialog) {
            EXPECT_EQ(dynamic_cast<QFileDialog&>(dialog).directory() == QDir(path("sets")), isThere);
            dialog.reject();
        };
        answering({look}, [&, command = command] { choose(*window, command); });
    }
}

TEST_F(Feel, ATextEndsAfterAWholeWord) {
    const QFontMetrics metrics(QApplication::font());
    const QString text = "Twin Towers  ·  level 22";
    QSet<QString> endings;
    for (int width = metrics.horizontalAdvance("Twin…") + 1; width < 400; ++width) {
        endings << elidedAtWord(text, metrics, width);
        EXPECT_LE(metrics.horizontalAdvance(elidedAtWord(text, metrics, width)), width + 1);
    }
    endings.remove("Twin Towers  ·  level…");
    EXPECT_EQ(endings, (QSet<QString>{"Twin…", "Twin Towers…", text}));
}

} // namespace
} // namespace skn::test
