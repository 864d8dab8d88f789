#include "app/driving.hpp"
#include "app/editor/editor_window.hpp"
#include "app/launch.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"

#include <QLineEdit>

namespace skn::test {
namespace {

constexpr const char* foreignRoom = "XXXXXX\nX@ *.X\nX    X\nXXXXXX\n";
constexpr const char* foreignLegend = "X=#,*=$";

class ReadingHelp : public InFolder {
protected:
    /// It has the size of a sheet, and no tile of one.
    QString writeGradient() const {
        QImage picture(256, 256, QImage::Format_ARGB32);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixel(x, y, qRgb(90, y / 8, 60));
        return write("sky.png", encodePng(picture));
    }

    const Board room = boardOf("######|#@ $.#|#    #|######");
};

TEST_F(ReadingHelp, TheStudioTakesAPictureAsArtOrAsASkinAndRemembersWhich) {
    const QString picture = writeGradient();
    StudioWindow studio;
    showAndActivate(studio);
    must(studio.files().open(picture));
    EXPECT_TRUE(studio.art().page() != nullptr && studio.document().skin().tiles.empty());
    acceptOffer(studio.messages(), "skin");
    EXPECT_TRUE(studio.art().page() == nullptr && !studio.document().skin().tiles.empty());

    must(studio.files().open(picture));
    EXPECT_FALSE(studio.document().skin().tiles.empty());
    acceptOffer(studio.messages(), "art");
    EXPECT_NE(studio.art().page(), nullptr);
    must(studio.files().open(picture));
    EXPECT_NE(studio.art().page(), nullptr);

    acceptOffer(studio.messages(), "skin");
    QTest::keyClicks(studio.findChild<QLineEdit*>("Title"), "Mine");
    orphanDraft("draft");
    StudioWindow next;
    must(next.files().open(picture));
    EXPECT_TRUE(next.document().file().sameAs(studio.document().file()));
}

TEST_F(ReadingHelp, ARememberedSheetThatIsNowDoubtedIsOneClickAway) {
    const QString picture = writeGradient();
    Settings().remember(Settings::List::Skins, {picture});
    EditorWindow editor;
    editor.openLastSkin();
    EXPECT_THAT(editor.messages().message().offer, HasText("as a skin"));
    PlayerWindow game;
    game.resume();
    showAndActivate(game);
    EXPECT_THAT(game.messages().text(), testing::AllOf(HasText("sky.png"), HasText("Studio")));
    acceptOffer(game.messages(), "as a skin");
    EXPECT_EQ(game.skin().loaded().path, picture);
    PlayerWindow next;
    next.resume();
    EXPECT_EQ(next.skin().loaded().path, picture);
}

TEST_F(ReadingHelp, TheGameAsksForALegendAndKeepsIt) {
    PlayerWindow game;
    game.openFile(write("x.txt", foreignRoom));
    game.resume();
    showAndActivate(game);
    answering({withText(foreignLegend)}, [&] { acceptOffer(game.messages(), "legend"); });
    EXPECT_EQ(game.session().level().board, room);
    write("x.txt", QByteArray(foreignRoom) + "Title: Changed\n");
    EXPECT_TRUE(eventually([&] { return game.session().level().title == "Changed"; }));
    PlayerWindow next;
    next.resume();
    EXPECT_EQ(next.session().level().board, room);

    game.openFile("starter");
    game.paste(foreignRoom);
    answering({withText(foreignLegend)}, [&] { acceptOffer(game.messages(), "legend"); });
    EXPECT_EQ(game.session().level().board, room);
}

TEST_F(ReadingHelp, TheEditorsLegendComesFromTheCommandLineAndOutlivesACrash) {
    QCommandLineParser parser;
    must(parseCommandLine(parser,
                          {"sknkit-gui", "edit", write("x.txt", foreignRoom), "--legend", foreignLegend}));
    const std::unique_ptr<QMainWindow> window = must(windowFor(parser));
    dynamic_cast<EditorWindow&>(*window).document().addRoom();
    orphanDraft("levels");
    EditorDocument next;
    ASSERT_TRUE(next.recover());
    EXPECT_EQ(next.collection().levels.at(0).board, room);
}

TEST_F(ReadingHelp, AFileThatOpensDoesNotHideOneThatDidNot) {
    PlayerWindow game;
    game.resume();
    showAndActivate(game);
    dropFiles(game, {5, 5}, {write("notes.txt", "Hello"), write("a.xsb", "#####\n#@$.#\n#####\nTitle: A\n")});
    EXPECT_EQ(game.session().level().title, "A");
    EXPECT_THAT(game.messages().text(), HasText("notes.txt"));
}

} // namespace
} // namespace skn::test
