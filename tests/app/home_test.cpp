#include "app/launch.hpp"
#include "app/playing.hpp"
#include "game/level_figures.hpp"
#include "io/zip_writer.hpp"
#include "levels/level_files.hpp"

#include <QApplication>

namespace skn::test {
namespace {

using testing::Contains;
using testing::Not;

class Home : public Playing {
protected:
    const QByteArray nook = "#####\n#@$.#\n#####\n";
    const QByteArray hall = "######\n#@$ .#\n######\n";
    const QByteArray pair = "Collection: Pair\nAuthor: <b>Ann</b>\n\n" + nook + '\n' + hall;

    void startAtHome() {
        start();
        window->showHome();
    }

    QStringList cards() {
        EXPECT_TRUE(eventually([&] { return !window->library().isReading(); }));
        const HomeModel& model = window->home().model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row).data().toString().replace('\n', '|');
        return texts;
    }

    bool comesToShow(const QString& part) {
        return eventually([&] { return cards().join('\n').contains(part); });
    }

    void find(const QString& words) {
        cards();
        QTest::keyClicks(QApplication::focusWidget(), words.left(1));
        QTest::keyClicks(QApplication::focusWidget(), words.mid(1));
    }
};

TEST_F(Home, TheGameOpensThereAndOneKeyGoesOn) {
    play(pair);
    press(Qt::Key_PageDown);
    typeMoves("R");
    window.reset();
    QCommandLineParser parser;
    must(parseCommandLine(parser, {"sknkit-gui", "play"}));
    const std::unique_ptr<QMainWindow> opened = must(windowFor(parser));
    auto& player = dynamic_cast<PlayerWindow&>(*opened);
    showAndActivate(player);
    ASSERT_TRUE(player.isAtHome());
    // On the board it would restart the level.
    press(Qt::Key_Home);
    press(Qt::Key_Return);
    EXPECT_FALSE(player.isAtHome());
    typeMoves("R");
    EXPECT_TRUE(player.session().index() == 1 && player.session().field().game().isWon());
}

TEST_F(Home, WhatIsOpenedStaysWithItsProgressAndIsRated) {
    play(pair);
    typeMoves("R");
    startAtHome();
    find("ann");
    ASSERT_EQ(cards().size(), 1);
    EXPECT_THAT(cards().front(), testing::AllOf(HasText("Pair|<b>Ann</b>|"), HasText("1 of 2 solved")));
    // One of the two boards is among the 330 bundled ones, and counts once.
    EXPECT_THAT(label("totals"), HasText("1 of 331 levels solved"));
    EXPECT_TRUE(comesToShow("|Difficulty 0."));
    press(Qt::Key_Return);
    EXPECT_TRUE(!window->isAtHome() && session().index() == 1);
    start();
    EXPECT_TRUE(session().progress().difficulties().value(ProgressStore::keyOf(session().level().board)));
}

TEST_F(Home, ChangesShowByThemselvesAndAMissingFileCostsNoProgress) {
    play(pair, "sets/pair.sok");
    typeMoves("R");
    window->showHome();
    ASSERT_TRUE(comesToShow("1 of 2 solved"));
    write("sets/pair.sok", "nothing");
    EXPECT_TRUE(comesToShow("Pair|Cannot be read|pair.sok: no level found"));
    QFile::remove(path("sets/pair.sok"));
    EXPECT_TRUE(comesToShow("Pair|Missing|"));
    write("sets/pair.sok", pair + "\n#######\n#@$  .#\n#######\n");
    EXPECT_TRUE(comesToShow("1 of 3 solved"));
}

TEST_F(Home, AFolderOrAZipIsPlayedIfItIsOneCollectionAndElseListed) {
    write("singles/b10.xsb", hall);
    write("singles/b9.xsb", nook);
    start();
    dropFiles(*window, {5, 5}, {path("singles")});
    EXPECT_EQ(label("levelTitle"), "b9");
    write("both.zip",
          must(zippedFiles({{"a.sok", pair}, {"b.sok", "Collection: Other\n\n" + hall + '\n' + nook}},
                           "both.zip"))
              .bytes);
    dropFiles(*window, {5, 5}, {path("both.zip")});
    ASSERT_TRUE(window->isAtHome());
    EXPECT_EQ(window->messages().text(), "");
    EXPECT_THAT(cards(), testing::AllOf(Contains(HasText("singles|")), Contains(HasText("Pair|"))));
    find("other");
    press(Qt::Key_Return);
    start();
    EXPECT_EQ(session().collection().title, "Other");
}

TEST_F(Home, ACollectionIsRemovedAndStaysSo) {
    play(pair);
    window->showHome();
    cards();
    press(Qt::Key_End);
    answering({withButton(QMessageBox::Yes, "levels.sok")}, [] { press(Qt::Key_Delete); });
    startAtHome();
    EXPECT_THAT(cards().mid(1), Not(Contains(HasText("Pair"))));
    EXPECT_EQ(read("levels.sok"), pair);
}

TEST_F(Home, PastesAndThoseOfEarlierReleasesAreOneCollection) {
    const QString earlier = write(pastedFolder() + "/Pasted 0a1b2c3d.sok", nook + "Title: Old\n");
    Settings().remember(Settings::List::Collections, {write("recent.sok", pair)});
    Settings().remember(Settings::List::Collections, {earlier});
    startAtHome();
    EXPECT_THAT(cards(), Contains(HasText("Pair|")));
    for (const QByteArray& text : {hall, nook, hall})
        window->paste(QString(text));
    EXPECT_EQ(label("levelTitle"), "Level 2");
    EXPECT_EQ(session().collection().levels.size(), 2U);
    EXPECT_EQ(session().collection().levels[0].title, "Old");
    window->showHome();
    EXPECT_TRUE(comesToShow("0 of 2 solved\nPair|"));
    EXPECT_EQ(cards().mid(1).filter("Pasted").size(), 1);
}

TEST_F(Home, ANewLevelFollowsThePlayerAndTheDaysIsMadeOnce) {
    startAtHome();
    EXPECT_THAT(cards().at(2), HasText("≈1.0"));
    window->openFile(write("a.sok", nook + "Difficulty: 3.0\n"));
    typeMoves("R");
    const auto make = [&](const char* command) {
        choose(*window, command);
        ASSERT_TRUE(eventually([&] { return !window->levelMaker().isBusy(); }));
    };
    make("newLevel");
    EXPECT_EQ(session().collection().file, newLevels.path());
    EXPECT_NEAR(notedDifficultyOf(session().level()).value().tenths, 30, 5);
    make("daily");
    const Board today = session().level().board;
    session().open(levelsAt("starter"), 0);
    choose(*window, "daily");
    EXPECT_FALSE(window->levelMaker().isBusy());
    EXPECT_TRUE(session().level().board == today && session().collection().levels.size() == 1);
}

} // namespace
} // namespace skn::test
