#pragma once

#include <string_view>

namespace skn {

/// How many letters must be added, dropped or changed, whatever their case.
std::size_t editDistance(std::string_view one, std::string_view other);

} // namespace skn
