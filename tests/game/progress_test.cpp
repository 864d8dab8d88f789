#include "game/progress.hpp"
#include "game/progress_schema.hpp"
#include "game/session.hpp"
#include "game/solution_exchange.hpp"
#include "levels/sok_writer.hpp"
#include "sokoban/identity.hpp"
#include "support/held_database.hpp"
#include "support/program.hpp"

#include <QProcess>

#include <set>

namespace skn::test {
namespace {

using Origin = SavedLine::Origin;
using testing::ElementsAre;

SavedLine solutionLine(std::string_view lurd, Origin origin = Origin::Player, const QString& name = {}) {
    return SavedLine::solution(movesOfLurd(lurd), origin, name);
}

std::vector<std::string> listed(const std::vector<SavedLine>& lines) {
    std::vector<std::string> texts;
    texts.reserve(lines.size());
    for (const SavedLine& line : lines)
        texts.push_back(line.moves.lurd + ' ' + line.moves.name.toStdString());
    return texts;
}

class Progress : public WithProgram {
protected:
    static QString file() { return ProgressStore::defaultPath(); }
    static std::unique_ptr<ProgressStore> store() { return must(ProgressStore::open(file())); }
    static QVariant valueIn(const QString& database, const QString& sql) {
        return must(ProgressDatabase(database, {}).valueOf(sql));
    }

    const Level hall{.title = "Hall", .board = boardOf("#######|#@ $ .#|#######")};
    const Level mirrored{.title = "Mirrored", .board = boardOf("########|#. $@ ##|#######")};
};

TEST_F(Progress, LinesFollowTheLevelAndAreRenamedAndDeletedFromAnyOfItsBoards) {
    const auto kept = store();
    EXPECT_TRUE(must(kept->add(hall, solutionLine("rRR", Origin::Import, "First"))));
    EXPECT_TRUE(must(kept->add(hall, solutionLine("rRlrR"))));
    EXPECT_FALSE(must(kept->add(mirrored, solutionLine("LL", Origin::Import, "Again"))));
    must(kept->add(hall, SavedLine::snapshot(movesOfLurd("rRl"), 2, "Half")));
    must(kept->add(hall, SavedLine::reverseSnapshot(ReverseGame::read(hall.board, "[rrr]L", 6).value())));
    must(kept->savePosition(hall.board, movesOfLurd("rRl"), 2));

    const std::vector<SavedLine> lines = must(kept->linesOf(mirrored.board));
    ASSERT_THAT(listed(lines), ElementsAre("LL First", "LrlL ", "Lr Half", "[ll]R "));
    EXPECT_EQ(lines[2].moves.played, 1);
    EXPECT_EQ(must(kept->positionOf(mirrored.board)).value().lurd, "Lr");
    must(kept->remove(mirrored.board, lines[0]));
    must(kept->rename(mirrored.board, lines[3], " '); DROP\nTABLE "));
    EXPECT_THAT(listed(must(kept->linesOf(hall.board))),
                ElementsAre("rRlrR ", "rRl Half", "[rrr]L '); DROP TABLE"));
    EXPECT_EQ(must(kept->bestsOf(hall.board)).value().byMoves.lurd, "rRlrR");
    must(kept->savePosition(mirrored.board, movesOfLurd("L"), 1));
    EXPECT_EQ(must(kept->positionOf(hall.board)).value().lurd, "rR");
}

TEST_F(Progress, TheSolversSolutionCountsOnlyOnceThePlayerFindsIt) {
    const auto kept = store();
    must(kept->add(hall, solutionLine("rRR", Origin::Solver)));
    EXPECT_FALSE(must(kept->bestsOf(hall.board)));
    EXPECT_TRUE(must(kept->solvedKeys()).isEmpty() && must(kept->solvedLevels()).empty());
    EXPECT_TRUE(must(kept->addSolution(hall, movesOfLurd("rRlrR"))));
    EXPECT_TRUE(must(kept->addSolution(hall, movesOfLurd("rRR"))));
    must(kept->add(hall, solutionLine("rRR", Origin::Solver)));
    EXPECT_EQ(must(kept->bestsOf(hall.board)).value().byMoves.lurd, "rRR");
}

TEST_F(Progress, WhatTheSolveCommandWroteIsImportedAsTheSolvers) {
    ok({"solve", write("hall.xsb", boardText(hall.board).toUtf8()), "-o", "solved.sok"});
    ok({"solutions", "import", "solved.sok"});
    EXPECT_EQ(must(store()->linesOf(hall.board)).at(0).origin, Origin::Solver);
}

TEST_F(Progress, EditsCountAtOnceWhileTheDatabaseIsHeldAndAreWrittenLater) {
    must(store()->add(hall, solutionLine("rRR")));
    {
        PlayerProgress progress(file());
        ASSERT_TRUE(progress.readSolved() && progress.readLevel(hall.board));
        const HeldDatabase held;
        EXPECT_FALSE(progress.readLevel(mirrored.board));
        progress.remove(mirrored.board, progress.of(mirrored.board).lines.at(0));
        EXPECT_FALSE(progress.add(hall, solutionLine("rRlrR", Origin::Solver)));
        EXPECT_FALSE(progress.isSolved(hall.board));
        progress.rename(hall.board, progress.of(hall.board).lines.at(0), "Long");
        EXPECT_THAT(listed(progress.of(mirrored.board).lines), ElementsAre("LrlL Long"));
    }
    EXPECT_THAT(listed(must(store()->linesOf(hall.board))), ElementsAre("rRlrR Long"));
}

TEST_F(Progress, StoredDigestsAreThoseOfVersion2) {
    // Stored rows are found by these, so a change needs a migration.
    EXPECT_EQ(levelDigestOf(hall.board), "a86e65bd5da5e6c914f040efbc692c26");
    EXPECT_EQ(shapeOf(solutionLine("rRlrR")), "85a37d2a");
}

TEST_F(Progress, WhatRelease7bd2ef4StoredOpensWhole) {
    write(file(), must(readFile(dataPath("releases/7bd2ef4/progress.sqlite"))));
    const Board room = boardOf("#######|#     #|# @$ .#|#     #|#######");
    const auto kept = store();
    QStringList texts;
    for (const StoredLevel& each : must(kept->storedLevels()))
        for (const SavedLine& line : must(kept->linesOf(each.level.board))) {
            texts +=
                qformat("{}|{}|{}|{}|{}|{}|{}|{}|{}", each.level.title, each.level.author,
                        lineKindWords[static_cast<int>(line.kind)],
                        lineOriginWords[static_cast<int>(line.origin)], line.moves.lurd, line.moves.played,
                        line.moves.name, line.moves.notes, line.date.toSecsSinceEpoch());
            EXPECT_FALSE(must(kept->add(each.level, line)));
        }
    EXPECT_THAT(
        texts,
        ElementsAre("Größe|The SknKit authors|solution|import|udRR|4|Solution (the long way)|Keep to the "
                    "top.|1798560684",
                    "Größe|The SknKit authors|snapshot|import|Rud|1|Snapshot (half way)||1798560684",
                    "Größe|The SknKit authors|reverse|import|[rr]L|5|Snapshot (from behind)||1798560684",
                    "Größe|The SknKit authors|solution|player|RR|2|||1798560691",
                    "Nook||solution|solver|R|1|Solution 1/1 (SknKit solver)||1798560684"));
    EXPECT_EQ(must(kept->solvedKeys()), QSet{ProgressStore::keyOf(room)});
    const SavedMoves position = must(kept->positionOf(boardOf("########|#@ $  .#|########"))).value();
    EXPECT_EQ(position.lurd, "rRR");
    EXPECT_EQ(position.played, 2);
}

TEST_F(Progress, LinesOfOneShapeStayApartAndThoseThatComeAgainAreAbsorbed) {
    const auto kept = store();
    must(kept->add(hall, solutionLine("rlrRR")));
    const std::vector lines{solutionLine("rRR"), solutionLine("rlrRR", Origin::Import, "Known"),
                            SavedLine::snapshot(movesOfLurd("rRR"), 1),
                            solutionLine("rRR", Origin::Import, "Twice")};
    EXPECT_THAT(must(kept->addAll(hall, lines)), ElementsAre(true, false, true, false));
    EXPECT_THAT(listed(must(kept->linesOf(hall.board))), ElementsAre("rlrRR Known", "rRR Twice", "rRR "));
    // From another start, the two solutions are one.
    must(kept->remove(mirrored.board, solutionLine("LL")));
    EXPECT_THAT(listed(must(kept->linesOf(hall.board))), ElementsAre("rRR "));
}

TEST_F(Progress, EverythingSurvivesAnExportOfAllAndAnImport) {
    const auto everything = [&] {
        QStringList texts;
        for (const StoredLevel& each : must(store()->storedLevels()))
            for (const SavedLine& line : each.lines)
                texts += qformat("{}|{}|{}|{}|{}|{}|{}|{}", each.level.title, static_cast<int>(line.kind),
                                 static_cast<int>(line.origin), line.moves.lurd, line.moves.played,
                                 line.moves.name, line.moves.notes, line.date.toString(Qt::ISODate));
        return texts;
    };
    std::string lurd = "rRR";
    for (const char* name : {"", "dull", "#####", "Title: x", "Größe", "Solution: RR", "Comment-End:", "; 3",
                             "Saved by: solver", "[code]", "Snapshot", "> a"}) {
        lurd.insert(2, "lr");
        SavedLine line = solutionLine(lurd, static_cast<Origin>(lurd.size() % 3), name);
        line.moves.notes = lurd.size() % 4 == 1 ? "Saved as: a note\nAuthor: Me" : "";
        must(store()->add(hall, line));
        must(store()->add(hall, SavedLine::snapshot(movesOfLurd(lurd), 1, name)));
    }
    must(store()->add(mirrored,
                      SavedLine::reverseSnapshot(ReverseGame::read(mirrored.board, "[ll]Rr", 5).value())));
    must(store()->add(mirrored, SavedLine::reverseSnapshot(ReverseGame(mirrored.board), "Bare")));
    const QStringList before = everything();
    ok({"solutions", "export", "--all", "-o", "all.sok"});
    QFile::remove(file());
    EXPECT_THAT(ok({"solutions", "import", "all.sok"}).out,
                HasText("12 solutions, 12 of them new, and 14 snapshots, 14 of them new"));
    EXPECT_EQ(everything().join('\n'), before.join('\n'));
    EXPECT_THAT(ok({"solutions", "import", "all.sok"}).out, HasText("0 of them new, and 14 snapshots, 0 of"));
}

TEST_F(Progress, AnOldExportOfALevelDoesNotUndoARenaming) {
    const auto kept = store();
    const SavedLine line = solutionLine("rRR", Origin::Player, "Old");
    must(kept->add(hall, line));
    write("one.sok", writeSok(exportLevel(hall, must(kept->linesOf(hall.board)))));
    must(kept->rename(hall.board, line, "New"));
    EXPECT_EQ(must(importSolutions(levelsAt(path("one.sok")), *kept)).solving, 1);
    EXPECT_THAT(listed(must(kept->linesOf(hall.board))), ElementsAre("rRR New"));
}

TEST_F(Progress, EveryDistinctSolutionOfARealFileIsKeptWithItsName) {
    SKIP_WITHOUT_SHARED_FILES();
    const QString source = sharedPath("levels/illustrative-yasc.sok");
    EXPECT_THAT(ok({"solutions", "import", source}).out, HasText("Found 91 solutions"));
    for (const Level& level : levelsAt(source).levels) {
        std::set<std::string> seen;
        const std::vector<std::string> kept = listed(must(store()->linesOf(level.board)));
        for (const SavedMoves& save : level.saves)
            if (save.solves && seen.insert(save.lurd).second) {
                EXPECT_THAT(kept, testing::Contains(save.lurd + ' ' + save.name.toStdString()));
            }
    }
}

TEST_F(Progress, XSokobanLevelsShareProgressBetweenFiles) {
    SKIP_WITHOUT_SHARED_FILES();
    const Collection one = levelsAt(sharedPath("levels/xsokoban-90.xsb"));
    const Collection other = levelsAt(sharedPath("levels/original-extra-solutions.sok"));
    const auto kept = store();
    for (const auto& [number, otherNumber] : {std::pair(4, 4),
                                              {11, 11},
                                              {13, 13},
                                              {19, 19},
                                              {24, 24},
                                              {26, 26},
                                              {29, 29},
                                              {30, 30},
                                              {32, 32},
                                              {36, 36},
                                              {44, 45},
                                              {47, 48}}) {
        SCOPED_TRACE(number);
        const Level& level = one.levels.at(number - 1);
        const Board& board = level.board;
        const Board& twin = other.levels.at(otherNumber - 1).board;
        EXPECT_NE(identityOf(board), identityOf(twin));
        Board played = board;
        Moves moves;
        for (unsigned step = 0; step < 200; ++step)
            if (const std::optional<Move> move = played.step(allDirections[step * step / 7 % 4]))
                moves.push_back(*move);
        must(kept->add(level, SavedLine::snapshot(moves, static_cast<int>(moves.size()))));
        const SavedLine there = must(kept->linesOf(twin)).at(0);
        EXPECT_EQ(levelDigestOf(replay(twin, there.moves.lurd).end), levelDigestOf(played));
    }
    // Real solutions, imported from one file, solve the other's boards.
    const Collection solved = levelsAt(sharedPath("levels/xsokoban-long-solutions.sok"));
    must(importSolutions(solved, *kept));
    const Board& fourth = other.levels.at(3).board;
    EXPECT_NE(fourth, solved.levels.at(3).board);
    EXPECT_TRUE(replay(fourth, must(kept->bestsOf(fourth)).value().byMoves.lurd).solves);
}

class Migrating : public Progress {
protected:
    Migrating() { write(file(), old); }

    static void expectMigrated() {
        const auto boardIn = [](const QString& name) {
            return levelsAt(dataPath("faults/" + name)).levels[0].board;
        };
        const std::vector<SavedLine> lines = must(store()->linesOf(boardIn("open-room.xsb")));
        ASSERT_THAT(listed(lines), ElementsAre("rRR "));
        EXPECT_TRUE(lines[0].counts() && !lines[0].date.isValid());
        EXPECT_EQ(must(store()->solvedLevels()).at(0).title, "1");
        EXPECT_EQ(must(store()->positionOf(boardIn("wall-joins.xsb"))).value().played, 2);
    }

    static void expectVersion1(const QString& database) {
        EXPECT_EQ(valueIn(database, "PRAGMA user_version").toInt(), 1);
        EXPECT_EQ(valueIn(database, "SELECT group_concat(lurd) FROM solutions").toString(), "rRR,rRR");
        EXPECT_EQ(valueIn(database, "SELECT count(*) FROM positions").toInt(), 2);
    }

    const QByteArray old = must(readFile(dataPath("releases/1.0/progress.sqlite")));
};

TEST_F(Migrating, TheCopyNeverReplacesAnotherFile) {
    write(file() + ".v1", "mine");
    ASSERT_TRUE(QFile::link(path("nowhere"), file() + ".v1-2"));
    expectMigrated();
    EXPECT_EQ(read(file() + ".v1"), "mine");
    EXPECT_FALSE(pathExists(path("nowhere")));
    expectVersion1(file() + ".v1-3");
}

TEST_F(Migrating, SeveralProgramsAtOnceMigrateOnce) {
    EXPECT_EQ(shell(R"(for n in 1 2 3 4; do "$0" solutions export -o $n.sok & done; wait)").status, 0);
    for (const char* name : {"1.sok", "2.sok", "3.sok", "4.sok"})
        EXPECT_THAT(read(name), HasText("rRR"));
    expectMigrated();
    EXPECT_EQ(QDir(userDataFolder()).entryList({"progress*"}),
              (QStringList{"progress.sqlite", "progress.sqlite.v1"}));
    expectVersion1(file() + ".v1");
}

TEST_F(Migrating, WhatAKilledCopyLeftIsCleared) {
    // Before the migration, and after an earlier release has finished it.
    for (int start = 0; start < 2; ++start) {
        for (const char* ending : {".copying-aB3xYz", ".copying-aB3xYz-journal", ".copying-notes"})
            write(file() + ending, "half");
        expectMigrated();
        EXPECT_EQ(QDir(userDataFolder()).entryList({"progress*"}),
                  (QStringList{"progress.sqlite", "progress.sqlite.copying-notes", "progress.sqlite.v1"}));
    }
}

TEST_F(Migrating, ALargeFileIsPlayedOnMeanwhileAndNothingIsLost) {
    const Collection joins = levelsAt(dataPath("faults/wall-joins.xsb"));
    EXPECT_FALSE(must(ProgressStore::takesLongToOpen(file(), {})));
    {
        const ProgressDatabase other(file(), {});
        must(other.run("CREATE TABLE ballast AS SELECT zeroblob(200000)"));
        EXPECT_TRUE(must(ProgressStore::takesLongToOpen(file(), {})));
        // While we read, the migration cannot end.
        must(other.run("BEGIN"));
        must(other.valueOf("SELECT count(*) FROM solutions"));
        Session session(file());
        session.open(joins, 0);
        session.field().step(Direction::Right);
        EXPECT_TRUE(session.isSolved(session.level()));
        session.open({.levels = {hall}}, 0);
        session.field().step(Direction::Right);
        session.savePosition();
        EXPECT_FALSE(session.progress().refusal());
        must(other.run("COMMIT"));
    }
    EXPECT_FALSE(must(ProgressStore::takesLongToOpen(file(), {})));
    EXPECT_THAT(listed(must(store()->linesOf(joins.levels[0].board))),
                ElementsAre("R ", "ddd Branch after move 0"));
    EXPECT_EQ(must(store()->positionOf(hall.board)).value().lurd, "r");
    EXPECT_EQ(must(store()->solvedLevels()).size(), 2U);
}

TEST_F(Migrating, ALargeFileIsReadOnceItIsMigratedOrElseRefused) {
    const auto opened = [](PlayerProgress& progress) {
        while (!progress.readSolved())
            QThread::msleep(5);
        return !progress.refusal();
    };
    must(ProgressDatabase(file(), {}).run("CREATE TABLE ballast AS SELECT zeroblob(200000)"));
    const QString foreign = write("foreign.sqlite", read(file()));
    PlayerProgress ours(file());
    EXPECT_TRUE(opened(ours));
    EXPECT_TRUE(ours.isSolved(levelsAt(dataPath("faults/open-room.xsb")).levels[0].board));

    must(ProgressDatabase(foreign, {}).run("DROP TABLE solutions"));
    PlayerProgress theirs(foreign);
    EXPECT_FALSE(opened(theirs));
}

TEST_F(Migrating, AKillInTheMiddleLosesNothing) {
    {
        // While we read, the other program can do all of its migration but the commit.
        const ProgressDatabase reader(file(), {});
        must(reader.run("BEGIN"));
        must(reader.valueOf("SELECT count(*) FROM solutions"));
        QProcess program;
        program.start(programPath(), {"solutions", "export", "-o", "-"});
        while (!pathExists(file() + "-journal"))
            ASSERT_FALSE(program.waitForFinished(5));
        program.kill();
        ASSERT_TRUE(program.waitForFinished());
        EXPECT_EQ(program.exitStatus(), QProcess::CrashExit);
    }
    expectVersion1(file());
    expectMigrated();
    EXPECT_EQ(QDir(userDataFolder()).entryList({"progress*"}),
              (QStringList{"progress.sqlite", "progress.sqlite.v1"}));
    expectVersion1(file() + ".v1");
}

} // namespace
} // namespace skn::test
