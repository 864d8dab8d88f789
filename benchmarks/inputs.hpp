#pragma once

#include "formats/skin_files.hpp"
#include "levels/level_files.hpp"
#include "skin/large_sprites.hpp"

#include <QFileInfo>

/// The classic files where they are at hand, else our own.
namespace skn::bench {

inline QString sharedOr(const char* shared, const QString& own) {
    const QString path = QString(SHARED_DIR "/") + shared;
    return QFileInfo::exists(path) ? path : own;
}

inline LoadedSkin skinNamed(const QString& pathOrName) {
    Diagnostics ignored;
    return loadDrawableSkin(pathOrName, {}, ignored).value();
}

inline LoadedSkin classicSkin() {
    return skinNamed(sharedOr("skins/skn/Classic.skn", "warehouse"));
}

/// `warehouse` with its walls, boxes and man half as tall again.
inline Skin tallSkin() {
    Skin skin = skinNamed("warehouse").skin;
    const QSize cell = skin.tileSize;
    for (int index = 0; index < std::ssize(skin.tiles); ++index) {
        const auto isIt = [&](Slot slot) { return skin.indices[slot] == index; };
        if (isIt(Slot::Floor) || isIt(Slot::Goal))
            continue;
        const QImage tall = skin.tiles[index].visible().scaled(cell.width(), cell.height() * 3 / 2);
        skin.tiles[index] = tileShowing(standingOn(cell, tall), cell, Slot::Wall);
    }
    return skin;
}

inline Skin flatSkin() {
    return skinNamed("warehouse").skin;
}

/// 200x200, with one box in its middle.
inline Board emptyRoom() {
    std::vector<std::string> rows(200, '#' + std::string(198, ' ') + '#');
    rows.front() = rows.back() = std::string(200, '#');
    rows[100].replace(99, 3, "@$.");
    return Board::fromRows(rows);
}

inline Board firstBoardOf(const QString& source) {
    Diagnostics ignored;
    return loadLevels(source, {}, ignored).value().levels.front().board;
}

inline Board smallBoard() {
    return firstBoardOf(sharedOr("levels/xsokoban-90.xsb", "starter"));
}

inline Board hugeBoard() {
    const QString path = sharedOr("levels/aeternus-200x200.slc", {});
    return path.isEmpty() ? emptyRoom() : firstBoardOf(path);
}

} // namespace skn::bench
