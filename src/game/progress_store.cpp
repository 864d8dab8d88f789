#include "game/progress_store.hpp"

#include "game/progress_schema.hpp"
#include "io/files.hpp"
#include "sokoban/identity.hpp"

#include <QDir>

#include <algorithm>
#include <map>
#include <tuple>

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

bool carriesTo(const Board& from, const SavedLine& line, const Board& to, const SavedLine& other) {
    const std::optional<SavedMoves> moves = carried(from, line.moves, to);
    return moves && other.isSameAs({.kind = line.kind, .moves = *moves});
}

} // namespace

QString ProgressStore::defaultPath() {
    return userDataFolder() + "/progress.sqlite";
}

QString ProgressStore::keyOf(const Board& board) {
    return levelDigestOf(board);
}

Result<std::unique_ptr<ProgressStore>> ProgressStore::open(const QString& path,
                                                           std::chrono::milliseconds patience) {
    QDir().mkpath(QFileInfo(path).path());
    std::unique_ptr<ProgressStore> store(new ProgressStore(path, patience));
    SKN_CHECK(prepareProgress(store->database_));
    return store;
}

/// The rows that are this line when they are played on this board.
Result<std::vector<ProgressStore::Row>> ProgressStore::rowsOfLine(const Board& board, const QString& key,
                                                                  const SavedLine& line) const {
    // Only a row of another board has to be replayed to tell.
    SKN_TRY(rows, database_.run(
                      linesWithBoards +
                          "WHERE lines.level = ? AND shape = ? AND (lurd = coalesce(?, '') OR board != ?) "
                          "ORDER BY lines.id",
                      {key, shapeOf(line), QString::fromStdString(line.moves.lurd), storedIdentity(board)}));
    std::vector<Row> found;
    while (rows.next())
        if (SavedLine stored = lineOfRow(rows);
            carriesTo(storedBoard(rows.value(LineBoard)), stored, board, line))
            found.push_back({rows.value(LineId).toLongLong(), std::move(stored)});
    return found;
}

Result<bool> ProgressStore::add(const Level& level, const SavedLine& line) {
    const QString key = keyOf(level.board);
    SKN_TRY(rows, rowsOfLine(level.board, key, line));
    if (rows.empty()) {
        const QString identity = storedIdentity(level.board);
        SKN_CHECK(insertBoard(database_, identity, key, level.title, level.author));
        SKN_CHECK(insertLine(database_, identity, key, line));
        return true;
    }
    SavedLine& known = rows.front().line;
    known.absorb(line);
    SKN_CHECK(database_.run("UPDATE lines SET origin = ?, name = ?, notes = ? WHERE id = ?",
                            {lineOriginWords[static_cast<int>(known.origin)], known.moves.name,
                             known.moves.notes, rows.front().id}));
    return false;
}

Result<bool> ProgressStore::addSolution(const Level& level, std::span<const Move> moves) {
    SKN_TRY(bests, bestsOf(level.board));
    SKN_CHECK(add(level, SavedLine::solution(moves)));
    return beats(scoreOf(moves), bests);
}

Status ProgressStore::rename(const Board& board, const SavedLine& line, const QString& name) {
    SKN_TRY(rows, rowsOfLine(board, keyOf(board), line));
    for (const Row& row : rows)
        SKN_CHECK(database_.run("UPDATE lines SET name = ? WHERE id = ?", {lineName(name), row.id}));
    return {};
}

Status ProgressStore::remove(const Board& board, const SavedLine& line) {
    SKN_TRY(rows, rowsOfLine(board, keyOf(board), line));
    for (const Row& row : rows)
        SKN_CHECK(database_.run("DELETE FROM lines WHERE id = ?", {row.id}));
    return {};
}

Result<std::vector<SavedLine>> ProgressStore::linesOf(const Board& board) const {
    SKN_TRY(rows, database_.run(linesWithBoards + "WHERE lines.level = ? ORDER BY lines.id", {keyOf(board)}));
    std::vector<SavedLine> lines;
    // Lines that differ only in their first walk become one on a board with another start.
    std::map<std::tuple<SavedLine::Kind, int, std::string>, std::size_t> places;
    while (rows.next()) {
        SavedLine line = lineOfRow(rows);
        std::optional<SavedMoves> moves = carried(storedBoard(rows.value(LineBoard)), line.moves, board);
        if (!moves)
            continue;
        line.moves = std::move(*moves);
        const auto [place, isNew] =
            places.try_emplace({line.kind, line.moves.played, line.moves.lurd}, lines.size());
        if (isNew)
            lines.push_back(std::move(line));
        else
            lines[place->second].absorb(line);
    }
    return lines;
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
