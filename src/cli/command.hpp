#pragma once

#include "cli/syntax.hpp"
#include "io/result.hpp"

#include <memory>

namespace skn {

enum class ExitCode { Done = 0, Failed = 1, WrongUsage = 2 };

/// One command, which holds the values of its own options.
class Command {
public:
    virtual ~Command() = default;

    /// Ties its members to their options.
    virtual void describe(Syntax& syntax) = 0;
    /// Reports all but its last error itself.
    virtual Result<ExitCode> run() const = 0;
};

} // namespace skn
