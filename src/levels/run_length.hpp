#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace skn {

enum class RunLengthFault {
    Malformed, ///< A count with nothing after it, a count of zero, or brackets that do not pair.
    TooLong,
    TooDeep,
};

/// Expands `3a` and `2(ab)`. Stops before the result would grow past `longest`.
tl::expected<std::string, RunLengthFault> expandRunLengths(std::string_view text, std::int64_t longest);

} // namespace skn
