#pragma once

#include "cli/console.hpp"
#include "formats/skin_files.hpp"
#include "levels/level.hpp"

#include <QGuiApplication>

/// The steps that commands share. Each reports its warnings as it goes.
namespace skn {

/// The skin that the command names first.
Result<LoadedSkin> skinArgument(const Arguments& arguments, UsesText usesText = UsesText::Yes);
/// The skin of --skin, or the default one.
Result<LoadedSkin> skinOption(const Arguments& arguments, UsesText usesText = UsesText::No);
Result<Collection> levelsArgument(const Arguments& arguments, UsesText usesText = UsesText::Yes);

/// Refuses a name whose extension promises another kind of file.
Status checkOutputName(const QString& output, const SkinFormat& format);

/// Puts --title and --copyright into a description.
void applyDescription(const Arguments& arguments, Description& description);

/// Reports what the files cannot hold, and writes them.
Result<ExitCode> writeResult(const Result<FileSet>& files, const Diagnostics& diagnostics,
                             const QStringList& inputs);

/// Qt draws no text without one. It needs no display.
std::unique_ptr<QGuiApplication> startTextDrawing();
/// Qt finds neither its SQL drivers nor the program's folder without one.
std::unique_ptr<QCoreApplication> startCoreApplication();

} // namespace skn
