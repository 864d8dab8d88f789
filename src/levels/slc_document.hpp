#pragma once

#include "levels/level.hpp"

#include <QByteArray>

namespace skn {

/// The UTF-8 text of `now`, with all that is unchanged of the SLC `text` in which `was` was read. Nothing if
/// that file does not have all its levels in one `LevelCollection`. With `asciiOnly`, new text has character
/// references for all else.
std::optional<QByteArray> revisedSlc(const QByteArray& text, const Collection& was, const Collection& now,
                                     bool asciiOnly);

} // namespace skn
