#include "game/progress_store.hpp"

#include "io/files.hpp"
#include "sokoban/identity.hpp"

#include <QDir>
#include <QSqlError>

namespace skn {
namespace {

constexpr std::array schema{
    "CREATE TABLE solutions (board TEXT NOT NULL, best_by TEXT NOT NULL CHECK (best_by IN ('moves', "
    "'pushes')), "
    "lurd TEXT NOT NULL, moves INTEGER NOT NULL, pushes INTEGER NOT NULL, title TEXT, author TEXT, PRIMARY "
    "KEY (board, best_by))",
    "CREATE TABLE positions (board TEXT PRIMARY KEY, lurd TEXT NOT NULL, played INTEGER NOT NULL)",
};

// One statement compares and writes, so that two windows cannot undo each other's record.
constexpr const char* upsertSolution =
    "INSERT INTO solutions SELECT ?, column1, ?, ?, ?, ?, ? FROM (VALUES ('moves'), ('pushes')) WHERE true "
    "ON CONFLICT (board, best_by) DO UPDATE SET lurd = excluded.lurd, moves = excluded.moves, pushes = "
    "excluded.pushes "
    "WHERE CASE best_by WHEN 'moves' THEN (excluded.moves, excluded.pushes) < (moves, pushes) "
    "ELSE (excluded.pushes, excluded.moves) < (pushes, moves) END";

SavedMoves solutionOfRow(const QSqlQuery& row) {
    const Score score{row.value("moves").toInt(), row.value("pushes").toInt()};
    return {.lurd = row.value("lurd").toString().toStdString(),
            .played = score.moves,
            .score = score,
            .allLegal = true,
            .solves = true};
}

bool isBusy(const QSqlError& error) {
    constexpr int sqliteBusy = 5;
    // The higher bits tell kinds of busy apart.
    return (error.nativeErrorCode().toInt() & 0xFF) == sqliteBusy;
}

QString lurdText(std::span<const Move> moves) {
    return QString::fromStdString(toLurd(moves));
}

} // namespace

ProgressStore::ProgressStore(QString path, std::chrono::milliseconds patience)
    : path_(std::move(path)), connection_(qformat("progress-{}", fmt::ptr(this))) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(path_);
    database.setConnectOptions(qformat("QSQLITE_BUSY_TIMEOUT={}", patience.count()));
}

ProgressStore::~ProgressStore() {
    QSqlDatabase::removeDatabase(connection_);
}

QString ProgressStore::defaultPath() {
    return userDataFolder() + "/progress.sqlite";
}

QString ProgressStore::keyOf(const Board& board) {
    return QString::fromStdString(identityOf(board));
}

Result<std::unique_ptr<ProgressStore>> ProgressStore::open(const QString& path,
                                                           std::chrono::milliseconds patience) {
    QDir().mkpath(QFileInfo(path).path());
    std::unique_ptr<ProgressStore> store(new ProgressStore(path, patience));
    SKN_CHECK(store->prepare());
    return store;
}

Status ProgressStore::prepare() {
    SKN_TRY(version, valueOf("PRAGMA user_version"));
    if (version.toInt() > schemaVersion)
        return fail(Code::ProgressNewer, {path_},
                    qformat("the saved progress is from a newer SknKit (version {} of its format; this one "
                            "reads {}), and is left untouched",
                            version.toInt(), schemaVersion));
    SKN_TRY(integrity, valueOf("PRAGMA quick_check(1)"));
    if (integrity != "ok")
        return fail(
            Code::ProgressUnusable, {path_},
            "the saved progress is damaged, and is left untouched; move the file away to start afresh");
    if (version.toInt() == schemaVersion)
        return valueOf("SELECT count(*) FROM solutions UNION ALL SELECT count(*) FROM positions")
            .map([](const QVariant&) {});

    return together([this] { return createTables(); });
}

Status ProgressStore::createTables() {
    // A second window may be starting right now, so look again while holding the lock.
    SKN_TRY(version, valueOf("PRAGMA user_version"));
    if (version == schemaVersion)
        return {};
    SKN_TRY(tables, valueOf("SELECT count(*) FROM sqlite_master"));
    if (tables.toInt() > 0)
        return fail(Code::ProgressUnusable, {path_}, "this database is not SknKit's, and is left untouched");
    for (const char* statement : schema)
        SKN_CHECK(run(statement));
    SKN_CHECK(run(qformat("PRAGMA user_version = {}", schemaVersion)));
    return {};
}

Status ProgressStore::together(const std::function<Status()>& work) {
    SKN_CHECK(run("BEGIN IMMEDIATE"));
    Status done = work().and_then([this] { return run("COMMIT").map([](const QSqlQuery&) {}); });
    if (!done)
        std::ignore = run("ROLLBACK");
    return done;
}

Result<QSqlQuery> ProgressStore::run(const QString& sql, const QVariantList& values) const {
    const QSqlDatabase database = QSqlDatabase::database(connection_);
    QSqlQuery query(database);
    const bool prepared = database.isOpen() && query.prepare(sql);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (prepared && query.exec())
        return query;
    const QSqlError error = database.isOpen() ? query.lastError() : database.lastError();
    if (isBusy(error))
        return fail(
            Code::ProgressBusy, {path_},
            "another program has been holding the saved progress for too long; close it and try again");
    return fail(Code::ProgressUnusable, {path_},
                qformat("the saved progress cannot be used ({}), and is left untouched",
                        error.databaseText().isEmpty() ? error.text() : error.databaseText()));
}

Result<QVariant> ProgressStore::valueOf(const QString& sql) const {
    SKN_TRY(query, run(sql));
    return query.next() ? query.value(0) : QVariant();
}

Result<bool> ProgressStore::addSolution(const Level& level, std::span<const Move> moves) {
    const Score score = scoreOf(moves);
    SKN_TRY(query, run(upsertSolution, {keyOf(level.board), lurdText(moves), score.moves, score.pushes,
                                        level.title, level.author}));
    return query.numRowsAffected() > 0;
}

Result<std::optional<Bests>> ProgressStore::bestsOf(const Board& board) const {
    SKN_TRY(rows, run("SELECT * FROM solutions WHERE board = ? ORDER BY best_by", {keyOf(board)}));
    if (!rows.next())
        return std::nullopt;
    const SavedMoves byMoves = solutionOfRow(rows);
    return Bests{byMoves, rows.next() ? solutionOfRow(rows) : byMoves};
}

Result<QSet<QString>> ProgressStore::solvedKeys() const {
    SKN_TRY(rows, run("SELECT DISTINCT board FROM solutions"));
    QSet<QString> keys;
    while (rows.next())
        keys.insert(rows.value(0).toString());
    return keys;
}

Result<std::vector<Level>> ProgressStore::solvedLevels() const {
    SKN_TRY(rows, run("SELECT * FROM solutions ORDER BY min(rowid) OVER (PARTITION BY board), best_by"));
    std::vector<Level> levels;
    for (QString lastKey; rows.next();) {
        if (const QString key = rows.value("board").toString();
            std::exchange(lastKey, key) != key || levels.empty())
            levels.push_back({.title = rows.value("title").toString(),
                              .author = rows.value("author").toString(),
                              .board = boardWithIdentity(key.toStdString())});
        std::vector<SavedMoves>& saves = levels.back().saves;
        if (const SavedMoves solution = solutionOfRow(rows);
            saves.empty() || saves.front().lurd != solution.lurd)
            saves.push_back(solution);
    }
    return levels;
}

Status ProgressStore::savePosition(const Board& board, std::span<const Move> history, int played) {
    SKN_CHECK(run("INSERT OR REPLACE INTO positions VALUES (?, coalesce(?, ''), ?)",
                  {keyOf(board), lurdText(history), played}));
    return {};
}

Result<std::optional<SavedMoves>> ProgressStore::positionOf(const Board& board) const {
    SKN_TRY(row, run("SELECT lurd, played FROM positions WHERE board = ?", {keyOf(board)}));
    if (!row.next())
        return std::nullopt;
    return SavedMoves{.lurd = row.value(0).toString().toStdString(), .played = row.value(1).toInt()};
}

} // namespace skn
