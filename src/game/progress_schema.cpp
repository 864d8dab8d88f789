#include "game/progress_schema.hpp"

#include "sokoban/identity.hpp"
#include "sokoban/same_level.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>

#include <algorithm>

namespace skn {
namespace {

// A board is its identityOf(), and moves are as they are played on that board. `level` and `shape` are worked
// out from those, to find rows quickly. `positions` is as in version 1.
constexpr std::array tablesOfVersion2{
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, board TEXT NOT NULL UNIQUE, level TEXT NOT NULL, "
    "title TEXT, author TEXT)",
    "CREATE INDEX boards_by_level ON boards (level)",
    "CREATE TABLE lines (id INTEGER PRIMARY KEY, board_id INTEGER NOT NULL REFERENCES boards, "
    "level TEXT NOT NULL, shape TEXT NOT NULL, kind TEXT NOT NULL, origin TEXT NOT NULL, "
    "name TEXT, notes TEXT, date INTEGER, played INTEGER NOT NULL, moves INTEGER NOT NULL, "
    "pushes INTEGER NOT NULL, lurd TEXT NOT NULL)",
    "CREATE INDEX lines_by_level ON lines (level, shape)",
    "CREATE TABLE IF NOT EXISTS positions (board TEXT PRIMARY KEY, lurd TEXT NOT NULL, "
    "played INTEGER NOT NULL)",
};

// Each import has rows of its own, even for moves that are there already, so that deleting them takes it
// back. Whether its solutions are references is said here and not in `lines`, so that it can be changed both
// ways.
constexpr std::array additionsOfVersion3{
    "CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT, date INTEGER, "
    "is_reference INTEGER NOT NULL)",
    "ALTER TABLE lines ADD COLUMN import_id INTEGER REFERENCES imports",
    "CREATE INDEX lines_by_import ON lines (import_id) WHERE import_id IS NOT NULL",
    "CREATE TABLE difficulties (level TEXT PRIMARY KEY, tenths INTEGER, is_lower_bound INTEGER NOT NULL)",
    // Version 2 did not tell one import from another.
    "INSERT INTO imports SELECT NULL, NULL, max(date), 0 FROM lines WHERE origin = 'import' GROUP BY origin",
    "UPDATE lines SET import_id = 1 WHERE origin = 'import'",
};

QString shortDigest(const std::string& text) {
    constexpr int bytes = 16;
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).left(bytes).toHex());
}

bool holdsSameBytes(const QString& one, const QString& other) {
    QFile first(one);
    QFile second(other);
    return first.size() == second.size() && first.open(QFile::ReadOnly) && second.open(QFile::ReadOnly) &&
           first.readAll() == second.readAll();
}

/// Removes the half-made copies of migrations that were killed, and SQLite's journals of them. No migration
/// may be running: the caller holds the file's lock, or has seen that the file is up to date.
void clearUnfinishedCopies(const QString& path) {
    const QFileInfo file(path);
    const QString start = file.fileName() + ".copying-";
    QDir folder = file.dir();
    for (const QString& name :
         folder.entryList({start + "??????", start + "??????" + "-journal"}, QDir::Files))
        folder.remove(name);
}

/// Copies the file to a name such as NAME.v1, or to NAME.v1-2 and so on where something else has that name.
Status keepCopyOfVersion(int version, const QString& path) {
    const auto noCopy = [&](const QFile& file) {
        return fail(Code::ProgressUnusable, {path},
                    i18n("the saved progress is from an earlier SknKit, and is left untouched because no "
                         "copy of it can be made ({})",
                         file.errorString()));
    };
    clearUnfinishedCopies(path);
    QTemporaryFile copy(path + ".copying-XXXXXX");
    if (!copy.open())
        return noCopy(copy);
    // SQLite makes the copy, since closing the file after reading it ourselves would drop SQLite's locks.
    // It does so only outside a transaction, and so on a second connection.
    const ProgressDatabase reader(path, std::chrono::seconds(1));
    SKN_CHECK(reader.run("VACUUM INTO ?", {copy.fileName()}));
    for (int number = 1;; ++number) {
        const QFileInfo name(qformat("{}.v{}", path, version) +
                             (number == 1 ? QString() : qformat("-{}", number)));
        if (!name.exists() && !name.isSymLink()) {
            if (!copy.rename(name.filePath()))
                return noCopy(copy);
            copy.setAutoRemove(false);
            return {};
        }
        // A migration that was cut short has made this copy already.
        if (name.isFile() && !name.isSymLink() && holdsSameBytes(name.filePath(), copy.fileName()))
            return {};
    }
}

/// Version 1 had a row for the best by moves and one for the best by pushes, which may be the same.
Status moveRowsOfVersion1(ProgressDatabase& database) {
    const auto digestOf = [](const QString& identity) {
        return levelDigestOf(boardWithIdentity(identity.toStdString()));
    };
    SKN_TRY(solutions, database.run("SELECT board, lurd, title, author, min(rowid) AS first FROM solutions "
                                    "GROUP BY board, lurd ORDER BY first"));
    while (solutions.next()) {
        const QString identity = solutions.value(0).toString();
        const QString digest = digestOf(identity);
        SavedLine line = SavedLine::solution(movesOfLurd(solutions.value(1).toString().toStdString()));
        line.date = {};
        SKN_CHECK(insertBoard(database, identity, digest, solutions.value(2).toString(),
                              solutions.value(3).toString()));
        SKN_CHECK(insertLine(database, identity, digest, line));
    }
    SKN_TRY(positions, database.run("SELECT board FROM positions"));
    while (positions.next())
        SKN_CHECK(
            insertBoard(database, positions.value(0).toString(), digestOf(positions.value(0).toString())));
    return {};
}

Result<int> readableVersion(const ProgressDatabase& database) {
    SKN_TRY(version, database.valueOf("PRAGMA user_version"));
    if (version.toInt() > progressVersion)
        return fail(Code::ProgressNewer, {database.path()},
                    i18n("the saved progress is from a newer SknKit (version {} of its format; this one "
                         "reads {}), and is left untouched",
                         version.toInt(), progressVersion));
    return version.toInt();
}

Status bringUpToDate(ProgressDatabase& database) {
    // A second program may be starting right now, so look again while holding the lock.
    SKN_TRY(version, readableVersion(database));
    if (version == progressVersion)
        return {};
    SKN_TRY(tables, database.valueOf("SELECT count(*) FROM sqlite_master"));
    SKN_TRY(ours, database.valueOf("SELECT count(*) FROM sqlite_master WHERE name IN (?, ?)",
                                   {version == 1 ? "solutions" : "lines", "positions"}));
    if (version > 0 ? ours.toInt() != 2 : tables.toInt() > 0)
        return fail(Code::ProgressUnusable, {database.path()},
                    i18n("this database is not SknKit's, and is left untouched"));
    if (version > 0)
        SKN_CHECK(keepCopyOfVersion(version, database.path()));
    if (version < 2)
        for (const char* statement : tablesOfVersion2)
            SKN_CHECK(database.run(statement));
    for (const char* statement : additionsOfVersion3)
        SKN_CHECK(database.run(statement));
    if (version == 1) {
        SKN_CHECK(moveRowsOfVersion1(database));
        SKN_CHECK(database.run("DROP TABLE solutions"));
    }
    SKN_CHECK(database.run(qformat("PRAGMA user_version = {}", progressVersion)));
    return {};
}

} // namespace

Status prepareProgress(ProgressDatabase& database) {
    SKN_TRY(version, readableVersion(database));
    SKN_TRY(integrity, database.valueOf("PRAGMA quick_check(1)"));
    if (integrity != "ok")
        return fail(
            Code::ProgressUnusable, {database.path()},
            i18n("the saved progress is damaged, and is left untouched; move the file away to start afresh"));
    if (version != progressVersion)
        return database.together([&] { return bringUpToDate(database); });
    // Fails if a table is missing.
    SKN_CHECK(database.valueOf("SELECT 1 FROM boards, lines, positions, imports, difficulties LIMIT 0"));
    clearUnfinishedCopies(database.path());
    return {};
}

Result<bool> needsMigration(const ProgressDatabase& database) {
    return readableVersion(database).map([](int version) { return version != progressVersion; });
}

QString levelDigestOf(const Board& board) {
    return shortDigest(levelKeyOf(board));
}

QString shapeOf(const SavedLine& line) {
    // From the first push on, each move goes straight on, aside or back, however the board is turned.
    const Moves moves = movesOfLurd(line.moves.lurd);
    std::string shape;
    for (auto move = std::ranges::find(moves, true, &Move::push); moves.end() - move > 1; ++move) {
        const int turn = (static_cast<int>(move[1].direction) - static_cast<int>(move->direction) + 4) % 4;
        shape += (move[1].push ? "SABA" : "saba")[turn];
    }
    return shortDigest(shape).left(8);
}

Status insertBoard(ProgressDatabase& database, const QString& identity, const QString& digest,
                   const QString& title, const QString& author) {
    SKN_CHECK(database.run("INSERT INTO boards (board, level, title, author) "
                           "VALUES (coalesce(?, ''), ?, ?, ?) ON CONFLICT (board) DO UPDATE "
                           "SET title = excluded.title, author = excluded.author WHERE title IS NULL",
                           {identity, digest, title, author}));
    return {};
}

Result<qint64> insertLine(ProgressDatabase& database, const QString& identity, const QString& digest,
                          const SavedLine& line, const QVariant& import) {
    const SavedMoves& moves = line.moves;
    SKN_TRY(
        inserted,
        database.run("INSERT INTO lines SELECT NULL, id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, ''), ? "
                     "FROM boards WHERE board = ?",
                     {digest, shapeOf(line), lineKindWords[static_cast<int>(line.kind)],
                      lineOriginWords[static_cast<int>(line.origin)], moves.name, moves.notes,
                      line.date.isValid() ? line.date.toSecsSinceEpoch() : QVariant(), moves.played,
                      moves.score.moves, moves.score.pushes, QString::fromStdString(moves.lurd), import,
                      identity}));
    return inserted.lastInsertId().toLongLong();
}

SavedLine lineOfRow(const QSqlQuery& row) {
    // By their places in `lines`: by name is several times slower.
    enum Column : std::uint8_t { Kind = 4, Origin, Name, Notes, Date, Played, MoveCount, PushCount, Lurd };
    const SavedLine::Kind kind = lineKindOf(row.value(Kind).toString());
    return {.kind = kind,
            .origin = lineOriginOf(row.value(Origin).toString()),
            .moves = {.lurd = row.value(Lurd).toString().toStdString(),
                      .played = row.value(Played).toInt(),
                      .score = {row.value(MoveCount).toInt(), row.value(PushCount).toInt()},
                      .allLegal = kind != SavedLine::Kind::ReverseSnapshot,
                      .solves = kind == SavedLine::Kind::Solution,
                      .name = row.value(Name).toString(),
                      .notes = row.value(Notes).toString()},
            .date = row.isNull(Date) ? QDateTime()
                                     : QDateTime::fromSecsSinceEpoch(row.value(Date).toLongLong()).toUTC()};
}

} // namespace skn
