#include "app/playing.hpp"

namespace skn::test {
namespace {

class PlayerSolver : public Playing {
protected:
    static constexpr const char* room = "########\n#      #\n#@$  . #\n#      #\n#      #\n########\n";

    SolverHelp& help() { return window->solverHelp(); }
    void ask(QKeyCombination key) {
        press(key);
        ASSERT_TRUE(eventually([&] { return !help().isBusy(); }));
    }
};

TEST_F(PlayerSolver, AHintIsShownThenPlayedInAnyViewAndTheWinIsNotThePlayers) {
    play(room);
    choose(*window, "rotate");
    choose(*window, "mirror");
    ask(Qt::Key_F3);
    EXPECT_EQ(help().shownHint(), Hint({{2, 2}, Direction::Down}));
    EXPECT_EQ(played(), "");
    // No further search is needed, so nothing is waited for.
    for (int push = 0; push < 3; ++push)
        press(Qt::Key_F3);
    EXPECT_TRUE(game().isWon());
    EXPECT_FALSE(help().shownHint() || session().bests() || session().isSolved(session().level()));
    ASSERT_EQ(session().solutions().size(), 1);
    EXPECT_EQ(session().solutions().front().moves.lurd, "RRR");
}

TEST_F(PlayerSolver, AHintStaysForAWalkAndASearchEndsAtAMove) {
    play(room);
    press(Qt::Key_F6);
    EXPECT_TRUE(help().isBusy());
    typeMoves("u");
    EXPECT_TRUE(!help().isBusy() && help().text().isEmpty());
    ask(Qt::Key_F3);
    typeMoves("d");
    EXPECT_TRUE(help().shownHint());
    typeMoves("R");
    EXPECT_FALSE(help().shownHint());
    typeMoves("RR");
    EXPECT_TRUE(session().isSolved(session().level()));
}

TEST_F(PlayerSolver, ALostPositionOffersTheWayBack) {
    play(room);
    typeMoves("RdrUluRR");
    ask(Qt::Key_F3);
    EXPECT_THAT(label("solverText"), HasText("lost. The last one that can be solved is 3 pushes back"));
    press(Qt::SHIFT | Qt::Key_F3);
    EXPECT_EQ(played(), "Rdr");
    EXPECT_FALSE(help().offersWayBack());
}

TEST_F(PlayerSolver, SolveReplaysFromHereAndLeavesTheGameAlone) {
    play(room);
    typeMoves("R");
    ask(Qt::Key_F6);
    EXPECT_TRUE(session().replayer().isActive());
    EXPECT_EQ(toLurd(game().history()), "RRR");
    press(Qt::Key_Escape);
    EXPECT_EQ(played(), "R");
    EXPECT_FALSE(session().isSolved(session().level()));
}

TEST_F(PlayerSolver, OptimizeLeavesThePlayersBestAsItIs) {
    play(room);
    ask(Qt::Key_F7);
    EXPECT_THAT(label("solverText"), HasText("no solution"));
    typeMoves("udRlrRR");
    ask(Qt::Key_F7);
    EXPECT_THAT(label("solverText"), HasText("7 moves, 3 pushes to 3 moves, 3 pushes"));
    EXPECT_EQ(session().bests()->byMoves.score.moves, 7);
}

TEST_F(PlayerSolver, TheWarningFindsBoxesThatCannotAllReachGoals) {
    // Along the top wall there is one goal, and no box can leave that wall.
    play("#########\n#  $  . #\n#    $  #\n#    @. #\n#       #\n#########\n");
    ASSERT_TRUE(eventually([&] { return !window->lostBoxMarker().isBusy(); }));
    EXPECT_EQ(label("alarm"), "");
    typeMoves("U");
    EXPECT_TRUE(session().field().stuckBoxes().empty());
    EXPECT_TRUE(eventually([&] { return label("alarm").contains("stuck"); }));
    press(Qt::Key_Backspace);
    EXPECT_EQ(label("alarm"), "");
}

} // namespace
} // namespace skn::test
