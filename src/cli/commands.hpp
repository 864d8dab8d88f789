#pragma once

#include "cli/command.hpp"

#include <variant>

namespace skn {

/// The command with its options read, or else the status to exit with after help, the version or a message
/// about wrong usage.
std::variant<std::unique_ptr<Command>, ExitCode> commandFor(int argc, char** argv);

std::unique_ptr<Command> animateCommand();
std::unique_ptr<Command> buildCommand();
std::unique_ptr<Command> captureCommand();
std::unique_ptr<Command> cellsCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> editCommand();
std::unique_ptr<Command> exportSolutionsCommand();
std::unique_ptr<Command> galleryCommand();
std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> importSolutionsCommand();
std::unique_ptr<Command> infoCommand();
std::unique_ptr<Command> installSkinCommand();
std::unique_ptr<Command> levelsCommand();
std::unique_ptr<Command> listImportsCommand();
std::unique_ptr<Command> listSkinsCommand();
std::unique_ptr<Command> markImportCommand();
std::unique_ptr<Command> newCommand();
std::unique_ptr<Command> optimizeCommand();
std::unique_ptr<Command> packCommand();
std::unique_ptr<Command> playCommand();
std::unique_ptr<Command> previewCommand();
std::unique_ptr<Command> progressCommand();
std::unique_ptr<Command> rateCommand();
std::unique_ptr<Command> renderCommand();
std::unique_ptr<Command> scanCommand();
std::unique_ptr<Command> solutionsCommand();
std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> studioCommand();
std::unique_ptr<Command> takeBackCommand();
std::unique_ptr<Command> unpackCommand();

} // namespace skn
