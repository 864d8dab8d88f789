#include "game/progress_store.hpp"

#include "game/progress_schema.hpp"
#include "io/files.hpp"
#include "sokoban/identity.hpp"

#include <QDir>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace skn {
namespace {

const QString linesWithBoards = "SELECT lines.*, board, title, author FROM lines "
                                "JOIN boards ON boards.id = board_id ";
/// Places in a row of that.
enum LineColumn : std::uint8_t { LineId, LineBoardId, LineBoard = 13, LineTitle, LineAuthor };

QString storedIdentity(const Board& board) {
    return QString::fromStdString(identityOf(board));
}

Board storedBoard(const QVariant& identity) {
    return boardWithIdentity(identity.toString().toStdString());
}

} // namespace

QString ProgressStore::defaultPath() {
    return userDataFolder() + "/progress.sqlite";
}

QString ProgressStore::keyOf(const Board& board) {
    return levelDigestOf(board);
}

Result<bool> ProgressStore::takesLongToOpen(const QString& path, std::chrono::milliseconds patience) {
    // A few hundred levels, which are migrated in about the time that a window needs to appear.
    constexpr qint64 smallFile = 128 * 1024;
    if (QFileInfo(path).size() <= smallFile)
        return false;
    return needsMigration(ProgressDatabase(path, patience));
}

Result<std::unique_ptr<ProgressStore>> ProgressStore::open(const QString& path,
                                                           std::chrono::milliseconds patience) {
    QDir().mkpath(QFileInfo(path).path());
    std::unique_ptr<ProgressStore> store(new ProgressStore(path, patience));
    SKN_CHECK(prepareProgress(store->database_));
    return store;
}

/// The rows that may be any of these lines, by their SavedLine::key() on this board, and oldest first. Any
/// number of lines may have one shape, so each shape is read only once.
Result<ProgressStore::RowsByKey> ProgressStore::rowsLike(const Board& board, const QString& key,
                                                         std::span<const SavedLine> lines) const {
    std::set<QString> shapes;
    for (const SavedLine& line : lines)
        shapes.insert(shapeOf(line));
    RowsByKey found;
    for (const QString& shape : shapes) {
        SKN_TRY(rows, database_.run(linesWithBoards + "WHERE lines.level = ? AND shape = ? ORDER BY lines.id",
                                    {key, shape}));
        while (rows.next())
            if (std::optional<SavedLine> line =
                    carriedLine(storedBoard(rows.value(LineBoard)), lineOfRow(rows), board)) {
                std::vector<Row>& same = found[line->key()];
                same.push_back({rows.value(LineId).toLongLong(), std::move(*line)});
            }
    }
    return found;
}

Result<std::vector<bool>> ProgressStore::addAll(const Level& level, std::span<const SavedLine> lines) {
    const QString key = keyOf(level.board);
    const QString identity = storedIdentity(level.board);
    SKN_TRY(rows, rowsLike(level.board, key, lines));
    std::vector<bool> areNew;
    bool hasBoard = false;
    for (const SavedLine& line : lines) {
        std::vector<Row>& same = rows[line.key()];
        areNew.push_back(same.empty());
        if (same.empty()) {
            if (!std::exchange(hasBoard, true))
                SKN_CHECK(insertBoard(database_, identity, key, level.title, level.author));
            SKN_TRY(id, insertLine(database_, identity, key, line));
            same.push_back({id, line});
            continue;
        }
        SavedLine& known = same.front().line;
        known.absorb(line);
        SKN_CHECK(database_.run("UPDATE lines SET origin = ?, name = ?, notes = ? WHERE id = ?",
                                {lineOriginWords[static_cast<int>(known.origin)], known.moves.name,
                                 known.moves.notes, same.front().id}));
    }
    return areNew;
}

Result<bool> ProgressStore::add(const Level& level, const SavedLine& line) {
    return addAll(level, {&line, 1}).map([](const std::vector<bool>& areNew) { return areNew.front(); });
}

Result<bool> ProgressStore::addSolution(const Level& level, std::span<const Move> moves) {
    SKN_TRY(bests, bestsOf(level.board));
    SKN_CHECK(add(level, SavedLine::solution(moves)));
    return beats(scoreOf(moves), bests);
}

Status ProgressStore::rename(const Board& board, const SavedLine& line, const QString& name) {
    SKN_TRY(rows, rowsLike(board, keyOf(board), {&line, 1}));
    for (const Row& row : rows[line.key()])
        SKN_CHECK(database_.run("UPDATE lines SET name = ? WHERE id = ?", {lineName(name), row.id}));
    return {};
}

Status ProgressStore::remove(const Board& board, const SavedLine& line) {
    SKN_TRY(rows, rowsLike(board, keyOf(board), {&line, 1}));
    for (const Row& row : rows[line.key()])
        SKN_CHECK(database_.run("DELETE FROM lines WHERE id = ?", {row.id}));
    return {};
}

Result<std::vector<SavedLine>> ProgressStore::linesOf(const Board& board) const {
    SKN_TRY(rows, database_.run(linesWithBoards + "WHERE lines.level = ? ORDER BY lines.id", {keyOf(board)}));
    DistinctLines lines(board);
    while (rows.next())
        lines.add(storedBoard(rows.value(LineBoard)), lineOfRow(rows));
    return lines.take();
}

Result<std::optional<Bests>> ProgressStore::bestsOf(const Board& board) const {
    return linesOf(board).map(bestsAmong);
}

Result<QSet<QString>> ProgressStore::solvedKeys() const {
    SKN_TRY(rows, database_.run("SELECT level FROM lines WHERE kind = 'solution' AND origin != 'solver'"));
    QSet<QString> keys;
    while (rows.next())
        keys.insert(rows.value(0).toString());
    return keys;
}

Result<std::vector<StoredLevel>> ProgressStore::storedLevels() const {
    SKN_TRY(rows, database_.run(linesWithBoards + "ORDER BY lines.id"));
    std::vector<StoredLevel> levels;
    std::map<qint64, std::size_t> places;
    while (rows.next()) {
        const auto [place, isNew] = places.try_emplace(rows.value(LineBoardId).toLongLong(), levels.size());
        if (isNew)
            levels.push_back({.level = {.title = rows.value(LineTitle).toString(),
                                        .author = rows.value(LineAuthor).toString(),
                                        .board = storedBoard(rows.value(LineBoard))}});
        levels[place->second].lines.push_back(lineOfRow(rows));
    }
    return levels;
}

Result<std::vector<Level>> ProgressStore::solvedLevels() const {
    SKN_TRY(stored, storedLevels());
    std::vector<Level> levels;
    for (StoredLevel& each : stored) {
        if (std::ranges::none_of(each.lines, &SavedLine::counts))
            continue;
        SKN_TRY(bests, bestsOf(each.level.board));
        // Another program may have deleted them since.
        if (!bests)
            continue;
        each.level.saves = {bests->byMoves};
        if (bests->byPushes.lurd != bests->byMoves.lurd)
            each.level.saves.push_back(bests->byPushes);
        levels.push_back(std::move(each.level));
    }
    return levels;
}

Status ProgressStore::savePosition(const Board& board, std::span<const Move> history, int played) {
    const QString identity = storedIdentity(board);
    const QString key = keyOf(board);
    SKN_CHECK(insertBoard(database_, identity, key));
    SKN_CHECK(database_.run("DELETE FROM positions WHERE board IN (SELECT board FROM boards WHERE level = ?)",
                            {key}));
    SKN_CHECK(database_.run("INSERT INTO positions VALUES (coalesce(?, ''), coalesce(?, ''), ?)",
                            {identity, QString::fromStdString(toLurd(history)), played}));
    return {};
}

Result<std::optional<SavedMoves>> ProgressStore::positionOf(const Board& board) const {
    // Version 1 may have left one for each board of a level. The board's own comes first.
    SKN_TRY(row, database_.run("SELECT board, lurd, played FROM boards JOIN positions USING (board) "
                               "WHERE level = ? ORDER BY board = ? DESC, positions.rowid DESC",
                               {keyOf(board), storedIdentity(board)}));
    if (!row.next())
        return std::nullopt;
    return carried(storedBoard(row.value(0)),
                   {.lurd = row.value(1).toString().toStdString(), .played = row.value(2).toInt()}, board);
}

} // namespace skn
