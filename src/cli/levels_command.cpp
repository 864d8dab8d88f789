#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace skn {

Result<ExitCode> levelsCommand(const Arguments& /*arguments*/) {
    return wrongUsage("not built yet");
}

} // namespace skn
