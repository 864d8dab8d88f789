#pragma once

#include "io/result.hpp"

#include <QSqlQuery>

#include <chrono>
#include <functional>

namespace skn {

/// One connection to the progress file, with SQLite's faults as messages. It knows nothing of the tables.
class ProgressDatabase {
public:
    ProgressDatabase(QString path, std::chrono::milliseconds patience);
    ~ProgressDatabase();
    Q_DISABLE_COPY_MOVE(ProgressDatabase)

    const QString& path() const { return path_; }
    Result<QSqlQuery> run(const QString& sql, const QVariantList& values = {}) const;
    /// The first value of the first row; null if there is none.
    Result<QVariant> valueOf(const QString& sql, const QVariantList& values = {}) const;
    /// Makes the writes of `work` one transaction.
    Status together(const std::function<Status()>& work);

private:
    QString path_;
    QString connection_;
};

} // namespace skn
