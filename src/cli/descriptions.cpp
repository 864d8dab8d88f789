#include "cli/descriptions.hpp"

#include "cli/console.hpp"
#include "levels/level_files.hpp"

#include <QJsonArray>

#include <algorithm>

namespace skn {
namespace {

QJsonArray jsonStrings(const std::vector<std::string>& strings) {
    QJsonArray array;
    for (const std::string& each : strings)
        array.append(QString::fromStdString(each));
    return array;
}

QJsonObject levelJson(const Level& level) {
    QJsonArray solutions;
    for (const SavedMoves& save : level.saves) {
        const PushRuns runs = pushRunsOf(replay(level.board, save.lurd).moves);
        solutions.append(QJsonObject{{"lurd", QString::fromStdString(save.lurd)},
                                     {"moves", save.score.moves},
                                     {"pushes", save.score.pushes},
                                     {"box_lines", runs.boxLines},
                                     {"box_changes", runs.boxChanges},
                                     {"pushing_sessions", runs.sessions},
                                     {"solves", save.solves},
                                     {"name", save.name},
                                     {"notes", save.notes}});
    }
    const Board& board = level.board;
    return {{"number", level.number},
            {"title", level.title},
            {"author", level.author},
            {"width", board.width()},
            {"height", board.height()},
            {"boxes", static_cast<int>(board.boxes().size())},
            {"board", jsonStrings(board.rows())},
            {"solutions", solutions},
            {"problems", jsonStrings(level.problems())},
            {"notes", level.notes}};
}

void printField(const char* label, const QString& value) {
    if (!value.isEmpty())
        printLine(qformat("{:<12}{}", label, value));
}

} // namespace

QJsonObject skinJson(const LoadedSkin& loaded) {
    const Skin& skin = loaded.skin;
    QJsonObject indices;
    for (const Slot slot : allSlots)
        if (skin.indices[slot])
            indices[keyOf(slot)] = *skin.indices[slot];
    QJsonObject frames;
    for (const auto& [slot, tiles] : skin.frames) {
        QJsonArray list;
        std::ranges::copy(tiles, std::back_inserter(list));
        frames[keyOf(slot)] = list;
    }
    return {{"kind", "skin"},
            {"frames", frames},
            {"format", loaded.format->name},
            {"title", skin.description.title},
            {"copyright", skin.description.credit()},
            {"email", skin.description.email},
            {"url", skin.description.url},
            {"tile_width", skin.tileSize.width()},
            {"tile_height", skin.tileSize.height()},
            {"tiles", static_cast<int>(skin.tiles.size())},
            {"slots", indices},
            {"has_background", !skin.background.isNull()}};
}

void printLevelsJson(const Collection& collection) {
    printLine(
        jsonLine({{"kind", "levels"}, {"title", collection.title}, {"notes", collection.notes}}).chopped(1) +
        R"(,"levels":[)");
    for (const Level& level : collection.levels)
        printLine(jsonLine(levelJson(level)) + (&level == &collection.levels.back() ? "" : ","));
    printLine("]}");
}

void printSkin(const LoadedSkin& loaded) {
    const Skin& skin = loaded.skin;
    printField("Title:", skin.description.title);
    printField("Copyright:", skin.description.credit());
    printField("Email:", skin.description.email);
    printField("Url:", skin.description.url);
    printField("Format:", loaded.format->name);
    printField("Tiles:", qformat("{} of {} pixels", skin.tiles.size(), skin.tileSize));
    printField("Background:",
               skin.background.isNull() ? "none" : qformat("{} pixels", skin.background.size()));
    for (int index = 0; index < std::ssize(skin.tiles); ++index) {
        const QString keys = skin.keysOfTile(index).join(", ");
        const char* without = skin.isFrame(index) ? "(animation)" : "(unused)";
        printLine(qformat("{:>5}  {}{}", index, keys.isEmpty() ? without : keys,
                          skin.tiles[index].keyed ? " (keyed)" : ""));
    }
}

void printLevels(const Collection& collection) {
    printField("Title:", displayTitle(collection));
    printField("Author:", collection.author);
    printField("Levels:", QString::number(collection.levels.size()));
    printLine("    #       Size  Boxes  Solutions  Title");
    for (const Level& level : collection.levels) {
        const QString why = whyUnplayable(level);
        printLine(qformat("{:>5}  {:>9}  {:>5}  {:>9}  {}{}", level.number,
                          qformat("{}x{}", level.board.width(), level.board.height()),
                          level.board.boxes().size(),
                          std::ranges::count(level.saves, true, &SavedMoves::solves), level.title,
                          why.isEmpty() ? "" : qformat("  (cannot be played: {})", why)));
    }
}

} // namespace skn
