#include "game/progress_database.hpp"

#include <QSqlError>

namespace skn {
namespace {

bool isBusy(const QSqlError& error) {
    constexpr int sqliteBusy = 5;
    // The higher bits tell kinds of busy apart.
    return (error.nativeErrorCode().toInt() & 0xFF) == sqliteBusy;
}

} // namespace

ProgressDatabase::ProgressDatabase(QString path, std::chrono::milliseconds patience)
    : path_(std::move(path)), connection_(qformat("progress-{}", fmt::ptr(this))) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(path_);
    database.setConnectOptions(qformat("QSQLITE_BUSY_TIMEOUT={}", patience.count()));
}

ProgressDatabase::~ProgressDatabase() {
    QSqlDatabase::removeDatabase(connection_);
}

Status ProgressDatabase::together(const std::function<Status()>& work) {
    SKN_CHECK(run("BEGIN IMMEDIATE"));
    Status done = work().and_then([this] { return run("COMMIT").map([](const QSqlQuery&) {}); });
    if (!done)
        std::ignore = run("ROLLBACK");
    return done;
}

Result<QSqlQuery> ProgressDatabase::run(const QString& sql, const QVariantList& values) const {
    const QSqlDatabase database = QSqlDatabase::database(connection_);
    QSqlQuery query(database);
    query.setForwardOnly(true);
    const bool prepared = database.isOpen() && query.prepare(sql);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (prepared && query.exec())
        return query;
    const QSqlError error = database.isOpen() ? query.lastError() : database.lastError();
    if (isBusy(error))
        return fail(
            Code::ProgressBusy, {path_},
            i18n("another program has been holding the saved progress for too long; close it and try again"));
    return fail(Code::ProgressUnusable, {path_},
                i18n("the saved progress cannot be used ({}), and is left untouched",
                     error.databaseText().isEmpty() ? error.text() : error.databaseText()));
}

Result<QVariant> ProgressDatabase::valueOf(const QString& sql, const QVariantList& values) const {
    SKN_TRY(query, run(sql, values));
    return query.next() ? query.value(0) : QVariant();
}

} // namespace skn
