#include "game/solution_exchange.hpp"
#include "support/program.hpp"

namespace skn::test {
namespace {

class Imports : public WithProgram {
protected:
    Imports() { write("hall.xsb", hall); }

    static std::unique_ptr<ProgressStore> store() {
        return must(ProgressStore::open(ProgressStore::defaultPath()));
    }
    void import(const QString& name, const QByteArray& blocks, const QStringList& options = {}) {
        ok(QStringList{"solutions", "import", write(name, hall + blocks)} + options);
    }
    void playThrough(std::string_view lurd, SavedLine::Origin origin = SavedLine::Origin::Player) {
        must(store()->add(level, SavedLine::solution(movesOfLurd(lurd), origin)));
    }
    int solved() {
        return ok({"progress", "hall.xsb", "--json"}).json()["collections"][0]["solved"].toInt(-1);
    }
    QString lines() const {
        QStringList texts;
        for (const SavedLine& line : must(store()->linesOf(level.board)))
            texts << qformat("{} {} {}", line.moves.lurd, lineOriginWords[static_cast<int>(line.origin)],
                             line.moves.name)
                         .trimmed();
        return texts.join(", ");
    }

    const QByteArray hall = "#######\n#@ $ .#\n#######\n";
    const Level level{.title = "Hall", .board = boardOf("#######|#@ $ .#|#######")};
};

TEST_F(Imports, ReferencesAreKeptApartAndOutOfTheBests) {
    import("best.sok", "\nSolution\nrRR\n\nSnapshot\nrR\n", {"--reference"});
    EXPECT_EQ(lines(), "rRR reference Solution");
    EXPECT_EQ(solved(), 0);
    playThrough("rlrRR");
    EXPECT_THAT(ok({"solutions", "export", "-o", "-"}).out,
                testing::AllOf(HasText("\nrlrRR"), testing::Not(HasText("\nrRR"))));
    // Equalling it leaves it the best known, also through a backup.
    playThrough("rRR");
    ok({"solutions", "export", "--all", "-o", "all.sok"});
    QFile::remove(ProgressStore::defaultPath());
    ok({"solutions", "import", "all.sok"});
    const LevelScores scores = LevelScores::of(level, must(store()->linesOf(level.board)));
    EXPECT_TRUE(scores.mine.value().byMoves.lurd == "rRR" && scores.known.value().byMoves.lurd == "rRR");
}

TEST_F(Imports, TakingBackLeavesExactlyWhatWouldBeThereWithoutIt) {
    playThrough("rRlrR", SavedLine::Origin::Solver);
    import("a.sok", "\nSolution a\nrRlrR\n\nSolution b\nrRR\n\nSolution c\nrlrRR\n\nSnapshot\nrR\n");
    import("b.sok", "\nSolution d\nrRR\n", {"--reference"});
    playThrough("rlrRR");
    ok({"solutions", "take-back", "1"});
    EXPECT_EQ(lines(), "rRlrR solver, rRR reference Solution d, rlrRR player");
    EXPECT_THAT(sknkit({"solutions", "take-back", "1"}).err, HasText("no import number 1"));
    EXPECT_EQ(sknkit({"solutions", "take-back", "last"}).status, 2);
}

TEST_F(Imports, TheSameFileAgainIsTheSameImport) {
    import("a.sok", "\nSolution\nrRR\n");
    import("a.sok", "\nSolution\nrRR\n\nSolution\nrlrRR\n");
    const QJsonArray imports = ok({"solutions", "imports", "--json"}).json()["imports"].toArray();
    ASSERT_EQ(imports.size(), 1);
    EXPECT_EQ(imports[0]["solutions"], 2);
    EXPECT_EQ(imports[0]["whose"], "mine");
}

TEST_F(Imports, ThoseOfRelease7bd2ef4StayThePlayersUntilTheyAreAllMadeReferences) {
    const QByteArray old = must(readFile(dataPath("releases/7bd2ef4/progress.sqlite")));
    write(ProgressStore::defaultPath(), old);
    const Board room = boardOf("#######|#     #|# @$ .#|#     #|#######");
    const auto ownSolutions = [&] {
        return std::ranges::count_if(must(store()->linesOf(room)), &SavedLine::counts);
    };
    EXPECT_EQ(ownSolutions(), 2);
    EXPECT_EQ(must(ProgressDatabase(ProgressStore::defaultPath() + ".v2", {}).valueOf("PRAGMA user_version"))
                  .toInt(),
              2);
    ok({"solutions", "mark", "1", "--as", "reference"});
    EXPECT_EQ(ownSolutions(), 1);
    ok({"solutions", "mark", "1", "--as", "mine"});
    EXPECT_EQ(ownSolutions(), 2);
}

TEST_F(Imports, AnOptimizedSolutionIsExportedMarkedAndComesBackSo) {
    playThrough("rlrlrRR");
    playThrough("rlrRR", SavedLine::Origin::Optimized);
    ok({"solutions", "export", "-o", "bests.sok"});
    playThrough("rRR", SavedLine::Origin::Optimized);
    ok({"solutions", "export", "-o", "bests.sok"});
    QFile::remove(ProgressStore::defaultPath());
    ok({"solutions", "import", "bests.sok"});
    EXPECT_EQ(lines(), "rlrlrRR import Solution 7/2, rRR optimized Solution 3/2 (optimized by SknKit)");
}

TEST_F(Imports, TheBestKnownOfXSokobanSolveNothing) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto solvedOf90 = [&] {
        return ok({"progress", sharedPath("levels/xsokoban-90.xsb"), "--json"}).json()["solved"].toInt(-1);
    };
    ok({"solutions", "import", "--reference", sharedPath("levels/original-extra-solutions.sok")});
    EXPECT_EQ(solvedOf90(), 0);
    ok({"solutions", "mark", "1", "--as", "mine"});
    EXPECT_EQ(solvedOf90(), 86);
}

} // namespace
} // namespace skn::test
