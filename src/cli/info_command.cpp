#include "cli/commands.hpp"
#include "cli/descriptions.hpp"
#include "cli/inputs.hpp"

namespace skn {

Result<ExitCode> infoCommand(const Arguments& arguments) {
    Arguments named = arguments;
    named.skin = named.levels = arguments.files.front();
    if (namesSkin(named.skin, arguments.encoding)) {
        SKN_TRY(loaded, skinArgument(named));
        arguments.json ? printJson(skinJson(loaded)) : printSkin(loaded);
    } else {
        SKN_TRY(collection, levelsArgument(named));
        arguments.json ? printLevelsJson(collection) : printLevels(collection);
    }
    return ExitCode::Done;
}

} // namespace skn
