#pragma once

#include "io/diagnostic.hpp"

namespace skn {

/// The message with the option that would mend it. The layers below know nothing of options, because the
/// windows and the library show their messages too.
Diagnostic withAdvice(Diagnostic diagnostic);

} // namespace skn
