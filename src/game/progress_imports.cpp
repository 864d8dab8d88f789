// The part of ProgressStore that knows which file brought which lines.

#include "game/progress_store.hpp"

#include <algorithm>

namespace skn {

Result<Import> ProgressStore::beginImport(const QString& file, Whose whose) {
    Import import{.file = file, .date = QDateTime::currentDateTimeUtc(), .whose = whose};
    const bool isReference = whose == Whose::Reference;
    // What comes through a pipe is another file each time.
    SKN_TRY(earlier, database_.valueOf(
                         "SELECT id FROM imports WHERE file = ? AND is_reference = ? AND file NOT LIKE '<%>'",
                         {file, isReference}));
    SKN_TRY(row, database_.run("INSERT OR REPLACE INTO imports VALUES (?, coalesce(?, ''), ?, ?)",
                               {earlier, file, import.date.toSecsSinceEpoch(), isReference}));
    import.number = row.lastInsertId().toLongLong();
    return import;
}

Result<std::vector<Import>> ProgressStore::imports() const {
    SKN_TRY(rows,
            database_.run("SELECT imports.id, file, imports.date, is_reference, sum(kind = 'solution'), "
                          "sum(kind != 'solution') FROM imports JOIN lines ON import_id = imports.id "
                          "GROUP BY imports.id ORDER BY imports.id"));
    std::vector<Import> all;
    while (rows.next())
        all.push_back({.number = rows.value(0).toLongLong(),
                       .file = rows.value(1).toString(),
                       .date = rows.isNull(2)
                                   ? QDateTime()
                                   : QDateTime::fromSecsSinceEpoch(rows.value(2).toLongLong()).toUTC(),
                       .whose = rows.value(3).toBool() ? Whose::Reference : Whose::Mine,
                       .solutions = rows.value(4).toInt(),
                       .snapshots = rows.value(5).toInt()});
    return all;
}

Result<Import> ProgressStore::importNumbered(qint64 number) const {
    SKN_TRY(all, imports());
    const auto found = std::ranges::find(all, number, &Import::number);
    if (found == all.end())
        return fail(Code::NoSuchImport, {}, i18n("there is no import number {}", number));
    return *found;
}

Status ProgressStore::setWhose(const Import& import, Whose whose) {
    SKN_CHECK(database_.run("UPDATE imports SET is_reference = ? WHERE id = ?",
                            {whose == Whose::Reference, import.number}));
    return {};
}

Status ProgressStore::takeBack(const Import& import) {
    return together([&]() -> Status {
        SKN_CHECK(database_.run("DELETE FROM lines WHERE import_id = ?", {import.number}));
        SKN_CHECK(database_.run("DELETE FROM imports WHERE id = ?", {import.number}));
        return {};
    });
}

} // namespace skn
