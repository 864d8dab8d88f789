#pragma once

#include "formats/skin_format.hpp"
#include "levels/level.hpp"

#include <QJsonObject>

/// What `info` prints.
namespace skn {

QJsonObject skinJson(const LoadedSkin& loaded);
/// Prints a level at a time, so that a huge collection is never all in memory as JSON.
void printLevelsJson(const Collection& collection);

void printSkin(const LoadedSkin& loaded);
void printLevels(const Collection& collection);

} // namespace skn
