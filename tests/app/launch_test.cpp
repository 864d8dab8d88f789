#include "app/driving.hpp"
#include "app/launch.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"

#include <filesystem>
#include <fstream>

namespace skn::test {
namespace {

class Launch : public InFolder {
protected:
    Status launch(QByteArrayList words) {
        words.prepend("sknkit-gui");
        std::vector<char*> argv;
        for (QByteArray& word : words)
            argv.push_back(word.data());
        QCommandLineParser parser;
        SKN_CHECK(parseCommandLine(parser, argumentsOf(argv)));
        opened.reset();
        SKN_TRY(window, windowFor(parser));
        opened = std::move(window);
        return {};
    }

    PlayerWindow& player() { return dynamic_cast<PlayerWindow&>(*opened); }

    std::unique_ptr<QMainWindow> opened;
};

TEST_F(Launch, OpensWhatIsNamedAndComesBackToIt) {
    for (const QByteArrayList& words : {QByteArrayList{"play", "--skin=pixel", "--level=2",
                                                       dataPath("faults/three-level-pack.xsb").toUtf8()},
                                        {}}) {
        must(launch(words));
        EXPECT_EQ(player().session().level().title, "Beta");
        EXPECT_EQ(player().view().skin().description.title, "Pixel");
    }
    must(launch({"studio", "pixel"}));
    EXPECT_EQ(dynamic_cast<StudioWindow&>(*opened).document().skin().description.title, "Pixel");
}

TEST_F(Launch, AWindowLoadsNothingOfItsOwnAccord) {
    PlayerWindow window;
    EXPECT_FALSE(window.session().isOpen() || window.skin().isOpen());
}

TEST_F(Launch, WrongArgumentsAreErrors) {
    EXPECT_EQ(errorCode(launch({"--nonsense"})), "usage");
    EXPECT_EQ(errorCode(launch({"play", "--level=x"})), "usage");
    EXPECT_EQ(errorCode(launch({"play", "--level=999"})), "no-such-level");
    EXPECT_EQ(errorCode(launch({"play", "gone.xsb"})), "file-not-found");
    EXPECT_EQ(errorCode(launch({"play", "--skin=gone"})), "file-not-found");
}

TEST_F(Launch, AFileManagersBadFileIsReportedInAPlayableWindow) {
    must(launch({"play", "starter"}));
    must(launch({write("empty.xsb", "nothing").toUtf8()}));
    EXPECT_THAT(player().messages().text(), HasText("empty.xsb"));
    EXPECT_TRUE(player().session().field().game().isPlayable() && player().skin().isOpen());
}

TEST_F(Launch, ANameThatIsNotUtf8OpensAndIsRemembered) {
    if (onWindows)
        GTEST_SKIP() << "names on Windows are not bytes";
    const QByteArray name = path("caf").toUtf8() + "\xE9.xsb";
    std::ofstream(name.toStdString()) << "#####\n#@$.#\n#####\nTitle: Raw\n";
    for (const QByteArrayList& words : {QByteArrayList{name}, {}, {"play", name}}) {
        must(launch(words));
        EXPECT_EQ(player().session().level().title, "Raw");
    }
    // QTemporaryDir could not remove it.
    std::filesystem::remove(name.toStdString());
}

} // namespace
} // namespace skn::test
