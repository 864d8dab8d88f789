#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"
#include "levels/text_layout.hpp"

namespace skn {

/// The UTF-8 text of `now`, with as much as possible of the text in which `was` was read. Both `was` and
/// `layout` are empty for a new file. The result has been read back, and refused if it would say anything
/// else.
Result<QByteArray> revisedText(const TextLayout& layout, const Collection& was, const Collection& now,
                               const QString& path);

} // namespace skn
