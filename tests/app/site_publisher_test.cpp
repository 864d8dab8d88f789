#include "app/driving.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace skn::test {
namespace {

class Publishing : public InFolder {
protected:
    Publishing() { QDir(path(".")).mkdir("site"); }

    void publishFrom(QWidget& window) {
        answering({&QDialog::accept, withPath(path("site"))}, [&] { choose(window, "site"); });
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

TEST_F(Publishing, TheAuthorSeesWhatWillBePublicAndChooses) {
    PlayerWindow window;
    must(window.openLevels(
        {write("mine.sok",
               "Email: ann@example.org\n:: Private\n\n#####\n#@$.#\n#####\nA <b>note\n\nSolution\nR\n")}));
    must(window.openSkin({"pixel"}));
    showAndActivate(window);
    answering({&QDialog::reject}, [&] { choose(window, "site"); });
    const auto forAContest = [](QDialog& dialog) {
        EXPECT_THAT(dialog.findChild<QPlainTextEdit*>()->toPlainText(),
                    testing::AllOf(HasText("A <b>note"), testing::Not(HasText("Private"))));
        EXPECT_THAT(dialog.findChild<QLabel*>("addresses")->text(),
                    HasText("1 e-mail address: ann@example.org"));
        EXPECT_THAT(dialog.findChild<QCheckBox*>("solutions")->text(), HasText("of 1 level"));
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
            box->setChecked(false);
        dialog.accept();
    };
    answering({forAContest, withPath(path("site"))}, [&] { choose(window, "site"); });
    expectThePageOpened();
    EXPECT_THAT(read("site/site-data.js"), HasText("\"solutions\":[]"));
    EXPECT_FALSE(names("site").contains("solver.js"));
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
