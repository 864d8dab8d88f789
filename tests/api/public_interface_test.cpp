#include "support/skins.hpp"

#include <sknkit/skin.hpp>

/// A program written against release 1.0. Add to it, but never change what is here: it must keep working.
namespace skn::test {
namespace {

using PublicInterface = InFolder;

TEST_F(PublicInterface, LoadsAsksAndDraws) {
    const sknkit::Skin skin = sknkit::Skin::load().value();
    const sknkit::Board start = sknkit::Board::fromText("#####\n#@$.#\n#####\nTitle: T").value();
    const sknkit::Board end = start.afterMoves("r").value();
    EXPECT_EQ(start.title(), "T");
    EXPECT_EQ(start.size(), QSize(5, 3));
    EXPECT_TRUE(start.problems().isEmpty() && !start.isSolved() && end.isSolved());
    EXPECT_EQ(end.rows()[1], "# @*#");
    EXPECT_EQ(sknkit::Skin::keyAt(end, {0, 0}), "Wall_6");
    EXPECT_EQ(sknkit::Skin::keyAt(end, {2, 1}), "Push_Right");
    EXPECT_EQ(sknkit::Skin::keyAt(end, {-1, 9}), "Outside");
    EXPECT_EQ(skin.tileAt(end, {3, 1}), skinAt("warehouse").imageOf(Slot::PackGoal));
    EXPECT_EQ(skin.tileIndex("man_up_goal"), skin.tileIndex("Man_Up"));
    EXPECT_EQ(skin.tileSize(), QSize(96, 96));
    EXPECT_EQ(largestGap(skin.draw(start, 10).value(),
                         drawn({boardOf("#####|#@$.#|#####")}, skinAt("warehouse"), 10)),
              0);
    EXPECT_EQ(sknkit::Board::load("starter")->size(), 30U);
}

TEST_F(PublicInterface, ChangesAndSavesWithoutTouchingCopies) {
    const sknkit::Skin original = sknkit::Skin::load(sourcePath("examples/skins/external.skn")).value();
    sknkit::Skin skin = original;
    EXPECT_TRUE(skin.setText(sknkit::Skin::Field::Title, "Mine"));
    EXPECT_TRUE(skin.setTile("Outside", flatImage(0xFF010203)));
    EXPECT_TRUE(skin.save(path("mine.skn")));
    const sknkit::Skin back = sknkit::Skin::load(path("mine.skn")).value();
    EXPECT_EQ(back.text(sknkit::Skin::Field::Title), "Mine");
    EXPECT_EQ(back.tile("Outside"), flatImage(0xFF010203, {48, 48}));
    EXPECT_EQ(original.text(sknkit::Skin::Field::Title), "Seven Tiles");
}

TEST_F(PublicInterface, ReportsErrorsAsValues) {
    const sknkit::Diagnostic error =
        sknkit::Skin::load(dataPath("conformance/skn/index-past-strip.skn")).error();
    EXPECT_TRUE(error.isError);
    EXPECT_EQ(error.code, "index-past-strip");
    EXPECT_EQ(error.text, qformat("{}:{}: error: {}", error.file, error.line, error.message));
    sknkit::Skin skin = sknkit::Skin::load(dataPath("conformance/skn/duplicate-key.skn")).value();
    EXPECT_EQ(skin.warnings().at(0).code, "duplicate-key");
    EXPECT_EQ(skin.setTile("Flor", flatImage(0)).error().code, "unknown-key");
    EXPECT_FALSE(skin.draw(sknkit::Board::load("starter")->front(), 0));
    EXPECT_TRUE(skin.tile("Flor").isNull());
}

} // namespace
} // namespace skn::test
