#pragma once

#include "game/progress_store.hpp"

#include <QSqlDatabase>
#include <gtest/gtest.h>

namespace skn::test {

/// Holds the user's progress as another program would, so that nobody else can read or write it.
class HeldDatabase {
public:
    HeldDatabase() {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "holder");
        database.setDatabaseName(ProgressStore::defaultPath());
        EXPECT_TRUE(database.open() && QSqlQuery(database).exec("BEGIN EXCLUSIVE"));
    }
    ~HeldDatabase() { QSqlDatabase::removeDatabase("holder"); }
    Q_DISABLE_COPY_MOVE(HeldDatabase)
};

} // namespace skn::test
