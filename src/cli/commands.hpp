#pragma once

#include "cli/arguments.hpp"

namespace skn {

Result<ExitCode> animateCommand(const Arguments& arguments);
Result<ExitCode> buildCommand(const Arguments& arguments);
Result<ExitCode> captureCommand(const Arguments& arguments);
Result<ExitCode> cellsCommand(const Arguments& arguments);
Result<ExitCode> checkCommand(const Arguments& arguments);
Result<ExitCode> convertCommand(const Arguments& arguments);
Result<ExitCode> editCommand(const Arguments& arguments);
Result<ExitCode> exportSolutionsCommand(const Arguments& arguments);
Result<ExitCode> galleryCommand(const Arguments& arguments);
Result<ExitCode> importSolutionsCommand(const Arguments& arguments);
Result<ExitCode> infoCommand(const Arguments& arguments);
Result<ExitCode> installSkinCommand(const Arguments& arguments);
Result<ExitCode> levelsCommand(const Arguments& arguments);
Result<ExitCode> listSkinsCommand(const Arguments& arguments);
Result<ExitCode> newCommand(const Arguments& arguments);
Result<ExitCode> optimizeCommand(const Arguments& arguments);
Result<ExitCode> packCommand(const Arguments& arguments);
Result<ExitCode> playCommand(const Arguments& arguments);
Result<ExitCode> previewCommand(const Arguments& arguments);
Result<ExitCode> renderCommand(const Arguments& arguments);
Result<ExitCode> solveCommand(const Arguments& arguments);
Result<ExitCode> studioCommand(const Arguments& arguments);
Result<ExitCode> unpackCommand(const Arguments& arguments);

} // namespace skn
