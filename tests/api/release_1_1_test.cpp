#include "support/program.hpp"
#include "support/skins.hpp"

#include <sknkit/collection.hpp>
#include <sknkit/making.hpp>
#include <sknkit/skin.hpp>

/// A program written against release 1.1. Add to it, but never change what is here: it must keep working.
namespace skn::test {
namespace {

using testing::ElementsAre;
using LibraryOf11 = WithProgram;

TEST_F(LibraryOf11, ABoardHasItsPiecesPathsAndHistory) {
    const sknkit::Board start =
        sknkit::Board::fromText("######\n#    #\n#@$ .#\n#    #\n######\nAuthor: Ann\n\nSolution\nRR\n")
            .value();
    EXPECT_TRUE(start.author() == "Ann" && start.solutions() == QStringList("RR") &&
                start.walls().size() == 18);
    EXPECT_THAT(start.goals(), ElementsAre(QPoint(4, 2)));
    EXPECT_EQ(start.walkPath({2, 1}), "ur");
    const sknkit::Board lost = start.afterMoves(start.pushPath({2, 2}, {2, 3}).value()).value();
    EXPECT_EQ(lost.lurd(), "urD");
    EXPECT_EQ(lost.lostBoxes(), lost.boxes());
    EXPECT_EQ(lost.undone()->man(), QPoint(2, 1));
    EXPECT_EQ(lost.undone(4).error().code, "illegal-move");
    EXPECT_EQ(sknkit::optimize(start, "udRudR", 2, 2)->lurd, "udRR");
}

TEST_F(LibraryOf11, GeneratesRatesAndSavesAsTheCommandsDo) {
    const std::vector<sknkit::Board> boards =
        sknkit::generate({.size = {8, 7}, .boxes = 2, .effort = 0.01, .seed = 3}, 3, 2).value();
    ok({"generate", "-o", "theirs.sok", "--count", "3", "--size", "8x7", "--boxes", "2", "--effort", "0.01",
        "--seed", "3"});
    const sknkit::Collection made{.title = "Mine", .notes = "License: CC0", .boards = boards};
    EXPECT_EQ(made.save(path("theirs.sok")).error().code, "file-exists");
    EXPECT_TRUE(made.save(path("ours.sok")));
    const sknkit::Collection back = sknkit::Collection::load(path("ours.sok")).value();
    EXPECT_TRUE(back.title == "Mine" && back.notes.contains("CC0") && back.warnings.empty());
    EXPECT_EQ(back.boards.at(2).rows(), sknkit::Board::load(path("theirs.sok"))->at(2).rows());
    EXPECT_EQ(back.boards[2].solutions(), boards[2].solutions());
    EXPECT_EQ(sknkit::rate(boards[0])->difficulty,
              ok({"rate", "ours.sok", "--json"}).json().value("levels")[0]["difficulty"].toDouble());
    EXPECT_EQ(sknkit::generate({.effort = 1e4}, 1, 1, [] { return false; }).error().code, "cancelled");
}

TEST_F(LibraryOf11, SetTileHasTheEffectOfBuildingOverABase) {
    const sknkit::Board board = sknkit::Board::fromText(" ######\n##   ##\n#@ $.##\n#*## #\n######").value();
    const QImage tile = skinAt("slate").imageOf(Slot::Pack).scaled(96, 96);
    for (const QString key : {"Wall", "Man", "Pack", "Floor", "Outside", "Man_Right"}) {
        write(key + "/" + key + ".png", encodePng(tile));
        ok({"build", key, "--base", "warehouse", "-o", key + ".skn"});
        const sknkit::Skin built = sknkit::Skin::load(path(key + ".skn")).value();
        const sknkit::Skin original = sknkit::Skin::load("warehouse").value();
        sknkit::Skin skin = original;
        ASSERT_TRUE(skin.setTile(key, tile));
        for (const char* moves : {"r", "rR"}) {
            const sknkit::Board moved = board.afterMoves(moves).value();
            EXPECT_EQ(largestGap(skin.draw(moved).value(), built.draw(moved).value()), 0)
                << key.toStdString();
            EXPECT_NE(skin.draw(moved).value(), original.draw(moved).value()) << key.toStdString();
        }
    }
}

TEST_F(LibraryOf11, WhatSetTileHasSetStays) {
    sknkit::Skin skin = sknkit::Skin::load("pixel").value();
    ASSERT_TRUE(skin.setTile("Pack_Goal", flatImage(0xFF010203)) &&
                skin.setTile("Pack", flatImage(0xFF040506)));
    EXPECT_EQ(skin.tile("Pack_Goal").pixel(3, 3), 0xFF010203);
}

TEST_F(LibraryOf11, BuildsChecksConvertsAndScans) {
    write("art/Pack.png", encodePng(flatImage(0xFFC03020, {16, 16})));
    const sknkit::Skin skin = sknkit::Skin::build(path("art"), {.base = "pixel"}).value();
    EXPECT_EQ(skin.warnings().at(0).code, "box-same-on-goal");
    EXPECT_TRUE(skin.save(path("built.skn")) && skin.convert(path("sheet.png"), {}, 32));
    EXPECT_EQ(skin.convert(path("sheet.png")).error().code, "file-exists");
    EXPECT_EQ(sknkit::Skin::load(path("sheet.png"))->tileSize(), QSize(32, 32));
    EXPECT_THAT(sknkit::Skin::check(path("built.skn")),
                testing::Contains(testing::Field(&sknkit::Diagnostic::code, "box-same-on-goal")));
    ok({"render", "starter", "--level", "12", "--skin", "pixel", "-o", "shot.png"});
    EXPECT_EQ(sknkit::scanFile(path("shot.png"))->board.rows(),
              sknkit::Board::load("starter")->at(11).rows());
}

} // namespace
} // namespace skn::test
