#include "game/session.hpp"
#include "game/solution_exchange.hpp"
#include "sokoban/identity.hpp"
#include "support/held_database.hpp"
#include "support/program.hpp"

#include <QSemaphore>
#include <QSqlDatabase>

#include <cstring>
#include <thread>

namespace skn::test {
namespace {

std::unique_ptr<ProgressStore> userStore() {
    return must(ProgressStore::open(ProgressStore::defaultPath()));
}

class Playing : public WithProgram {
protected:
    /// As if the game were quit and started again.
    void start(const QString& source) {
        session.reset();
        session.emplace();
        session->open(levelsAt(source), 0);
    }
    void startFault(const QString& name) { start(dataPath("faults/" + name)); }

    void type(std::string_view lurd) {
        for (const char letter : lurd)
            session->field().step(directionOf(letter).value());
    }
    const Game& game() { return session->field().game(); }

    void runSql(const QString& statement) {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
            database.setDatabaseName(ProgressStore::defaultPath());
            ASSERT_TRUE(database.open() && QSqlQuery(database).exec(statement));
        }
        QSqlDatabase::removeDatabase("test");
    }

    std::optional<Session> session;
};

TEST_F(Playing, ASavedGameResumesWithItsRedoListAlsoAfterARestart) {
    startFault("resume.sok");
    EXPECT_EQ(game().score(), (Score{2, 2}));
    session->field().seek(1);
    session->field().seek(2);
    startFault("resume.sok");
    EXPECT_EQ(game().played(), 2);
    session->field().seek(4);
    EXPECT_TRUE(game().isWon());
}

TEST_F(Playing, ABrokenSolutionIsNeitherResumedNorImported) {
    const QString source = dataPath("faults/edited-levels.sok");
    const ImportCounts counts = must(importSolutions(levelsAt(source), *userStore()));
    EXPECT_EQ(counts.rejected, 1);
    EXPECT_TRUE(must(userStore()->storedLevels()).empty());
    start(source);
    EXPECT_FALSE(session->isResumed());
    EXPECT_TRUE(game().history().empty() && session->allLines().empty());
}

TEST_F(Playing, AWinByRedoIsStoredAsIfTyped) {
    startFault("win-by-redo.sok");
    EXPECT_TRUE(session->isResumed());
    session->field().seek(2);
    EXPECT_FALSE(session->isResumed() || session->bests());
    session->field().seek(3);
    startFault("win-by-redo.sok");
    EXPECT_EQ(session->bests().value().byMoves.lurd, "RRR");
    EXPECT_FALSE(session->isResumed());
}

TEST_F(Playing, AnOpenLevelCanBeWon) {
    startFault("man-in-doorway.xsb");
    type("lrR");
    EXPECT_TRUE(session->field().stuckBoxes().empty());
    type("R");
    EXPECT_EQ(session->bests().value().byMoves.lurd, "rRR");
}

TEST_F(Playing, ClosingWhileTheDatabaseIsHeldLosesNothing) {
    userStore();
    QSemaphore held;
    QSemaphore waiting;
    std::jthread other([&] {
        const HeldDatabase database;
        held.release();
        waiting.acquire();
    });
    held.acquire();
    EXPECT_EQ(errorCode(ProgressStore::open(ProgressStore::defaultPath(), {})), "progress-busy");
    startFault("progress-same-titles.xsb");
    // The other lets go only once a write has failed, by when the session is being closed.
    QObject::connect(&session->progress().writer(), &ProgressWriter::waitingChanged,
                     [&] { waiting.release(); });
    type("RR");
    EXPECT_TRUE(session->isSolved(session->level()));
    session->goTo(1);
    session->open(levelsAt(dataPath("faults/open-room.xsb")), 0);
    type("ur");
    startFault("open-room.xsb");
    EXPECT_EQ(session->movesAsText(), "ur");
    EXPECT_EQ(must(userStore()->solvedLevels()).at(0).saves.at(0).lurd, "RR");
}

TEST_F(Playing, TwoImportsAtOnceBothSucceed) {
    for (const char* wall : {" ", "  "}) {
        QByteArray levels;
        for (int gap = 0; gap < 150; ++gap)
            levels += QByteArray(gap + 7, '#') + "\n#" + wall + "@$." + QByteArray(gap, ' ') + "#\n" +
                      QByteArray(gap + 7, '#') + "\n\nSolution\nR\n\n";
        write(qformat("{}.sok", std::strlen(wall)), levels);
    }
    EXPECT_EQ(shell(R"("$0" solutions import 1.sok & "$0" solutions import 2.sok && wait $!)").status, 0);
    EXPECT_EQ(must(userStore()->solvedKeys()).size(), 300);
}

TEST_F(Playing, IdentitiesAreTheKeysOfTheFirstRelease) {
    write(ProgressStore::defaultPath(), must(readFile(dataPath("releases/1.0/progress.sqlite"))));
    const auto boardIn = [](const QString& name) {
        return levelsAt(dataPath("faults/" + name)).levels[0].board;
    };
    EXPECT_EQ(must(userStore()->solvedKeys()), QSet{ProgressStore::keyOf(boardIn("open-room.xsb"))});
    EXPECT_EQ(must(userStore()->positionOf(boardIn("wall-joins.xsb"))).value().lurd, "ddd");
    for (const auto& [rows, identity] :
         {std::pair(std::vector<std::string>{"", " -###  ", " #PbB#", "   ", " ##"}, " ###\n#+$*#\n-\n##\n"),
          {{"###", "p-$ .__", "  #"}, "###\n@ $ .\n  #\n"},
          {{}, ""}}) {
        EXPECT_EQ(identityOf(Board::fromRows(rows)), identity);
        EXPECT_EQ(boardWithIdentity(identity), Board::fromRows(rows));
    }
}

TEST_F(Playing, AWinIsNotOvershot) {
    startFault("overshoot.xsb");
    type("RR");
    EXPECT_TRUE(game().isWon());
    EXPECT_EQ(session->bests()->byMoves.lurd, "R");
}

TEST_F(Playing, SolvedMarksBelongToBoardsNotTitles) {
    startFault("progress-same-titles.xsb");
    type("RR");
    startFault("progress-same-titles.xsb");
    EXPECT_TRUE(session->isSolved(session->collection().levels[0]));
    EXPECT_FALSE(session->isSolved(session->collection().levels[1]));
    EXPECT_EQ(session->unsolvedLevel(-1), 1);
    EXPECT_EQ(game().played(), 0);
    start(write("other.txt", "Other\n\n  ######\n  #pb-.#\n  ######"));
    EXPECT_TRUE(session->isSolved(session->level()));
}

TEST_F(Playing, ALevelThatStartsSolvedIsWonOnlyByAPush) {
    start(write("a.xsb", "######\n#    #\n#@*  #\n######"));
    type("ud");
    EXPECT_FALSE(game().isWon());
    type("RurrdL");
    EXPECT_TRUE(game().isWon());
}

TEST_F(Playing, UndoByPushAndADifferentMoveDropsTheRedoList) {
    startFault("open-room.xsb");
    type("rRud");
    session->field().seek(game().beforeLastPush());
    EXPECT_EQ(game().score(), (Score{1, 0}));
    type("R");
    EXPECT_EQ(toLurd(game().history()), "rRud");
    type("d");
    EXPECT_EQ(toLurd(game().history()), "rRd");
}

TEST_F(Playing, ATurnedViewStoresTheLevelsOwnMoves) {
    startFault("undo-one-step.xsb");
    type("r");
    session->setOrientation(session->orientation().turned().flipped());
    type("dd");
    EXPECT_EQ(session->bests()->byMoves.lurd, "rRR");
}

TEST_F(Playing, WatchingASolutionSolvesNothingAndKeepsMyGame) {
    start("starter");
    type("u");
    session->watch(session->solutions().at(0));
    type("d");
    session->field().seek(1000);
    EXPECT_TRUE(game().isWon());
    session->replayer().stop();
    EXPECT_EQ(toLurd(game().history()), "u");
    EXPECT_FALSE(session->bests());
}

TEST_F(Playing, TurningTheViewTurnsAReplayAndTheGameBehindIt) {
    start(write("a.sok", "######\n#@   #\n# $ .#\n######\n\nSolution\ndRR\n"));
    type("r");
    session->watch(session->solutions().at(0));
    session->field().seek(1);
    session->setOrientation(session->orientation().turned());
    EXPECT_TRUE(session->replayer().isRunning());
    EXPECT_EQ(toLurd(game().history()), "lDD");
    EXPECT_EQ(game().played(), 1);
    session->replayer().stop();
    EXPECT_EQ(toLurd(game().history()), "d");
}

TEST_F(Playing, PastedMovesGoOnFromHereOrStartOver) {
    startFault("open-room.xsb");
    must(session->pasteMoves("u"));
    must(session->pasteMoves("r"));
    EXPECT_EQ(session->movesAsText(), "ur");
    EXPECT_EQ(errorCode(session->pasteMoves("9l")), "illegal-move");
    must(session->pasteMoves("3r"));
    EXPECT_TRUE(game().isWon());
}

TEST_F(Playing, TwoWindowsKeepTheBestByMovesAndByPushes) {
    const Level level{.title = "'); DROP TABLE solutions; --", .board = boardOf("#####|#@$.#|#####")};
    const auto solution = [](int walks, int pushes) {
        Moves moves(walks);
        moves.insert(moves.end(), pushes, {Direction::Up, true});
        return moves;
    };
    const auto one = userStore();
    const auto other = userStore();
    EXPECT_TRUE(must(one->addSolution(level, solution(8, 2))));
    EXPECT_TRUE(must(other->addSolution(level, solution(1, 4))));
    EXPECT_FALSE(must(one->addSolution(level, solution(3, 3))));
    EXPECT_EQ(must(one->bestsOf(level.board))->byMoves.score, (Score{5, 4}));
    EXPECT_EQ(must(other->bestsOf(level.board))->byPushes.score, (Score{10, 2}));
    EXPECT_EQ(must(one->solvedLevels()).at(0).title, level.title);
}

TEST_F(Playing, ANewerOrDamagedDatabaseIsLeftUntouched) {
    const QString file = ProgressStore::defaultPath();
    userStore();
    const QByteArray sound = read(file);
    runSql("PRAGMA user_version = 4");
    const QByteArray newer = read(file);
    runSql("PRAGMA user_version = 0");
    for (const auto& [bytes, code] : {std::pair(newer, "progress-newer"),
                                      {read(file), "progress-unusable"},
                                      {QByteArray(5000, 'x'), "progress-unusable"},
                                      {sound.left(5000), "progress-unusable"}}) {
        write(file, bytes);
        EXPECT_EQ(errorCode(ProgressStore::open(file)), code);
        EXPECT_EQ(sknkit({"solutions", "import", "starter"}).status, 1);
        EXPECT_EQ(read(file), bytes);
    }
}

TEST_F(Playing, SolutionsAreExchangedAndOnlyThoseThatReplayAreKept) {
    write("in.sok",
          "Good\n\n######\n#@$ "
          ".#\n######\n\nSolution\nrlrr\n\nSolution\n2r\n\nBad\n\n#####\n#.$@#\n#####\n\nSolution\nRR\n");
    EXPECT_THAT(ok({"solutions", "import", "in.sok"}).out, HasText("Found 2 solutions"));
    ok({"solutions", "export", "-o", "out.sok"});
    const Collection back = levelsAt(path("out.sok"));
    ASSERT_EQ(back.levels.size(), 1U);
    EXPECT_EQ(back.levels[0].title, "Good");
    ASSERT_EQ(back.levels[0].saves.size(), 1U);
    EXPECT_EQ(back.levels[0].saves[0].lurd, "RR");
}

} // namespace
} // namespace skn::test
