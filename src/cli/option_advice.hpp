#pragma once

#include "io/diagnostic.hpp"

namespace skn {

/// For a terminal: the message with the option that would mend it. Messages themselves name no option,
/// because the windows and the public library show them too.
Diagnostic withAdvice(Diagnostic diagnostic);

} // namespace skn
