#pragma once

#include "io/diagnostic.hpp"

#include <tl/expected.hpp>

namespace skn {

template <class T>
using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = tl::unexpected<Diagnostic>;

inline Failure fail(Code code, Place place, QString message) {
    return Failure({Severity::Error, code, std::move(place), std::move(message)});
}

/// The refusal of something that is too large, with the widest tile at which it would not be.
inline Failure failUnlessSmaller(Code code, Place place, QString message, int fittingTileWidth) {
    return Failure({Severity::Error, code, std::move(place), std::move(message), fittingTileWidth});
}

} // namespace skn

/// Returns the error of a failed Result from the calling function.
#define SKN_CHECK(expression)                                                                                \
    do {                                                                                                     \
        if (const auto& checked = (expression); !checked)                                                    \
            return ::skn::Failure(checked.error());                                                          \
    } while (false)

/// Declares `name` as the value of a Result, or returns its error from the calling function.
#define SKN_TRY(name, expression)                                                                            \
    auto name##Result = (expression);                                                                        \
    if (!name##Result)                                                                                       \
        return ::skn::Failure(name##Result.error());                                                         \
    auto& name = *name##Result // NOLINT(bugprone-macro-parentheses): a declaration
