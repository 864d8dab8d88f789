#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"

namespace skn {

/// The levels that `7`, `3-9`, `1,4,10-12` or `all` names, each once and in the file's order.
Result<std::vector<const Level*>> selectLevels(const Collection& collection, const QString& list);

/// The level of --level, by default the first.
Result<const Level*> selectOneLevel(const Collection& collection, const std::optional<QString>& number);

} // namespace skn
