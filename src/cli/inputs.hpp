#pragma once

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "formats/skin_format.hpp"
#include "levels/level.hpp"

namespace skn {

// These read what the arguments name, and report the warnings as they go.

/// The skin that the command names first.
Result<LoadedSkin> skinArgument(const Arguments& arguments, UsesText usesText = UsesText::Yes);
/// The skin of --skin, or the default one.
Result<LoadedSkin> skinOption(const Arguments& arguments, UsesText usesText = UsesText::No);
/// The same for a command that takes --skin several times.
Result<std::vector<LoadedSkin>> skinOptions(const Arguments& arguments);
Result<Collection> levelsArgument(const Arguments& arguments, UsesText usesText = UsesText::Yes);

} // namespace skn
