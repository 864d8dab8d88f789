#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <functional>

#ifdef SKNKIT_BUILDING_LIBRARY
#define SKNKIT_API Q_DECL_EXPORT
#else
#define SKNKIT_API Q_DECL_IMPORT
#endif

namespace sknkit {

/// An error or a warning about a file.
struct Diagnostic {
    bool isError = true;
    QString code; ///< Stable; docs/checks.md explains each.
    QString file;
    int line = 0; ///< From 1; 0 if it is about the file as a whole.
    QString message;
    /// All of it as `file:line: error: message`, safe to print on a terminal.
    QString text;
};

/// A value, or the error that prevented it. Bad input never throws.
template <class T>
using Result = tl::expected<T, Diagnostic>;

/// Long work calls this a few times a second on the caller's thread. Return false to end it with the error
/// `cancelled`.
using GoOn = std::function<bool()>;

/// What a function that writes does with a file that is there already.
enum class Existing { Refuse, Replace };

} // namespace sknkit
