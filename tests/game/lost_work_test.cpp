#include "game/solution_exchange.hpp"
#include "levels/sok_writer.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

class ExportingAgain : public InFolder {
protected:
    static SavedLine solved(std::string_view lurd, const QString& name = {}) {
        return SavedLine::solution(movesOfLurd(lurd), SavedLine::Origin::Player, name);
    }
    QByteArray exported(ExportScope scope) const { return writeSok(must(exportSolutions(*store, scope))); }
    /// Why the database as it is now may not be exported over `earlier`; empty if it may.
    QString refusal(const QByteArray& earlier, ExportScope scope) const {
        const Status status = refuseLosingWork(write("out.sok", earlier), exported(scope));
        EXPECT_TRUE(status || status.error().code == Code::WouldLoseWork);
        return status ? QString() : status.error().message;
    }

    const Level hall{.title = "Hall", .board = boardOf("#######|#@ $ .#|#######")};
    const std::unique_ptr<ProgressStore> store = must(ProgressStore::open(ProgressStore::defaultPath()));
};

TEST_F(ExportingAgain, NothingIsLostWhereThereIsNoWork) {
    EXPECT_TRUE(refuseLosingWork(path("absent.sok"), exported(ExportScope::All)));
    for (const QByteArray& earlier :
         {QByteArray(), exported(ExportScope::All), QByteArray("#####\n#@$.#\n#####")})
        EXPECT_EQ(refusal(earlier, ExportScope::Bests), "");
}

TEST_F(ExportingAgain, AFullBackupGivesWayOnlyToOneThatHoldsAllOfIt) {
    must(store->add(hall, solved("rRR", "First")));
    const QByteArray one = exported(ExportScope::All);
    EXPECT_THAT(refusal(one, ExportScope::Bests), HasText("1 solution and 0 snapshots of 1 level"));
    must(store->add(hall, solved("rRlrR")));
    must(store->add(hall, SavedLine::snapshot(movesOfLurd("rRl"), 2)));
    must(store->rename(hall.board, solved("rRR"), "Renamed"));
    EXPECT_EQ(refusal(one, ExportScope::All), "");

    const QByteArray three = exported(ExportScope::All);
    EXPECT_THAT(refusal(three, ExportScope::Bests), HasText("2 solutions and 1 snapshot of 1 level"));
    must(store->remove(hall.board, solved("rRlrR")));
    EXPECT_THAT(refusal(three, ExportScope::All), HasText("1 solution and 0 snapshots"));
    EXPECT_THAT(refuseLosingWork(write("out.sok", three), {}).error().message,
                HasText("2 solutions and 1 snapshot"));
}

TEST_F(ExportingAgain, ABestGivesWayToABetterOneOnAnyBoardOfItsLevel) {
    must(store->add(hall, solved("rRlrR")));
    const QByteArray slow = exported(ExportScope::Bests);
    must(store->remove(hall.board, solved("rRlrR")));
    EXPECT_THAT(refusal(slow, ExportScope::Bests), HasText("1 solution"));
    must(store->add({.board = boardOf("#######|#. $@ #|#######")}, solved("LL")));
    EXPECT_EQ(refusal(slow, ExportScope::Bests), "");
    EXPECT_EQ(refusal(slow, ExportScope::All), "");
    EXPECT_THAT(refusal(slow + "My own note\n", ExportScope::Bests), HasText("1 solution"));

    const QByteArray quick = exported(ExportScope::Bests);
    must(store->remove(hall.board, solved("rRR")));
    must(store->add(hall, solved("rRlrR")));
    EXPECT_THAT(refusal(quick, ExportScope::Bests), HasText("1 solution"));
}

TEST_F(ExportingAgain, ALastPositionGivesWayToALaterOne) {
    const auto last = [&](const char* lurd) {
        return SavedLine::reverseSnapshot(ReverseGame::read(hall.board, lurd, 6).value(),
                                          "Last position in reverse");
    };
    must(store->add(hall, last("[rrr]L")));
    const QByteArray earlier = exported(ExportScope::All);
    must(store->remove(hall.board, last("[rrr]L")));
    EXPECT_THAT(refusal(earlier, ExportScope::All), HasText("1 snapshot"));
    must(store->add(hall, last("[rrr]LL")));
    EXPECT_EQ(refusal(earlier, ExportScope::All), "");
}

TEST_F(ExportingAgain, NotesAndMovesThatCannotBePlayedAreWorkToo) {
    must(store->add(hall, solved("rRR")));
    const QByteArray board = boardText(hall.board).toUtf8();
    EXPECT_EQ(refusal(board + "\nSolution 3/2\nrRR\n", ExportScope::All), "");
    EXPECT_THAT(refusal(board + "\nSolution 3/2\nrRR\nA note\n", ExportScope::All), HasText("1 solution"));
    EXPECT_THAT(refusal(board + "\nSnapshot\nuuu\n", ExportScope::All), HasText("1 snapshot"));
}

} // namespace
} // namespace skn::test
