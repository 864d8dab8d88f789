#include "app/editing.hpp"
#include "app/playing.hpp"

#include <QApplication>
#include <QClipboard>

namespace skn::test {
namespace {

constexpr const char* evenRows = "########|#      #|# $ .  #|#  @   #|# . $  #|#      #|########";

/// In a skin that is not installed, and whose goal is bolder than its box.
QImage misleadingPicture() {
    Skin odd = skinAt("warehouse");
    const QImage box = odd.imageOf(Slot::Pack);
    odd.assign(Slot::Pack, odd.imageOf(Slot::Goal));
    odd.assign(Slot::Goal, box);
    return drawn({boardOf(evenRows)}, odd, 24).rgbSwapped();
}

TEST_F(Playing, APastedPictureIsPlayedAndGivesItsLook) {
    start();
    const Board board = levelsAt("starter").levels[11].board;
    const QImage picture = drawn({board}, skinAt("pixel"), 16);
    QApplication::clipboard()->setImage(picture);
    choose(*window, "paste");
    ASSERT_TRUE(eventually([&] { return session().level().board == board; }));
    acceptOffer(window->messages(), "own look");
    EXPECT_EQ(largestGap(drawn({board}, window->skin().skin()), picture), 0);
    start();
    EXPECT_EQ(session().level().board, board);
    EXPECT_EQ(window->skin().skin().tileSize, QSize(16, 16));
}

TEST_F(Playing, ADroppedPictureSaysWhatIsInDoubt) {
    start();
    dropFiles(*window, {50, 50}, {write("shot.png", encodePng(misleadingPicture()))});
    ASSERT_TRUE(eventually([&] { return session().level().title == "shot"; }));
    EXPECT_THAT(window->messages().text(), HasText("read as a box may be a goal"));
}

TEST_F(EditorTest, OneClickCorrectsADoubtfulCellAndItsLikes) {
    openPair();
    QApplication::clipboard()->setImage(misleadingPicture());
    choose(window_, "paste");
    ASSERT_TRUE(eventually([&] { return document().underlay() != nullptr; }));
    EXPECT_EQ(drawing(), "########|#      #|# . $  #|#  @   #|# $ .  #|#      #|########");
    // The picture stays in place as the board grows, also after a look at another level.
    drag("floor", "line", {1, 1}, {-1, 1});
    document().goTo(0);
    document().goTo(1);
    dab("wall", {2, 2});
    EXPECT_EQ(document().sketch().rowsIn({{2, 2}, {4, 4}}), (std::vector<std::string>{"$ $", " @ ", "$ $"}));
    dab("wall", {4, 2});
    EXPECT_EQ(document().sketch().rowsIn({{2, 2}, {4, 4}}), (std::vector<std::string>{"$ .", " @ ", ". $"}));

    EXPECT_THAT(document().level().notes, HasText("Doubt:"));
    window_.findChild<QAbstractButton*>("removeUnderlay")->click();
    EXPECT_EQ(document().level().notes, "");
    choose(window_, "undo");
    EXPECT_NE(document().underlay(), nullptr);
}

} // namespace
} // namespace skn::test
