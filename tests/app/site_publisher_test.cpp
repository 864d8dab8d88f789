#include "app/driving.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"

namespace skn::test {
namespace {

class Publishing : public InFolder {
protected:
    Publishing() { QDir(path(".")).mkdir("site"); }

    void publishFrom(QWidget& window) {
        answering({withPath(path("site"))}, [&] { choose(window, "site"); });
    }
    void expectThePageOpened() {
        ASSERT_TRUE(eventually([&] { return !opened.links.isEmpty(); }));
        EXPECT_EQ(opened.links, QList{QUrl::fromLocalFile(path("site/index.html"))});
    }

    OpenedLinks opened;
};

TEST_F(Publishing, TheGameWritesItsLevelsInItsSkin) {
    PlayerWindow window;
    must(window.openLevels({write("mine.xsb", "#####\n#@$.#\n#####\nTitle: Only One\n")}));
    must(window.openSkin({"pixel"}));
    showAndActivate(window);
    publishFrom(window);
    expectThePageOpened();
    EXPECT_THAT(read("site/site-data.js"),
                testing::AllOf(HasText("Only One"), HasText(skinAt("pixel").description.title)));
}

TEST_F(Publishing, TheStudioWritesItsUnsavedSkinWithTheBundledLevels) {
    StudioWindow window;
    showAndActivate(window);
    must(window.files().open("pixel"));
    QTest::keyClicks(window.findChild<QLineEdit*>("Title"), "Unsaved");
    publishFrom(window);
    expectThePageOpened();
    EXPECT_THAT(read("site/site-data.js"), testing::AllOf(HasText("Unsaved"), HasText("First Delivery")));
}

TEST_F(Publishing, SomeoneElsesPageStays) {
    write("site/index.html", "mine");
    PlayerWindow window;
    window.resume();
    showAndActivate(window);
    publishFrom(window);
    EXPECT_TRUE(eventually([&] { return window.messages().text().contains("Choose another folder"); }));
    EXPECT_EQ(names("site"), QStringList{"index.html"});
    EXPECT_EQ(read("site/index.html"), "mine");
    EXPECT_TRUE(opened.links.isEmpty());
}

} // namespace
} // namespace skn::test
