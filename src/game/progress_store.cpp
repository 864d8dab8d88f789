#include "game/progress_store.hpp"

#include "game/level_figures.hpp"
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

const QString linesWithBoards = "SELECT lines.*, board, title, author, is_reference FROM lines "
                                "JOIN boards ON boards.id = board_id "
                                "LEFT JOIN imports ON imports.id = import_id ";
/// Places in a row of that.
enum LineColumn : std::uint8_t {
    LineId,
    LineBoardId,
    LineImport = 13,
    LineBoard,
    LineTitle,
    LineAuthor,
    LineIsReference
};

/// With the origin that its import gives it.
SavedLine attributedLine(const QSqlQuery& row) {
    SavedLine line = lineOfRow(row);
    if (row.value(LineIsReference).toBool() && line.kind == SavedLine::Kind::Solution &&
        line.origin != SavedLine::Origin::Solver)
        line.origin = SavedLine::Origin::Reference;
    return line;
}

bool isReference(const SavedLine& line) {
    return line.origin == SavedLine::Origin::Reference;
}

bool addsNothingTo(const SavedLine& known, const SavedLine& line) {
    SavedLine both = known;
    both.absorb(line);
    return !isReference(line) && both.origin == known.origin && both.moves.name == known.moves.name &&
           both.moves.notes == known.moves.notes;
}

/// The distinct ones of the two, under a heading with `credit`.
void addBests(std::vector<SavedMoves>& saves, const Bests& bests, const char* credit) {
    for (const SavedMoves& best : {bests.byMoves, bests.byPushes})
        if (std::ranges::count(saves, best.lurd, &SavedMoves::lurd) == 0) {
            saves.push_back(SavedMoves::solution(movesOfLurd(best.lurd), credit));
            if (credit == nullptr)
                saves.back().name.clear();
        }
}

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
                same.push_back(
                    {rows.value(LineId).toLongLong(), std::move(*line), rows.value(LineImport).toLongLong()});
            }
    }
    return found;
}

Result<std::vector<bool>> ProgressStore::addAll(const Level& level, std::span<const SavedLine> lines,
                                                const Import* import) {
    const QString key = keyOf(level.board);
    const QString identity = storedIdentity(level.board);
    const qint64 number = import != nullptr ? import->number : 0;
    const bool mayBeKnown = import != nullptr && import->whose == Whose::Mine;
    SKN_TRY(rows, rowsLike(level.board, key, lines));
    std::vector<bool> areNew;
    bool hasBoard = false;
    for (const SavedLine& line : lines) {
        std::vector<Row>& same = rows[line.key()];
        areNew.push_back(same.empty());
        const auto own = std::ranges::find_if(same, [&](const Row& row) {
            return row.import == number && isReference(row.line) == isReference(line);
        });
        // A backup that is read again needs no rows beside those that it was made from.
        const auto isPlayedAlready = [&](const Row& row) {
            return row.import == 0 && addsNothingTo(row.line, line);
        };
        if (own != same.end()) {
            SKN_CHECK(absorbInto(*own, line));
        } else if (!mayBeKnown || std::ranges::none_of(same, isPlayedAlready)) {
            if (!std::exchange(hasBoard, true))
                SKN_CHECK(insertBoard(database_, identity, key, level.title, level.author));
            SKN_TRY(id, insertLine(database_, identity, key, line, import != nullptr ? number : QVariant()));
            same.push_back({id, line, number});
        }
    }
    return areNew;
}

Status ProgressStore::absorbInto(Row& row, const SavedLine& line) {
    row.line.absorb(line);
    SKN_CHECK(database_.run("UPDATE lines SET origin = ?, name = ?, notes = ? WHERE id = ?",
                            {lineOriginWords[static_cast<int>(row.line.origin)], row.line.moves.name,
                             row.line.moves.notes, row.id}));
    return {};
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
        lines.add(storedBoard(rows.value(LineBoard)), attributedLine(rows));
    return lines.take();
}

Result<std::optional<Bests>> ProgressStore::bestsOf(const Board& board) const {
    return linesOf(board).map(bestsAmong);
}

Result<std::vector<LevelScores>> ProgressStore::scoresOf(const Collection& collection,
                                                         const std::stop_token& stop) const {
    std::vector<LevelScores> scores;
    for (auto level = collection.levels.begin(); level != collection.levels.end() && !stop.stop_requested();
         ++level) {
        SKN_TRY(lines, linesOf(level->board));
        scores.push_back(LevelScores::of(*level, lines));
    }
    return scores;
}

Result<QSet<QString>> ProgressStore::solvedKeys() const {
    SKN_TRY(rows, database_.run(
                      "SELECT level FROM lines WHERE kind = 'solution' AND origin IN ('player', 'import') "
                      "AND coalesce(import_id, 0) NOT IN (SELECT id FROM imports WHERE is_reference)"));
    QSet<QString> keys;
    while (rows.next())
        keys.insert(rows.value(0).toString());
    return keys;
}

Result<std::vector<StoredLevel>> ProgressStore::storedLevels() const {
    SKN_TRY(rows, database_.run(linesWithBoards + "ORDER BY lines.id"));
    std::vector<StoredLevel> levels;
    std::map<qint64, std::size_t> places;
    std::map<std::tuple<std::size_t, bool, std::string>, std::size_t> linePlaces;
    while (rows.next()) {
        const auto [place, isNew] = places.try_emplace(rows.value(LineBoardId).toLongLong(), levels.size());
        if (isNew)
            levels.push_back({.level = {.title = rows.value(LineTitle).toString(),
                                        .author = rows.value(LineAuthor).toString(),
                                        .board = storedBoard(rows.value(LineBoard))}});
        // Several imports may hold one line.
        SavedLine line = attributedLine(rows);
        std::vector<SavedLine>& lines = levels[place->second].lines;
        const auto [earlier, isFirst] =
            linePlaces.try_emplace({place->second, isReference(line), line.key()}, lines.size());
        if (isFirst)
            lines.push_back(std::move(line));
        else
            lines[earlier->second].absorb(line);
    }
    return levels;
}

Result<std::vector<Level>> ProgressStore::solvedLevels() const {
    SKN_TRY(stored, storedLevels());
    std::vector<Level> levels;
    for (StoredLevel& each : stored) {
        if (std::ranges::none_of(each.lines, &SavedLine::counts))
            continue;
        SKN_TRY(lines, linesOf(each.level.board));
        const LevelScores scores = LevelScores::of(each.level, lines);
        // Another program may have deleted them since.
        if (!scores.mine)
            continue;
        addBests(each.level.saves, *scores.mine, nullptr);
        if (scores.optimized)
            addBests(each.level.saves, *scores.optimized, optimizerCredit);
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

Result<Difficulties> ProgressStore::difficulties() const {
    SKN_TRY(rows, database_.run("SELECT level, tenths, is_lower_bound FROM difficulties"));
    Difficulties all;
    while (rows.next())
        all[rows.value(0).toString()] =
            rows.isNull(1) ? std::nullopt
                           : std::optional(Difficulty{rows.value(1).toInt(), rows.value(2).toBool()});
    return all;
}

Status ProgressStore::keepDifficulty(const QString& key, std::optional<Difficulty> difficulty) {
    SKN_CHECK(database_.run(
        "INSERT OR REPLACE INTO difficulties VALUES (?, ?, ?)",
        {key, difficulty ? difficulty->tenths : QVariant(), difficulty && difficulty->isLowerBound}));
    return {};
}

} // namespace skn
