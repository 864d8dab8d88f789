#include "app/editor/level_draft.hpp"

#include <QCborArray>

#include <algorithm>
#include <utility>

namespace skn {
namespace {

QCborMap encodeSave(const SavedMoves& save) {
    return {{"lurd", QByteArray::fromStdString(save.lurd)},
            {"played", save.played},
            {"moves", save.score.moves},
            {"pushes", save.score.pushes},
            {"allLegal", save.allLegal},
            {"solves", save.solves},
            {"name", save.name},
            {"notes", save.notes},
            {"line", save.line}};
}

SavedMoves decodeSave(const QCborValue& map) {
    const auto number = [&](const char* key) {
        return static_cast<int>(map[QLatin1String(key)].toInteger());
    };
    return {.lurd = map["lurd"].toByteArray().toStdString(),
            .played = number("played"),
            .score = {number("moves"), number("pushes")},
            .allLegal = map["allLegal"].toBool(),
            .solves = map["solves"].toBool(),
            .name = map["name"].toString(),
            .notes = map["notes"].toString(),
            .line = number("line")};
}

QCborMap encodeLevel(const Level& level, int source) {
    QCborArray rows;
    for (const std::string& row : level.board.rows())
        rows << QByteArray::fromStdString(row);
    QCborArray saves;
    for (const SavedMoves& save : level.saves)
        saves << encodeSave(save);
    return {{"source", source},         {"title", level.title},
            {"author", level.author},   {"notes", level.notes},
            {"remarks", level.remarks}, {"rows", rows},
            {"saves", saves},           {"fault", QString::fromStdString(level.fault)}};
}

void decodeLevel(const QCborValue& map, Level& level) {
    level.title = map["title"].toString();
    level.author = map["author"].toString();
    level.notes = map["notes"].toString();
    level.remarks = map["remarks"].toString(level.remarks);
    level.fault = map["fault"].toString().toStdString();
    std::vector<std::string> rows;
    for (const auto& row : map["rows"].toArray())
        rows.push_back(row.toByteArray().toStdString());
    level.board = Board::fromRows(rows);
    level.saves.clear();
    for (const auto& save : map["saves"].toArray())
        level.saves.push_back(decodeSave(save));
}

} // namespace

Result<LevelDraft> LevelDraft::open(const QByteArray& bytes, const LevelOptions& options, const QString& path,
                                    Diagnostics& diagnostics) {
    SKN_TRY(opened, LevelDocument::open(bytes, options, path, diagnostics));
    LevelDraft draft{.document = std::move(opened), .original = bytes, .options = options};
    for (int source = 0; source < std::ssize(draft.document.collection.levels); ++source)
        draft.traces.push_back({.source = source, .edited = false, .redrawn = false});
    return draft;
}

QCborMap LevelDraft::toCbor() const {
    const Collection& collection = document.collection;
    QCborArray levels;
    for (std::size_t each = 0; each < traces.size(); ++each) {
        const LevelTrace& trace = traces[each];
        levels << (trace.edited ? QCborValue(encodeLevel(collection.levels[each], trace.source))
                                : QCborValue(trace.source));
    }
    return {{"original", original},      {"encoding", options.encoding},
            {"legend", options.legend},  {"index", index},
            {"title", collection.title}, {"author", collection.author},
            {"notes", collection.notes}, {"levels", levels}};
}

std::optional<LevelDraft> LevelDraft::fromCbor(const QCborValue& map) {
    const QByteArray bytes = map["original"].toByteArray();
    const QCborArray levels = map["levels"].toArray();
    Diagnostics shownBefore;
    const LevelOptions options{map["encoding"].toString(), map["legend"].toString()};
    Result<LevelDraft> draft = open(bytes, options, map["path"].toString(), shownBefore);
    // A new collection has no file, and an earlier release may have read one that this release refuses. The
    // edited levels are stored in full, so they come back without it.
    if (!draft)
        draft = LevelDraft();
    Collection& collection = draft->document.collection;
    const std::vector<Level> opened = std::exchange(collection.levels, {});
    draft->traces.clear();
    for (const QCborValue entry : levels) {
        auto source = static_cast<int>((entry.isMap() ? entry["source"] : entry).toInteger(-1));
        if (source >= std::ssize(opened))
            source = -1;
        if (source < 0 && !entry.isMap())
            continue;
        // An edited level starts from its source too, which ties it to its text in the file.
        collection.levels.push_back(source < 0 ? Level() : opened[source]);
        if (entry.isMap())
            decodeLevel(entry, collection.levels.back());
        const bool redrawn = source < 0 || collection.levels.back().board != opened[source].board;
        draft->traces.push_back({.source = source, .edited = entry.isMap(), .redrawn = redrawn});
    }
    collection.title = map["title"].toString();
    collection.author = map["author"].toString();
    collection.notes = map["notes"].toString();
    if (collection.levels.empty())
        return std::nullopt;
    draft->index =
        static_cast<int>(std::clamp<qint64>(map["index"].toInteger(), 0, std::ssize(collection.levels) - 1));
    return std::move(*draft);
}

} // namespace skn
