#pragma once

#include "levels/level.hpp"
#include "vision/scanning.hpp"

namespace skn {

/// scanPicture(), with the bundled and the installed skins as those that it may be in.
Result<Scan> scanScreenshot(const QImage& picture, const Place& place, const std::stop_token& stop = {});

/// A warning for each kind of doubt, which names its cells.
void warnOfDoubts(const Scan& scan, const Place& place, Diagnostics& diagnostics);

/// With its doubts as notes.
Level levelOf(const Scan& scan, const QString& title);
/// Without those notes.
QString withoutDoubts(QString notes);

} // namespace skn
