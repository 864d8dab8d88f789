#pragma once

#include "formats/skin_format.hpp"
#include "levels/level.hpp"

#include <QJsonObject>

/// What `info` prints.
namespace skn {

QJsonObject skinJson(const LoadedSkin& loaded);
QJsonObject levelsJson(const Collection& collection);

void printSkin(const LoadedSkin& loaded);
void printLevels(const Collection& collection);

} // namespace skn
